"""The set of words that count."""

import os
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from typing import Self, TypeAlias

from boggle import _core
from boggle._base.arguments import as_collection, as_int, as_str, wrong_type
from boggle._base.errors import DictionaryError
from boggle._base.importing import importing
from boggle._base.text import utf8
from boggle._language.languages import has_words
from boggle._language.spelling import PLAIN_SPELLING, Spelling, spelling_for
from boggle._words.builtins import builtin_path, choices, is_builtin, language_path, languages
from boggle._words.image import MAX_IMAGE_BYTES, TIERS, pack_image, unpack_image, unpack_tiers

DictionaryLike: TypeAlias = "Dictionary | str | os.PathLike[str]"

_WORDS_PER_BLOCK = 16_384


class Dictionary:
    """A set of words, kept as a minimal DAWG. It iterates in sorted order.

    Words are normalised, and entries with anything but letters are skipped. With `fold_accents`,
    accents are dropped from the words and from each word that is looked up. With a `language`,
    its spelling settles that, and what a capital stands for.

    >>> words = Dictionary(["Café", "tea", "x-ray"], fold_accents=True)
    >>> list(words), "café" in words
    (['cafe', 'tea'], True)
    """

    __slots__ = ("_deflated_tiers", "_graph", "_skipped", "_spelling", "_tiers")

    def __init__(
        self, words: Iterable[str], *, fold_accents: bool = False, language: str | None = None
    ) -> None:
        blocks = _blocks_of(as_collection(words, "words"))
        self._load(blocks, spelling_for(language, fold_accents))

    @classmethod
    def from_file(
        cls,
        path: str | os.PathLike[str],
        *,
        fold_accents: bool = False,
        keep_capitalized: bool | None = None,
        definitions: bool | None = None,
        language: str | None = None,
        encoding: str | None = None,
    ) -> Self:
        """Read a word list: one entry a line, or a list on one line or in JSON, perhaps gzipped.

        Entries with a capital are skipped as names, unless `keep_capitalized`, nearly all have
        one, or the language is German. A line that may be a word and its definition, or something
        else, is an error until `definitions` settles it.

        A file that `save` wrote is known by its first bytes, and keeps its own spelling unless
        another is asked for.
        """
        with importing:
            from boggle._base.files import Encoding, open_input
            from boggle._words import word_files

        spelling = spelling_for(language, fold_accents)
        dictionary = cls.__new__(cls)
        with open_input(path, DictionaryError) as file:
            name = file.name
            if _core.is_image(file.unpacked.peek()):
                dictionary._open(file.unpacked.read(MAX_IMAGE_BYTES), name)
                if spelling in (PLAIN_SPELLING, dictionary._spelling):
                    return dictionary
                return cls(dictionary, fold_accents=fold_accents, language=language)
            text = file.read_text(Encoding(encoding), word_files.MAX_WORD_FILE_BYTES)
        text, names = word_files.read_entries(name, text, definitions), 0
        if not (keep_capitalized or spelling.nouns_have_capitals):
            text, names = word_files.without_names(name, text, spelling, keep_capitalized is False)
        dictionary._load(word_files.blocks_of(text), spelling, names, name)
        if not dictionary:
            counts = ", ".join(f"{n:,} {why}" for why, n in dictionary.skipped.items() if n)
            raise DictionaryError(
                f"{name} has no usable word (skipped: {counts or 'none'});"
                " a word list has one word of letters on each line"
            )
        return dictionary

    @staticmethod
    def builtin(name: str | None = None, *, language: str | None = None) -> "Dictionary":
        """Return a language's words, or its `common` (what most players know) or `kids`.

        The language is English, unless `language` or `name` is another.
        """
        if name is None:
            name = language or "english"
        return _load_builtin(builtin_path(name, language))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the words, their spelling and tiers as an image, which `from_file` loads fast."""
        with importing:
            from boggle._base.whole_file import write_whole

        tiers = self._deflated_tiers
        if not tiers and (self.language or "english") in languages():
            tiers = zlib.compress(self._all_tiers(), 9)
        with write_whole(path) as file:
            file.write(pack_image(self._graph, self._spelling, tiers))

    def _open(self, image: bytes, name: str) -> None:
        self._graph, self._spelling, self._deflated_tiers = unpack_image(image, name)
        self._tiers = b""
        self._skipped = {"not_letters": 0, "capitalized": 0, "too_long": 0}

    def _load(
        self,
        blocks: Iterable[str],
        spelling: Spelling,
        capitalized: int = 0,
        name: str = "the dictionary",
    ) -> None:
        self._spelling = spelling
        self._deflated_tiers = self._tiers = b""
        entries = _core.DictionaryBuilder(lambda point: spelling.is_letter(chr(point)))
        for block in blocks:
            try:
                entries.add_lines(self._key(block))
            except DictionaryError as limit:
                raise DictionaryError(f"{name} has {limit}") from None
        self._graph = entries.build()
        self._skipped = {
            "not_letters": entries.not_letters,
            "capitalized": capitalized,
            "too_long": entries.too_long,
        }

    @property
    def fold_accents(self) -> bool:
        """Whether accents are dropped from words."""
        return self._spelling.fold_accents

    @property
    def language(self) -> str | None:
        """The language whose spelling the words have, if they were given one."""
        return self._spelling.language

    @property
    def skipped(self) -> dict[str, int]:
        """How many entries were left out as `not_letters`, `capitalized` and `too_long`."""
        return dict(self._skipped)

    def has_prefix(self, text: str) -> bool:
        """Say whether any word starts with the text, or is the text."""
        return self._graph.has_prefix(self._key(as_str(text, "text")))

    def edited(self, *, add: Iterable[str] = (), remove: Iterable[str] = ()) -> Self:
        """Return a new dictionary with some words added, and then some removed."""
        removed = {spell_word(word, self._spelling) for word in as_collection(remove, "remove")}
        added = (spell_word(word, self._spelling) for word in as_collection(add, "add"))
        kept = (word for word in chain(self, added) if word not in removed)
        return type(self)(kept, fold_accents=self.fold_accents, language=self.language)

    def tier(self, word: str) -> int | None:
        """Say how many people know a word: from 1, the commonest, to 5, the obscure.

        It is `None` for no word. One's own list takes the tiers of its language, or else English.

        >>> [Dictionary.builtin().tier(word) for word in ("cat", "otter", "qat", "xyz")]
        [1, 3, 5, None]
        """
        if self._graph.rank_of(self._key(as_str(word, "word"))) is None:
            return None
        source = self._source_of_tiers()
        return source._tiers_of([source._key(word)])[0]

    def up_to_tier(self, tier: int) -> Self:
        """Return the dictionary of the words of that tier, and of the commoner ones."""
        if not 1 <= as_int(tier, "tier") <= len(TIERS):
            raise DictionaryError(f"tier must be 1 to {len(TIERS)}, not {tier}")
        tiers, rarer = self._all_tiers(), TIERS[tier:]
        words = words_at(self, (rank for rank, its in enumerate(tiers) if its <= tier))
        known = type(self)(words, fold_accents=self.fold_accents, language=self.language)
        known._deflated_tiers = zlib.compress(tiers.translate(None, rarer))
        return known

    def _source_of_tiers(self) -> "Dictionary":
        """Return this dictionary if it came with tiers, and otherwise its language's."""
        language = self.language or "english"
        if not self._deflated_tiers and not has_words(language):
            raise DictionaryError(f"{language} has no built-in words, and so no tiers")
        source = self if self._deflated_tiers else Dictionary.builtin(language)
        if not source._deflated_tiers:
            # They are under another licence than the words, so they have a file of their own.
            with open(language_path(language, "tiers.zlib"), "rb") as file:
                source._deflated_tiers = file.read()
        source._tiers = source._tiers or unpack_tiers(source._deflated_tiers, len(source))
        return source

    def _tiers_of(self, keys: Iterable[bytes]) -> bytes:
        ranks = map(self._graph.rank_of, keys)
        return bytes(TIERS[-1] if rank is None else self._tiers[rank] for rank in ranks)

    def _all_tiers(self) -> bytes:
        if (source := self._source_of_tiers()) is self:
            return self._tiers
        blocks = (source._key(block).splitlines() for block in self._blocks())
        return source._tiers_of(chain.from_iterable(blocks))

    def _key(self, text: str) -> bytes:
        return utf8(self._spelling.spell(text))

    def _spelling_key(self) -> tuple[str, bool]:
        """English adds nothing to `fold_accents`, so a copy of its words equals a built-in."""
        return self.language or "english", self.fold_accents

    def _blocks(self) -> Iterator[str]:
        for first in range(0, len(self), _WORDS_PER_BLOCK):
            yield self._graph.spell(first, first + _WORDS_PER_BLOCK)

    def __len__(self) -> int:
        return len(self._graph)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._graph.contains(self._key(word))

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(str.split, self._blocks()))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Dictionary):
            return NotImplemented
        return self._spelling_key() == other._spelling_key() and self._graph.equals(other._graph)

    def __hash__(self) -> int:
        return hash((self._graph.digest(), self._spelling_key()))

    def __repr__(self) -> str:
        return f"<Dictionary of {len(self):,} words>"

    def __getstate__(self) -> tuple[bytes, dict[str, int]]:
        return pack_image(self._graph, self._spelling, self._deflated_tiers, 1), self._skipped

    def __setstate__(self, state: tuple[bytes, dict[str, int]]) -> None:
        self._open(state[0], "a pickled dictionary")
        self._skipped = state[1]


def image_of(dictionary: Dictionary, tiers: Iterable[int] = ()) -> bytes:
    """Return a saved dictionary, with each word's tier only if they are given."""
    given = bytes(tiers)
    return pack_image(dictionary._graph, dictionary._spelling, given and zlib.compress(given, 9))


def graph_of(dictionary: Dictionary) -> _core.Dictionary:
    return dictionary._graph


def spelling_of(dictionary: Dictionary) -> Spelling:
    return dictionary._spelling


def letters_of(dictionary: Dictionary) -> str:
    """Return each letter that the words use."""
    return dictionary._graph.letters()


def words_at(dictionary: Dictionary, ranks: Iterable[int]) -> list[str]:
    """Return the words at some positions of the sorted order."""
    return [dictionary._graph.spell(rank, rank + 1).strip() for rank in ranks]


def spell_word(word: str, spelling: Spelling) -> str:
    """Return a word that someone typed as a dictionary would hold it."""
    return spelling.spell(as_str(word, "a word").strip())


def as_dictionary(dictionary: DictionaryLike) -> Dictionary:
    if isinstance(dictionary, Dictionary):
        return dictionary
    if not isinstance(dictionary, str | os.PathLike):
        raise wrong_type("dictionary", "a Dictionary, a built-in's name or a path", dictionary)
    if isinstance(dictionary, str) and is_builtin(dictionary):
        return Dictionary.builtin(dictionary)
    try:
        return Dictionary.from_file(dictionary)
    except FileNotFoundError as error:
        cause = f"No such word file or built-in dictionary ({choices()})"
        raise FileNotFoundError(error.errno, cause, error.filename) from None


@cache
def _load_builtin(path: str) -> Dictionary:
    dictionary = Dictionary.__new__(Dictionary)
    with open(path, "rb") as file:
        dictionary._open(file.read(), path)
    return dictionary


def _blocks_of(words: Iterable[str]) -> Iterator[str]:
    entries = iter(words)
    while block := list(islice(entries, _WORDS_PER_BLOCK)):
        try:
            block = list(map(str.strip, block))
        except TypeError:
            stray = next(word for word in block if not isinstance(word, str))
            raise wrong_type("each word", "a str", stray) from None
        text = "\n".join(block)
        if text.count("\n") >= len(block):  # An entry with a line end inside is not two words.
            text = "\n".join(word.replace("\n", " ") for word in block)
        yield text
