"""The errors and the warning that the package raises."""


class BoggleError(ValueError):
    """Input that cannot be used. The message names the cause and the place.

    When one board of a batch is the cause, `index` is its position and `reason` is the message
    without that position.
    """

    index: int | None = None
    reason: str | None = None


class BoardError(BoggleError):
    """A board, or a file of boards, that cannot be read."""


class DictionaryError(BoggleError):
    """A word list that cannot be read, or an unknown built-in."""


class DiceError(BoggleError):
    """Dice that are not valid, or a roll that they cannot give."""


class RulesError(BoggleError):
    """Rules that are not valid, or an unknown name of rules."""


class GameError(BoggleError):
    """A move that the state of the game does not allow."""


class SearchLimitError(BoggleError):
    """A search that used up its budget of steps. The solver stays usable."""


class BoggleWarning(UserWarning):
    """A file was read, but perhaps not as its author meant."""


def at_index(error: BoggleError, index: int) -> BoggleError:
    """Restate the error of a board, or of a run of boards, that stands at `index` in a batch."""
    index, reason = index + (error.index or 0), error.reason or str(error)
    located = type(error)(f"board at index {index}: {reason}")
    located.index, located.reason = index, reason
    return located


def quoted(text: str) -> str:
    """Quote a user's text for a message, cut short if it is long."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
