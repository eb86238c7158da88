"""The words that a board must or must not hold."""

from collections.abc import Iterable, Sequence

from boggle._base.arguments import as_collection, as_str
from boggle._base.errors import BoggleError, quoted
from boggle._base.limits import MAX_WORD_LETTERS
from boggle._board.adjacency import adjacency_of
from boggle._language.spelling import is_tile_letter
from boggle._rules.rules import Rules
from boggle._solving.solver import Solver
from boggle._words.dictionary import Dictionary, spelling_of

_MOST_WORDS_NAMED = 6


def read_words(given: str | Iterable[str] | None, option: str, dictionary: Dictionary) -> list[str]:
    """Return a word or several in lower case, each once. A set's order does not change a result."""
    if given is None:
        return []
    spelling, words = spelling_of(dictionary), set()
    for text in [given] if isinstance(given, str) else as_collection(given, option):
        word = spelling.lower(as_str(text, f"each word of {option}").strip())
        if not is_word(word, dictionary):
            raise BoggleError(
                f"{option} takes one word of letters, or a list of them, not {quoted(text)}"
            )
        words.add(word)
    return sorted(words)


def is_word(text: str, dictionary: Dictionary) -> bool:
    spelt = spelling_of(dictionary).spell(text)
    return spelt != "" and all(map(is_tile_letter, set(spelt)))


def avoided_words(given: str | Iterable[str] | None, solver: Solver) -> Solver | None:
    """Return a solver of the words to avoid, if there are any."""
    if not (words := read_words(given, "avoiding", solver.dictionary)):
        return None
    if (avoided := solver_of(words, solver)).dictionary.skipped["too_long"]:
        longest = quoted(max(words, key=len))
        raise BoggleError(f"avoiding: {longest} passes the limit of {MAX_WORD_LETTERS} letters")
    return avoided


def solver_of(words: Iterable[str], like: Solver) -> Solver:
    """Return a solver of just these words, of any length, with another's spelling and adjacency."""
    spelt_as, touching = like.dictionary, adjacency_of(like.rules)._asdict()
    wanted = Dictionary(words, language=spelt_as.language, fold_accents=spelt_as.fold_accents)
    return Solver(wanted, rules=Rules(min_length=1, points=lambda length: 0, **touching))


def listed(words: Sequence[str]) -> str:
    """Name some words in a sentence."""
    named = list(map(quoted, words[:_MOST_WORDS_NAMED]))
    if len(words) > _MOST_WORDS_NAMED:
        named.append(f"{len(words) - _MOST_WORDS_NAMED:,} more")
    return " and ".join(filter(None, [", ".join(named[:-1]), named[-1]]))
