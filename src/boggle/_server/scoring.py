"""`/score` and `/score-round`, which can be slow, and so work in small steps to a deadline."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain

from boggle import Board, BoardError, BoggleError, RoundResult, Solver, score_round
from boggle._base.errors import at_index
from boggle._play.scoring import Written
from boggle._server.errors import LimitError
from boggle._server.limits import (
    MAX_REQUEST_BOARDS,
    MAX_REQUEST_TILES,
    BoardReader,
    BoardText,
    Deadline,
    check_word_lengths,
    is_plain,
    tile_count,
)
from boggle._words.dictionary import spell_word, spelling_of

# This is five of the largest boards. The hardest known take a small part of a second.
_CHUNK_TILES = 2_000


def score_boards(
    sources: Sequence[BoardText], read: BoardReader, solver: Solver
) -> dict[str, list[int]]:
    """The columns of `Solver.score_many`, or a refusal if the boards are too many or too hard."""
    deadline = Deadline()
    boards = _read_boards(sources, read)
    columns: dict[str, list[int]] = {"score": [], "word_count": [], "longest": []}
    for start, end in _chunks(boards, solver):
        deadline.check(f"{start:,} of {len(boards):,} boards were scored, so send fewer at a time")
        try:
            # Each request gets one core, so that the others stay free for other people.
            scores = solver.score_many(boards[start:end], workers=1)
        except BoggleError as error:
            raise at_index(error, start) from None
        for name, column in columns.items():
            column += getattr(scores, name).tolist()
    return columns


def score_lists(
    board: Board, lists: Mapping[str, Sequence[Written]], allow: Sequence[str], solver: Solver
) -> RoundResult:
    """`score_round`, or a refusal if the allowed words take too long to look for."""
    texts = [word if isinstance(word, str) else word[0] for word in chain(*lists.values())]
    check_word_lengths(chain(allow, texts))
    # Each allowed word is a search of its own, and `score_round` cannot be stopped between them,
    # so they are timed here first.
    deadline = Deadline(passes=2)
    spell = partial(spell_word, spelling=spelling_of(solver.dictionary))
    written = set(map(spell, texts)) if allow else set()
    for word in written.intersection(map(spell, allow)):
        deadline.check("allow fewer words")
        next(board.paths(word, rules=solver.rules), None)
    return score_round(board, lists, solver=solver, allow=allow)


def _read_boards(sources: Sequence[BoardText], read: BoardReader) -> list[Board]:
    if len(sources) > MAX_REQUEST_BOARDS:
        raise LimitError(
            f"the request has {len(sources):,} boards, and the limit is {MAX_REQUEST_BOARDS:,}"
        )
    boards = []
    tiles = 0
    for index, source in enumerate(sources):
        try:
            boards.append(read(source))
        except BoardError as error:
            raise at_index(error, index) from None
        tiles += tile_count(boards[-1])
        if tiles > MAX_REQUEST_TILES:
            raise LimitError(f"the request is over the limit of {MAX_REQUEST_TILES:,} tiles")
    return boards


def _chunks(boards: Sequence[Board], solver: Solver) -> Iterator[tuple[int, int]]:
    """Ranges of boards, each small enough to be scored between two looks at the clock.

    A board on which each word's paths must be compared may be slow at any size, so it goes alone.
    """
    goes_by_length = solver.rules.letter_points is None
    start = tiles = 0
    for index, board in enumerate(boards):
        weight = tile_count(board) if goes_by_length and is_plain(board) else _CHUNK_TILES
        if tiles + weight > _CHUNK_TILES:
            yield start, index
            start, tiles = index, 0
        tiles += weight
    if boards:
        yield start, len(boards)
