"""Gives each band one place on every card, and each row the largest type that fits there."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from printgen.base.diagnostics import Diagnostic, PrintgenError
from printgen.documents.wording.decks import band_lines
from printgen.model.ruleset import Row
from printgen.pdf.geometry import Box, Size
from printgen.pdf.packing.fit import Search, ladder
from printgen.pdf.render.frame import FLOOR, Frame
from printgen.pdf.themes.views import row_name, row_view, table_view
from printgen.resolver.deck import Deck

_COMFORT = 8.0  # smaller type gets a warning
_AIM = {1: 12.0, 2: 10.0}  # by the number of bands; 9 pt for more
_GROWTH = 1.0  # beyond the aim, if every row of every band has the room
_POKER_ROOM = 169.0

Cell = tuple[int, Row]  # a band's position, and a row that it shows


def cells_of(deck: Deck) -> list[Cell]:
    return [(number, row) for number, band in enumerate(deck.bands) for row, count in band.counts.items() if count]


class Bands:
    def __init__(self, frame: Frame, cells: Sequence[Cell]) -> None:
        self.frame, self.press, self.cells, self.room = frame, frame.press, cells, frame.room
        self.tables = [band.table for band in frame.deck.bands]
        self.page = Size(self.room.width, self.room.height)
        aim = _AIM.get(len(self.tables), 9.0) * min(1.2, self.room.width / _POKER_ROOM)
        self.sizes = ladder(FLOOR, max(9.0, aim + 0.01))
        self._measured: dict[tuple[Cell, float], float] = {}
        self._html: dict[tuple[Cell, float], str] = {}
        self.slots = self._share_room(len(self.tables))
        self.type_sizes = self._fit_each()

    def html(self, cell: Cell, size: float) -> str:
        if (cell, size) not in self._html:
            press, table, row = self.press, self.tables[cell[0]], cell[1]
            views = {
                "table": table_view(press, table),
                "row": row_view(press, table, row, band_lines(press.ruleset, self.frame.deck.tables, cell[0], row)),
            }
            shape = {
                "size": size,
                "count": len(self.tables),
                "tab_width": self.frame.tab.width,
                "tab_height": self.frame.tab.height,
            }
            self._html[cell, size] = press.html("band.html", self._name(cell), row.place, **views, **shape)
        return self._html[cell, size]

    def _name(self, cell: Cell) -> str:
        return row_name(self.tables[cell[0]], cell[1])

    def _heights(self, trials: Sequence[tuple[Cell, float]]) -> list[float]:
        fresh = [trial for trial in trials if trial not in self._measured]
        pages = self.press.layout.pages([self.html(*trial) for trial in fresh], self.page.width)
        self._measured |= {trial: laid.boxes["body"].height for trial, laid in zip(fresh, pages, strict=True)}
        return [self._measured[trial] for trial in trials]

    def _tallest(self, cells: Sequence[Cell], size: float) -> dict[int, tuple[float, Cell]]:
        measured = zip(self._heights([(cell, size) for cell in cells]), cells, strict=True)
        return {cell[0]: (height, cell) for height, cell in sorted(measured, key=lambda pair: pair[0])}

    def _share_room(self, count: int) -> list[Box]:
        """By need, at the largest size at which every band's longest row would fit on one card."""
        if count == 1:
            return [self.room]
        room, top = self.room.height, self.sizes[-1]
        heights = self._heights([(cell, top) for cell in self.cells])
        most = self._tallest(self.cells, top)
        long = [cell for cell, height in zip(self.cells, heights, strict=True) if height >= 0.7 * most[cell[0]][0]]
        search = Search(ladder(FLOOR, top + _GROWTH), top)
        while not search.done:
            needed = sum(height for height, _ in self._tallest(long, search.size).values())
            search.record(needed <= room, needed / room)
        if search.best is None:
            tallest = sorted(self._tallest(long, FLOOR).values(), key=lambda pair: -pair[0])
            raise self._overflow([cell for height, cell in tallest if height > room / count][:5], count)
        needs = [height for _, (height, _) in sorted(self._tallest(long, search.best).items())]
        self.sizes = ladder(FLOOR, max(top, search.best))
        # What is left goes to the smallest bands, so that they come out as even as their rows allow.
        rising = sorted(needs)
        level = min((room - sum(rising[n:])) / n for n in range(1, count + 1))
        edges = accumulate((max(need, level) for need in needs), initial=self.room.top)
        return [self.room._replace(top=upper, bottom=lower) for upper, lower in pairwise(edges)]

    def _fit_each(self) -> dict[Cell, float]:
        searches = {cell: Search(self.sizes) for cell in self.cells}
        while trials := [(cell, search.size) for cell, search in searches.items() if not search.done]:
            for (cell, _), height in zip(trials, self._heights(trials), strict=True):
                room = self.slots[cell[0]].height
                searches[cell].record(height <= room + 0.001, height / room)
        if lost := [cell for cell, search in searches.items() if search.best is None]:
            raise self._overflow(lost, len(self.slots))
        return {cell: search.best or FLOOR for cell, search in searches.items()}

    def _overflow(self, cells: Sequence[Cell], count: int) -> PrintgenError:
        hint = (
            "shorten it, " + f"choose fewer than {count} bands with --table, " * (count > 1) + "or use a larger --card"
        )
        message = f"does not fit its card, even at {FLOOR:g} pt"
        return PrintgenError(
            *(Diagnostic("overflow", f"{self._name(cell)} {message}", cell[1].place, hint) for cell in cells)
        )

    def warnings(self) -> list[Diagnostic]:
        return [
            Diagnostic("small-type", f"{self._name(cell)} is set at {size:g} pt", cell[1].place, severity="warning")
            for cell, size in self.type_sizes.items()
            if size < _COMFORT
        ]
