"""What follows from a choice of rules, language and dice. JavaScript has `following.js`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from boggle._board.notation import is_bare_q
from boggle._language.spelling import Q, Spelling
from boggle._rules.rules import Rules, as_rules, in_language


class Following(NamedTuple):
    rules: Rules  # With the language's letter values.
    q: Q  # How a text is read.


def following(
    rules: Rules | str, spelling: Spelling, dice: Iterable[Sequence[str]] = (), q: Q | None = None
) -> Following:
    """Unless `q` is given, it is bare if the rules, the language or the dice's faces say so."""
    rules = in_language(as_rules(rules), spelling.language)
    if q is None:
        is_bare = "q" in (rules.q, spelling.q) or any("q" in faces for faces in dice)
    else:
        is_bare = is_bare_q(q)
    return Following(rules, "q" if is_bare else "qu")
