"""The one error of rooms."""

from boggle._base.errors import GameError
from boggle._language.messages import message


class RoomError(GameError):
    """A refusal, with a `code` for the page to act on, and a message in English.

    `wording` is the message's key and values in the catalogue, so that a page can translate it.
    Errors that players seldom meet have none.
    """

    def __init__(self, code: str, message: str, wording: dict[str, object] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.wording = wording


def refusal(code: str, key: str | None = None, /, **values: object) -> RoomError:
    """Make an error with a message from the catalogue: that of `key`, or by default of `code`."""
    key = f"refusal.{key or code}"
    return RoomError(code, message("en", key, **values), {"key": key, "values": values})
