"""The whole site, put together."""

from collections.abc import Sequence
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from boggle._server import api, errors, pages, rooms
from boggle._server.arrival import whole_requests
from boggle._server.solvers import Solvers
from boggle._site.files import site_files
from boggle._site.wordnet import WordNet


def create_app(
    solvers: Solvers, data_path: Path, *, cors: Sequence[str] = (), wordnet: WordNet | None = None
) -> FastAPI:
    """The API, the solo game and rooms. Pages from the origins in `cors` may call the API."""
    app = FastAPI(
        title="boggle-engine",
        summary="Roll, solve and score Boggle boards.",
        version="1",
        # FastAPI's pages of documentation load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    errors.install(app)
    # `include_router` would match each request's path twice.
    app.router.routes.extend(api.routes(solvers).routes)
    pages.install(app, site_files(solvers.config, wordnet, has_rooms=True))
    rooms.install(app, solvers, data_path)
    app.add_middleware(whole_requests)
    if cors:
        app.add_middleware(
            CORSMiddleware, allow_origins=cors, allow_methods=["GET", "POST"], allow_headers=["*"]
        )
    return app
