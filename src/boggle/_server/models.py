"""The public API's bodies and answers, as `/openapi.json` describes them."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic_core import PydanticCustomError

from boggle._base.limits import MAX_DICE, MAX_WORD_LETTERS
from boggle._language.spelling import Q
from boggle._server.limits import (
    MAX_HTTP_BOARD_TILES,
    MAX_LETTER_POINTS,
    MAX_REQUEST_BOARDS,
    MAX_REQUEST_TILES,
)


def _expecting(wanted: str) -> WrapValidator:
    """One plain message for a union, in place of one for each of its members."""

    def validate(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            return handler(value)
        except ValidationError:
            raise PydanticCustomError(
                "wrong_type", "Input should be {wanted}", {"wanted": wanted}
            ) from None

    return WrapValidator(validate)


_Item = TypeVar("_Item")
# Only the first fault is reported, and a megabyte of them would take seconds to collect.
Items = Annotated[list[_Item], Field(fail_fast=True)]

Pair = Annotated[list[int], Field(min_length=2, max_length=2)]
BoardSource = Annotated[
    str | Items[str] | Items[Items[str]],
    _expecting("a text, a list of texts, or a list of rows of tiles"),
    Field(
        description=f"A board in any notation, of at most {MAX_HTTP_BOARD_TILES} tiles.",
        examples=["pers/latg/sine/ters"],
    ),
]
Length = Annotated[
    str, Field(pattern="^(0|[1-9][0-9]{0,8})$"), _expecting('a length in digits, such as "3"')
]
Letters = Annotated[str, Field(max_length=MAX_WORD_LETTERS)]
LetterPoints = Annotated[dict[Letters, int], Field(max_length=MAX_LETTER_POINTS)]
Seed = Annotated[int | str, _expecting("an integer or a text")]
Vowels = Annotated[int | Pair, _expecting("a count or [low, high]")]
Path = Annotated[list[tuple[int, int]], Field(description="Cells as [row, col], from 0.")]
GivenPath = Annotated[
    Items[Pair], Field(max_length=MAX_HTTP_BOARD_TILES, description="Cells as [row, col], from 0.")
]
Written = Annotated[
    str | Annotated[tuple[str, GivenPath | None], Field(strict=False)],
    _expecting(f"a word, or [word, path] with at most {MAX_HTTP_BOARD_TILES} cells as [row, col]"),
]
Code = Annotated[
    str,
    Field(description="The board on one line. A bare Q is [q], and Qu is q, or [qu] if q is bare."),
]
VerdictStatus = Literal["ok", "too_short", "too_long", "not_in_dictionary", "not_on_board"]


class Body(BaseModel):
    """A misspelt field is refused, since ignoring it would quietly give another answer."""

    model_config = ConfigDict(strict=True, extra="forbid")


class Bonus(Body):
    cell: Pair = Field(description="[row, col], from 0.")
    bonus: str = Field(examples=["2l", "3w"])


class RollBody(Body):
    language: str | None = Field(None, description="Use its dice, unless `dice` names others.")
    dice: str | None = Field(None, description="A set, such as `new`, `big` or the server's own.")
    vowels: Vowels | None = Field(None, description="A count, or an inclusive [low, high].")
    seed: Seed | None = Field(None, description="The same seed always gives the same board.")
    bonuses: Items[str] = Field(
        [], max_length=MAX_DICE, description="Each goes on its own die.", examples=[["2l", "3w"]]
    )
    q: Q | None = Field(None, description="With `q`, a Qu face shows a bare Q.")


class SolverBody(Body):
    language: str | None = Field(
        None, description="Use its spelling, and its words unless `dictionary` names others."
    )
    dictionary: str | None = Field(
        None, description="A built-in, such as `english` or `common`, or the server's own."
    )
    rules: str | None = Field(None, description="Named rules, such as `standard` or `word_hunt`.")
    min_length: int | None = Field(None, description="The fewest letters that a word may have.")
    max_length: int | None = Field(None, description="The most letters that a word may have.")
    diagonals: bool | None = Field(
        None, description="If false, only cells that share a side touch."
    )
    wrap: bool | None = Field(None, description="Whether opposite edges touch.")
    points: Annotated[dict[Length, int], Field(max_length=MAX_WORD_LETTERS)] | None = Field(
        None,
        description="What words of each length and longer earn.",
        examples=[{"3": 100, "4": 400}],
    )
    letter_points: LetterPoints | None = Field(
        None,
        description="What each letter or tile is worth.",
        examples=[{"a": 1, "qu": 10}],
    )
    shape: Pair | None = Field(None, description="[rows, columns], for a board written as one run.")
    q: Q | None = Field(
        None, description="What a tile `q` is. By default it follows the rules and the language."
    )


class SolveBody(SolverBody):
    board: BoardSource
    bonuses: Items[Bonus] = Field(
        [], max_length=MAX_HTTP_BOARD_TILES, description="The same as braces in the board."
    )


class CheckBody(SolveBody):
    word: str
    path: GivenPath | None = Field(None, description="Score this path, not the word's best.")


class TraceBody(SolveBody):
    path: GivenPath


class ScoreBody(SolverBody):
    boards: Items[BoardSource] = Field(
        description=f"At most {MAX_REQUEST_BOARDS:,} boards and {MAX_REQUEST_TILES:,} tiles."
    )


class ScoreRoundBody(SolveBody):
    lists: dict[str, Items[Written]] = Field(description="Each player's words, or [word, path].")
    allow: Items[str] = Field([], description="Words accepted although not in the dictionary.")
    cross_out: bool | None = Field(None, description="Whether a shared word earns nothing.")


class Roll(BaseModel):
    board: Code
    rows: list[list[str]]
    seed: int | str
    bonuses: list[Bonus] = Field([], description="Left out if there are none.")


class Word(BaseModel):
    text: str
    points: int
    path: Path


class Solution(BaseModel):
    board: Code
    score: int
    words: list[Word]


class Verdict(BaseModel):
    status: VerdictStatus
    points: int
    path: Path | None


class Trace(BaseModel):
    text: str
    status: VerdictStatus
    points: int
    next_cells: Path


class Scores(BaseModel):
    score: list[int]
    word_count: list[int]
    longest: list[int]


class Entry(BaseModel):
    text: str
    points: int
    path: Path | None
    status: Literal[VerdictStatus, "repeated", "shared"]


class RoundResult(BaseModel):
    scores: dict[str, int]
    winners: list[str]
    missed: list[Word]
    words: dict[str, list[Entry]]


class Problem(BaseModel):
    code: str = Field(examples=["board_error"])
    message: str


class Error(BaseModel):
    error: Problem
