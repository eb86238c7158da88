"""How words, tiles and typed entries are brought to one spelling."""

from collections.abc import Mapping
from typing import Any, Literal

from boggle import _core
from boggle._base.arguments import as_str
from boggle._base.errors import BoggleError, DictionaryError
from boggle._base.text import capitalized, composed, is_letter, normalize, utf8
from boggle._language.languages import facts_of, is_sign

# What a tile that is written `q` is.
Q = Literal["qu", "q"]


class Spelling:
    """One way to spell: a language's, or with no language, Unicode's with or without accents.

    `lower`, `fold` and `spell` take a word or a whole block of text. `spelling_for` makes one.

    >>> spanish = spelling_for("spanish")
    >>> spanish.lower("AÑADIÓ"), spanish.spell("AÑADIÓ")
    ('añadió', 'añadio')
    """

    __slots__ = (
        "_capitals",
        "_drops",
        "_folds",
        "_keeps",
        "_language",
        "_signs",
        "core",
        "lowers_ascii_plainly",
        "nouns_have_capitals",
        "q",
    )

    def __init__(self, language: str | None, folds: bool, facts: Mapping[str, Any]) -> None:
        self._language = language
        self._folds = folds
        self._capitals: Mapping[str, str] = facts.get("capitals", {})
        self._drops: str = facts.get("drops", "")
        self._keeps: str = facts.get("keeps", "")
        replaces = list(facts.get("replaces", {}).items())
        self.core = _core.Spelling(folds, self._drops, self._keeps, replaces)
        self._signs: str = facts.get("signs", "")
        self.q: Q = facts.get("q", "qu")
        self.nouns_have_capitals: bool = facts.get("nouns_have_capitals", False)
        # Whether A to Z are the capitals of a to z, as they are not in Turkish.
        self.lowers_ascii_plainly = all(
            capital.lower() == small
            for small, capital in self._capitals.items()
            if capital.isascii()
        )

    @property
    def language(self) -> str | None:
        return self._language

    @property
    def fold_accents(self) -> bool:
        """Whether every accent is dropped. A language may keep some, on letters of its own."""
        return self._folds and not self._keeps

    def lower(self, text: str) -> str:
        """Return text in NFC and lower case."""
        for small, capital in self._capitals.items():
            text = composed(text).replace(capital, small)
        return normalize(text)

    def fold(self, text: str) -> str:
        """Give lower-case text the letters that the game is played with."""
        if not self._folds or (text.isascii() and not self._drops):
            return text
        plain = self.core.fold(utf8(composed(text))).decode(errors="surrogatepass")
        # A mark that is left may join the letter that now stands before it.
        return plain if composed(plain) == plain else self.fold(plain)

    def spell(self, text: str) -> str:
        """Return text as a dictionary holds it."""
        return self.fold(self.lower(text))

    def capitalized(self, tile: str) -> str:
        """Return a tile as a die shows it."""
        for small, capital in self._capitals.items():
            if tile.startswith(small):
                return capital + tile.removeprefix(small)
        return capitalized(tile)

    def is_letter(self, character: str) -> bool:
        """Say whether a spelt word may hold a character."""
        return is_letter(character) or character in self._signs

    def __reduce__(self) -> tuple[Any, ...]:
        return spelling_for, (self._language, self._folds)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Spelling):
            return NotImplemented
        return (self._language, self._folds) == (other._language, other._folds)

    def __hash__(self) -> int:
        return hash((self._language, self._folds))

    def __repr__(self) -> str:
        return f"spelling_for({self._language!r}, fold_accents={self.fold_accents})"


PLAIN_SPELLING = Spelling(None, False, {})


def spelling_for(
    language: str | None, fold_accents: bool = False, *, error: type[BoggleError] = DictionaryError
) -> Spelling:
    """Return a language's spelling, which itself settles what is folded, or one of no language."""
    if language is None:
        return Spelling(None, True, {}) if fold_accents else PLAIN_SPELLING
    # English has no rule of its own, so it need not wait for the file to be read.
    is_english = as_str(language, "language") == "english"
    return Spelling(language, True, {} if is_english else facts_of(language, error))


def is_tile_letter(character: str) -> bool:
    """Say whether a tile may hold a character. A code names no language, so any one's will do."""
    return is_letter(character) or (not character.isascii() and is_sign(character))
