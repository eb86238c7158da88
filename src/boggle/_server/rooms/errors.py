"""The one error of rooms."""

from boggle._base.errors import GameError
from boggle._language.messages import message


class RoomError(GameError):
    """A refusal, with a `code` for the page to act on, and a message in English.

    One that players meet has a `wording`, from which a page says it in their language.
    """

    def __init__(self, code: str, message: str, wording: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.wording = wording


def refusal(code: str, key: str | None = None, /, **values: object) -> RoomError:
    """Word a refusal from the catalogue, by its code unless that has several messages."""
    key = f"refusal.{key or code}"
    return RoomError(code, message("en", key, **values), {"key": key, "values": values})
