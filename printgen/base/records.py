"""Frozen dataclasses that are quick to define.

`dataclass` compiles six methods for each frozen class, which would be the largest part of a command's start-up. Here
the three that compare and show a record are shared.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

_Class = TypeVar("_Class", bound=type[Any])


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(*, eq: bool = True, kw_only: bool = False, slots: bool = False) -> Callable[[_Class], _Class]:
    """Do what `dataclass(frozen=True)` does with these options."""

    def define(plain: _Class) -> _Class:
        plain.__doc__ = plain.__doc__ or plain.__name__  # or `dataclass` works out its signature for one
        record: Any = dataclass(plain, frozen=True, repr=False, eq=False, kw_only=kw_only, slots=slots)
        record.__repr__ = _show
        if eq:
            _compare_by_fields(record)
        defined: _Class = record
        return defined

    return define


def _show(self: Any) -> str:
    values = ", ".join(f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__qualname__}({values})"


def _compare_by_fields(record: Any) -> None:
    names = [each.name for each in fields(record) if each.compare]
    values_of = attrgetter(*names) if names else lambda _: ()

    def equals(self: Any, other: Any) -> Any:
        return values_of(self) == values_of(other) if type(other) is type(self) else NotImplemented

    record.__eq__, record.__hash__ = equals, lambda self: hash(values_of(self))
