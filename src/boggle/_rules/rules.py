"""What counts as a word, what it earns, and how long a round lasts."""

import math
from collections.abc import Mapping
from functools import cache, lru_cache
from numbers import Real
from typing import Any, Self

from boggle._base.arguments import as_bool, as_int, as_str, look_up, wrong_type
from boggle._base.errors import RulesError, quoted
from boggle._base.limits import MAX_POINTS, MAX_WORD_LETTERS
from boggle._base.text import normalize
from boggle._board.adjacency import Adjacency
from boggle._board.notation import is_bare_q
from boggle._language.languages import facts_of
from boggle._language.spelling import Q
from boggle._rules.named_rules import NAMED_RULES, letter_points_of, points_of
from boggle._rules.points import LENGTHS, Points, read_rules

_USUAL = {"q": "qu", "max_length": None, "diagonals": True, "wrap": False}


class Rules:
    """A word's length and points, which cells touch, the time, and what is crossed out.

    `points` maps a length to what words of that length and longer earn, or is a function of the
    length. Length counts letters, so Qu is two. With `letter_points` a word also earns its tiles,
    and `points` default to 0. `seconds=None` is untimed. With `q="q"` the game has no Qu tile.
    Without `diagonals` only cells that share a side touch, and with `wrap` opposite edges do.

    >>> Rules(points=lambda length: length).points_for("quiet")
    5
    """

    __slots__ = (
        "_adjacency",
        "_awaits_language",  # The name of the rules whose letter values a solver is to look up.
        "_by_length",
        "_cross_out",
        "_letter_points",
        "_max_length",
        "_min_length",
        "_q",
        "_seconds",
    )

    def __init__(
        self,
        *,
        min_length: int = 3,
        max_length: int | None = None,
        points: Points | None = None,
        letter_points: Mapping[str, int] | None = None,
        seconds: float | None = 180,
        cross_out: bool = True,
        q: Q = "qu",
        diagonals: bool = True,
        wrap: bool = False,
    ) -> None:
        self._min_length = as_int(min_length, "min_length")
        self._max_length = None if max_length is None else as_int(max_length, "max_length")
        self._adjacency = Adjacency(as_bool(diagonals, "diagonals"), as_bool(wrap, "wrap"))
        if points is None:
            points = points_of("standard") if letter_points is None else {1: 0}
        self._by_length, self._letter_points = read_rules(
            self._min_length, points, letter_points, max_length=self._max_length
        )
        self._seconds = _checked_seconds(seconds)
        self._cross_out = as_bool(cross_out, "cross_out")
        self._q: Q = "q" if is_bare_q(q, RulesError) else "qu"
        self._awaits_language: str | None = None

    @staticmethod
    def named(name: str, *, language: str | None = None) -> "Rules":
        """Return the rules called `standard`, `big`, `super_big`, `word_hunt` or `ruzzle`.

        Letter values are the `language`'s. With none they are English, until a solver gives them
        its dictionary's language.
        """
        look_up(NAMED_RULES, name, "built-in rules", RulesError)
        if language is not None:
            facts_of(language, RulesError)
        return _built_in(name, language)

    @property
    def min_length(self) -> int:
        """The fewest letters that a word may have."""
        return self._min_length

    @property
    def max_length(self) -> int | None:
        """The most letters that a word may have, or `None` if there is no such rule."""
        return self._max_length

    @property
    def diagonals(self) -> bool:
        """Whether cells that share only a corner touch."""
        return self._adjacency.diagonals

    @property
    def wrap(self) -> bool:
        """Whether opposite edges of the board touch."""
        return self._adjacency.wrap

    @property
    def points(self) -> dict[int, int]:
        """What words earn for their length, from each length at which that changes."""
        points = self._by_length
        return {n: points[n] for n in LENGTHS if points[n] != points[n - 1]} or {1: 0}

    @property
    def letter_points(self) -> dict[str, int] | None:
        """What each tile is worth, or `None` if words earn by their length alone."""
        return None if self._letter_points is None else dict(self._letter_points)

    @property
    def seconds(self) -> float | None:
        """The length of a round, or `None` if it is untimed."""
        return self._seconds

    @property
    def cross_out(self) -> bool:
        """Whether a word that two players wrote earns nothing."""
        return self._cross_out

    @property
    def q(self) -> Q:
        """`"q"` if the game has no Qu tile, so that its rolls show a bare Q, and else `"qu"`."""
        return self._q

    def points_for(self, word: str) -> int:
        """Return what a word earns by its length, which is 0 if it is too short or too long."""
        length = len(normalize(as_str(word, "word").strip()))
        counts = self._min_length <= length <= (self._max_length or length)
        points = self._by_length[min(length, MAX_WORD_LETTERS)] if counts else 0
        if points > MAX_POINTS:
            raise RulesError(f"{quoted(word)} earns more than the limit of {MAX_POINTS:,} points")
        return points

    def replace(self, **changes: Any) -> Self:
        """Return these rules with some of the constructor's options changed."""
        # Only a function may give points past the limit.
        rules = type(self)(**{**self._options(), "points": self._by_length.__getitem__, **changes})
        rules._awaits_language = None if "letter_points" in changes else self._awaits_language
        return rules

    def _options(self) -> dict[str, Any]:
        names = ("min_length", "points", "letter_points", "seconds", "cross_out", *_USUAL)
        return {name: getattr(self, name) for name in names}

    def __getstate__(self) -> tuple[Any, ...]:
        return tuple(getattr(self, slot) for slot in Rules.__slots__)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        for slot, value in zip(Rules.__slots__, state, strict=True):
            setattr(self, slot, value)

    def _content(self) -> tuple[Any, ...]:
        return tuple(getattr(self, slot) for slot in Rules.__slots__ if slot != "_awaits_language")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rules):
            return NotImplemented
        return self._content() == other._content()

    def __hash__(self) -> int:
        return hash(self._content())

    def __repr__(self) -> str:
        unsaid = [*_USUAL.items(), ("letter_points", None)]
        options = {
            n: repr(value) for n, value in self._options().items() if (n, value) not in unsaid
        }
        if max(self._by_length) > MAX_POINTS:
            options["points"] = f"lambda n: {self._by_length}[n]"
        return f"Rules({', '.join(f'{name}={value}' for name, value in options.items())})"


def as_rules(rules: Rules | str) -> Rules:
    if not isinstance(rules, Rules | str):
        raise wrong_type("rules", "a Rules or the name of built-in rules", rules)
    return rules if isinstance(rules, Rules) else Rules.named(rules)


def in_language(rules: Rules, language: str | None) -> Rules:
    """Give named rules a language's letter values, unless they were given some already."""
    if rules._awaits_language is None or language in (None, "english"):
        return rules
    return _with_letter_points_of(rules, rules._awaits_language, language)


@lru_cache(maxsize=64)
def _with_letter_points_of(rules: Rules, name: str, language: str) -> Rules:
    return rules.replace(letter_points=letter_points_of(name)[language])


def check_alphabet(rules: Rules, alphabet: str) -> None:
    """Refuse named rules whose letter values are plainly not those of a dictionary's language."""
    if (values := rules.letter_points) is None:
        return
    worthless = [letter for letter in alphabet if letter not in values]
    for name in NAMED_RULES if 2 * len(worthless) > len(alphabet) else ():
        for language, table in letter_points_of(name).items():
            if values == table:
                raise RulesError(
                    f"the {language} letter values of {name} give nothing for most of this"
                    f" dictionary's letters, such as {quoted(worthless[0])}; name its language"
                    " (language=, --language), or give letter_points"
                )


def for_the_core(rules: Rules) -> Any:
    by_length = [min(points, MAX_POINTS + 1) for points in rules._by_length]
    return (
        rules.min_length,
        by_length,
        rules._letter_points,
        rules.cross_out,
        rules.max_length,
        rules._adjacency,
    )


@cache
def _built_in(name: str, language: str | None) -> Rules:
    facts, values = NAMED_RULES[name], letter_points_of(name)
    rules = Rules(
        min_length=facts["min_length"],
        points=points_of(name),
        letter_points=values.get(language or "english"),
        seconds=facts["seconds"],
        cross_out=facts["cross_out"],
        q=facts.get("q", "qu"),
    )
    if values and language is None:
        rules._awaits_language = name
    return rules


def _checked_seconds(seconds: float | None) -> float | None:
    if seconds is None:
        return None
    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise wrong_type("seconds", "a number or None", seconds)
    if not 0 < seconds < math.inf:
        raise RulesError(f"seconds must be positive, or None for untimed, not {seconds}")
    return int(seconds) if seconds == int(seconds) else float(seconds)
