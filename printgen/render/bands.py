"""Gives each band one place on every card, and each row the largest type that fits there."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

from printgen.deck import Deck
from printgen.diagnostics import Diagnostic, PrintgenError
from printgen.geometry import Box, Size
from printgen.model import Row, Table
from printgen.render import typeset
from printgen.render.fit import Search, ladder
from printgen.render.press import Press
from printgen.render.views import row_name, row_view, table_view
from printgen.wording.decks import band_names
from printgen.wording.rows import card_lines

FLOOR, COMFORT = 7.0, 8.0
_AIM = {1: 12.0, 2: 10.0}  # by the number of bands; 9 pt for more
_POKER_ROOM = 169.0


@dataclass(frozen=True, eq=False)
class Cell:
    """One row as one band shows it."""

    band: int
    table: Table
    row: Row
    values: dict[str, Any]


class Bands:
    def __init__(self, press: Press, deck: Deck, room: Box) -> None:
        self.press, self.room, self.page = press, room, Size(room.width, room.height)
        aim = _AIM.get(len(deck.bands), 9.0) * min(1.2, room.width / _POKER_ROOM)
        self.sizes = ladder(FLOOR, max(9.0, aim + 0.01))
        names = band_names(press.ruleset, [(band.table, band.settings) for band in deck.bands])
        shared = {"count": len(names), "name_length": max(map(len, names))}
        self.cells = [
            Cell(
                number,
                band.table,
                row,
                {"table": table_view(press, band.table), "name": typeset.words(name), **shared}
                | {"row": row_view(press, band.table, row, card_lines(press.ruleset, band.table, row))},
            )
            for number, (band, name) in enumerate(zip(deck.bands, names, strict=True))
            for row, count in band.counts.items()
            if count
        ]
        self._measured: dict[tuple[Cell, float], float] = {}
        self.slots = self._share_room(len(names))
        self.type_sizes = self._fit_each()

    def html(self, cell: Cell, size: float) -> str:
        return self.press.html("band.html", row_name(cell.table, cell.row), cell.row.place, size=size, **cell.values)

    def _heights(self, trials: Sequence[tuple[Cell, float]]) -> list[float]:
        fresh = [trial for trial in trials if trial not in self._measured]
        pages = self.press.pages([self.html(*trial) for trial in fresh], self.page)
        self._measured |= {trial: laid.boxes["body"].height for trial, laid in zip(fresh, pages, strict=True)}
        return [self._measured[trial] for trial in trials]

    def _tallest(self, cells: Sequence[Cell], size: float) -> dict[int, tuple[float, Cell]]:
        measured = zip(self._heights([(cell, size) for cell in cells]), cells, strict=True)
        return {cell.band: (height, cell) for height, cell in sorted(measured, key=lambda pair: pair[0])}

    def _share_room(self, count: int) -> list[Box]:
        """By need, at the largest size at which every band's longest row would fit on one card."""
        room, top = self.room.height, self.sizes[-1]
        heights = self._heights([(cell, top) for cell in self.cells])
        most = self._tallest(self.cells, top)
        long = [cell for cell, height in zip(self.cells, heights, strict=True) if height >= 0.7 * most[cell.band][0]]
        search = Search(self.sizes)
        while count > 1 and not search.done:
            needed = sum(height for height, _ in self._tallest(long, search.size).values())
            search.record(needed <= room, needed / room)
        if count > 1 and search.best is None:
            tallest = sorted(self._tallest(long, FLOOR).values(), key=lambda pair: -pair[0])
            raise self._overflow([cell for height, cell in tallest if height > room / count][:5], count)
        needs = [height for _, (height, _) in sorted(self._tallest(long, search.best or top).items())]
        edges = accumulate((need + (room - sum(needs)) / count for need in needs), initial=self.room.top)
        return [self.room._replace(top=upper, bottom=lower) for upper, lower in pairwise(edges)]

    def _fit_each(self) -> dict[Cell, float]:
        searches = {cell: Search(self.sizes) for cell in self.cells}
        while trials := [(cell, search.size) for cell, search in searches.items() if not search.done]:
            for (cell, _), height in zip(trials, self._heights(trials), strict=True):
                room = self.slots[cell.band].height
                searches[cell].record(height <= room + 0.001, height / room)
        if lost := [cell for cell, search in searches.items() if search.best is None]:
            raise self._overflow(lost, len(self.slots))
        return {cell: search.best or FLOOR for cell, search in searches.items()}

    def _overflow(self, cells: Sequence[Cell], count: int) -> PrintgenError:
        hint = (
            "shorten it, " + f"choose fewer than {count} bands with --table, " * (count > 1) + "or use a larger --card"
        )
        messages = (
            (f"{row_name(cell.table, cell.row)} does not fit its card, even at {FLOOR:g} pt", cell.row.place)
            for cell in cells
        )
        return PrintgenError(*(Diagnostic("overflow", message, place, hint) for message, place in messages))

    def warnings(self) -> list[Diagnostic]:
        return [
            Diagnostic(
                "small-type",
                f"{row_name(cell.table, cell.row)} is set at {size:g} pt",
                cell.row.place,
                severity="warning",
            )
            for cell, size in self.type_sizes.items()
            if size < COMFORT
        ]
