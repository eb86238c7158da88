"""The bound on `find_board`. Work is counted, not timed, so that a seed gives one answer."""

_MOST_UNITS = 80_000_000


class WorkBudget:
    """The work done so far. A unit is about one word scored."""

    def __init__(self, share: float = 1) -> None:
        self._left = int(_MOST_UNITS * share)

    def add(self, units: int) -> None:
        self._left -= units

    @property
    def is_spent(self) -> bool:
        return self._left <= 0
