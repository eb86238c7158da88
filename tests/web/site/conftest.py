"""The game on a static host, below a path prefix."""

import pytest

from boggle._play.host_config import HostConfig
from boggle._site.files import site_files
from boggle._site.folder import write_site
from support.static_host import StaticHost


class HostedGame(StaticHost):
    def __init__(self, folder):
        super().__init__(folder)
        self.root = f"{self.url}/games/my%20boggle/"

    def publish(self, place="games/my boggle", **options):
        """Write the site, or a new version of it, with `HostConfig`'s options."""
        files = site_files(HostConfig(**options), None, has_rooms=False)
        if not place:
            (self.folder / ".boggle-site").touch()  # The root has the other sites in it.
        write_site(files, self.folder / place)


@pytest.fixture
def host(tmp_path):
    with HostedGame(tmp_path) as hosted:
        hosted.publish()
        yield hosted
