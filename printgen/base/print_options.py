"""The choices that a user makes about a document. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from printgen.base.diagnostics import misuse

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


@dataclass(frozen=True, kw_only=True)
class Style:
    """How documents look: a theme's name or folder, further font files, and a version to print on them."""

    theme: str | Path = "default"
    fonts: Sequence[str | Path] = ()
    stamp: str = ""


@dataclass(frozen=True, kw_only=True)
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
