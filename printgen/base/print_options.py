"""The choices that a user makes about a document. Lengths are in millimetres."""

import re
from collections.abc import Sequence
from pathlib import Path

from printgen.base.diagnostics import excerpt, misuse
from printgen.base.languages import LANGUAGE
from printgen.base.records import frozen

LAYOUTS = ("duplex", "fronts", "fold", "single")
FLIPS = ("long", "short")
BOOKLET_PARTS = ("contents", "odds", "wound-log", "errata", "padding")
ORIENTATIONS = ("landscape", "portrait")
PRINTER_MARGIN = 4.0


def one_of(name: str, value: str, allowed: Sequence[str]) -> None:
    """Raise a usage error unless `value` is among those allowed."""
    if value not in allowed:
        raise misuse(f"{name} cannot be `{value}`", f"choose from {', '.join(allowed)}")


def between(name: str, value: float, least: float, most: float) -> None:
    """Raise a usage error unless `value` is from `least` to `most`."""
    if not least <= value <= most:
        raise misuse(f"{name} cannot be {value:g}", f"give {least:g} to {most:g}")


class _Unchosen(str):
    """The default theme's name, where nobody has asked for it, so that a rule set may choose another."""


_UNCHOSEN = _Unchosen("default")


@frozen(kw_only=True)
class Style:
    """How documents look: a theme's name or folder, further font files, a version to print, and a language code.

    Without a theme or a language, those of the rule set are used.
    """

    theme: str | Path = _UNCHOSEN
    fonts: Sequence[str | Path] = ()
    stamp: str = ""
    language: str = ""

    def __post_init__(self) -> None:
        if self.language and not re.fullmatch(LANGUAGE, self.language):
            raise misuse(f"the language cannot be `{excerpt(self.language)}`", "give a code such as de or pt-BR")


def chosen_theme(style: Style, own: str | Path) -> str | Path:
    """Return the theme that was asked for, or else the rule set's `own`, or else the default."""
    return own if own and isinstance(style.theme, _Unchosen) else style.theme


@frozen(kw_only=True)
class Sheets:
    """How cards are put on paper. `offset` moves the backs right and down; `only` lists card numbers to reprint."""

    layout: str = "duplex"
    paper: str = "letter"
    margin: float = PRINTER_MARGIN
    bleed: float = 0.0
    flip: str = "long"
    offset: tuple[float, float] = (0.0, 0.0)
    only: Sequence[int] = ()

    def __post_init__(self) -> None:
        one_of("the layout", self.layout, LAYOUTS)
        one_of("the flip edge", self.flip, FLIPS)
        between("the printer's margin", self.margin, 0, 100)
        between("the bleed", self.bleed, 0, 3.175)
        for shift in self.offset:
            between("the offset", shift, -10, 10)
        if any(self.offset) and self.layout != "duplex":
            raise misuse("only the duplex layout has backs to offset", "leave out the offset")
