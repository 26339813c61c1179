"""Tells which elements are bound to get the same computed style, though their parents' styles differ."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from printgen.pdf.engine.library import weasyprint

# Beside the inherited properties, those of a parent that can change its children.
_HANDED_DOWN = ("__", "text_decoration_", "page", "display")


class _Key(NamedTuple):
    heritage: Hashable  # stands for all that the parent hands down
    pseudo: str | None
    declared: tuple[tuple[str, Hashable, Hashable], ...]  # each name, value and weight


class AlikeStyles:
    def __init__(self) -> None:
        self.known: dict[_Key, Any] = {}
        self._heritages: dict[int, int] = {}  # by the id of a known style
        self._numbers: dict[Hashable, int] = {}

    def key(self, parent: Any, pseudo: str | None, declared: Mapping[str, tuple[Any, Hashable]]) -> _Key:
        """Return a key that is equal for elements with equal declarations, whose parents hand down the same."""
        pending = weasyprint().css.Pending  # a value with `var()`, which may turn out to be `inherit`
        may_take_more = any(value == "inherit" or isinstance(value, pending) for value, _ in declared.values())
        heritage = None if may_take_more else self._heritages.get(id(parent))
        values = tuple((name, _hashable(value), weight) for name, (value, weight) in declared.items())
        return _Key(("parent", id(parent)) if heritage is None else heritage, pseudo, values)

    def add(self, key: _Key, style: Any) -> None:
        inherited = weasyprint().css.INHERITED
        handed = (each[:2] for each in key.declared if each[0] in inherited or each[0].startswith(_HANDED_DOWN))
        self._heritages[id(style)] = self._numbers.setdefault((key.heritage, *handed), len(self._numbers))
        self.known[key] = style


def _hashable(value: object) -> Hashable:
    """Return the value or, if it cannot be in a key, what stands for that very object."""
    try:
        hash(value)
    except TypeError:
        return "id", id(value)
    return value
