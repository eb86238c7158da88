"""Frozen dataclasses that do not import `dataclasses`, which takes a sixth of a cold solve."""

from functools import cache
from typing import Any, ClassVar, Self

from boggle._base.importing import importing


class _FromTwin:
    """An attribute by which `dataclasses` knows a class, made when something asks for it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(_twin(owner.__init__), self._name)  # type: ignore[misc]


@cache
def _twin(constructor: Any) -> type:
    with importing:
        import dataclasses
        import inspect

    _, *parameters = inspect.signature(constructor).parameters.values()
    fields: list[Any] = [
        (each.name, each.annotation, *[each.default] * (each.default is not each.empty))
        for each in parameters
    ]
    return dataclasses.make_dataclass("Twin", fields, frozen=True)


class Record:
    """A subclass names its fields as `__slots__` and `__match_args__`, and takes them in order."""

    __slots__ = ()
    __match_args__: tuple[str, ...] = ()
    __dataclass_fields__: ClassVar[Any] = _FromTwin()
    __dataclass_params__: ClassVar[Any] = _FromTwin()

    def __init__(self) -> None:
        """A record of no fields, as `dataclasses` finds this class among a subclass's bases."""

    def _fill(self, **fields: object) -> None:
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def _fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__match_args__}

    def __setattr__(self, name: str, value: object) -> None:
        self.__delattr__(name)

    def __delattr__(self, name: str) -> None:
        with importing:
            from dataclasses import FrozenInstanceError

        raise FrozenInstanceError(f"cannot change the field {name!r}")

    def __eq__(self, other: Any) -> bool:
        return self._fields() == other._fields() if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._fields().values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__qualname__}({fields})"

    def __reduce__(self) -> tuple[type[Self], tuple[Any, ...]]:
        return type(self), tuple(self._fields().values())

    def __replace__(self, **changes: Any) -> Self:
        return type(self)(**self._fields() | changes)
