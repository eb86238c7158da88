"""What a page may send to its room, and the parser that lets nothing else through."""

import hashlib
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from boggle._base.limits import MAX_WORD_LETTERS
from boggle._base.text import utf8
from boggle._board.board import Path
from boggle._server.rooms.errors import RoomError
from boggle._server.rooms.limits import MAX_MESSAGE_BYTES, MAX_SECONDS, MAX_TARGET
from boggle._server.rooms.text import clean_name

_Number = Annotated[int, Field(ge=0, lt=2**53)]
_Name = Annotated[str, Field(max_length=255)]


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class _Model(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")


class Chosen(_Model):
    """The `Settings` that a host asks for, within a room's limits. Any may be left unset."""

    language: _Name = ""
    dice: _Name = ""
    vowels: int | None = None
    dictionary: _Name = ""
    rules: _Name | None = None
    min_length: Annotated[int, Field(ge=1, le=MAX_WORD_LETTERS)] = 1
    seconds: Annotated[float, Field(ge=1, le=MAX_SECONDS)] | None = None
    diagonals: bool = True
    target: Annotated[int, Field(ge=1, le=MAX_TARGET)] | None = None
    rules_version: int = 0  # Pages send this back, but new settings always get the latest version.


class Hello(_Model):
    """The first message of a connection. The page makes the token; only its hash is kept."""

    type: Literal["hello"]
    token_hash: Annotated[
        str, Field(alias="token", pattern=r"^[0-9a-f]{32,64}$"), AfterValidator(_hash)
    ]


class Ping(_Model):
    type: Literal["ping"]


class Join(_Model):
    """Takes a new seat or, if the name has one, asks the host for that."""

    type: Literal["join"]
    name: Annotated[str, AfterValidator(clean_name)]


class Submit(_Model):
    """A word for one round. The answer repeats `id`, as does a refusal."""

    type: Literal["word"]
    id: _Number
    round: _Number
    text: str
    path: Annotated[Path, Field(max_length=MAX_WORD_LETTERS)] | None = None


class Configure(_Model):
    type: Literal["configure"]
    settings: Chosen


class Advance(_Model):
    """The host moves the match on. It names the current `round`, so a second click does nothing."""

    type: Literal["start", "finish", "rematch"]
    round: _Number


class Allow(_Model):
    """The host accepts a word that the dictionary lacks, or takes that back."""

    type: Literal["allow"]
    round: _Number
    text: str
    allowed: bool


class AllowLate(_Model):
    """The host accepts the words of one seat that arrived after time, or takes that back."""

    type: Literal["allow_late"]
    round: _Number
    seat: _Number
    allowed: bool


class Reseat(_Model):
    """The host answers a request for a seat, removes its player, or makes them the host."""

    type: Literal["give_seat", "refuse_seat", "remove", "make_host"]
    seat: _Number


HostMessage = Configure | Advance | Allow | AllowLate | Reseat
Message = Hello | Ping | Join | Submit | HostMessage

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parse_message(text: str) -> Message:
    """Read one frame. Whatever is wrong with it, the error is a `RoomError`."""
    data = utf8(text)
    if len(data) > MAX_MESSAGE_BYTES:
        raise RoomError("too_large", f"A message has at most {MAX_MESSAGE_BYTES:,} bytes.")
    try:
        return _MESSAGE.validate_json(data)
    except ValidationError as error:
        raise _explained("bad_message", error) from error


def parse_chosen(fields: object) -> Chosen:
    """Read the settings of a new room, or raise a `RoomError`."""
    try:
        return Chosen.model_validate(fields)
    except ValidationError as error:
        raise _explained("bad_settings", error) from error


def _explained(code: str, error: ValidationError) -> RoomError:
    """The first fault, as one sentence that names its field."""
    fault = error.errors()[0]
    if fault["type"] == "value_error":
        return RoomError(code, str(cause := fault["ctx"]["error"]), cause.wording)
    names = [part for part in fault["loc"] if isinstance(part, str)]
    return RoomError(code, f"{names[-1] if names else 'message'}: {fault['msg']}.")
