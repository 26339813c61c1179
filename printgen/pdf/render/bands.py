"""Gives each band one place on every card, and each row the largest type that fits there."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from printgen.base.diagnostics import Diagnostic, PrintgenError
from printgen.documents.leaves import Result
from printgen.documents.tree import CardDeck
from printgen.pdf.geometry import Box, Size
from printgen.pdf.packing.fit import Search, ladder
from printgen.pdf.render.frame import Frame
from printgen.pdf.themes.views import row_view, table_view

_COMFORT = 8.0  # smaller type gets a warning
_GROWTH = 1.0  # beyond the aim, if every row of every band has the room
_POKER_ROOM = 169.0  # the width for which the theme's sizes are meant

Cell = tuple[int, Result]  # a band's position, and a row that it shows


def cells_of(deck: CardDeck) -> list[Cell]:
    return [(position, row) for position, band in enumerate(deck.bands) for row in band.results]


class Bands:
    def __init__(self, frame: Frame, cells: Sequence[Cell]) -> None:
        self.frame, self.cells, self.room, self.floor = frame, cells, frame.room, frame.smallest_type
        self.page = Size(self.room.width, self.room.height)
        measure, count = frame.styling.theme.measure, len(frame.deck.bands)
        aim = measure({1: "one_band_type", 2: "two_bands_type"}.get(count, "many_bands_type"))
        aim *= min(1.2, self.room.width / _POKER_ROOM)
        self.sizes = ladder(self.floor, max(measure("many_bands_type"), aim + 0.01))
        self._measured: dict[tuple[Cell, float], float] = {}
        self._cramped: set[tuple[Cell, float]] = set()
        self._html: dict[tuple[Cell, float], str] = {}
        self.slots = self._share_room(count)
        self.type_sizes = self._fit_each()

    def html(self, cell: Cell, size: float) -> str:
        if (cell, size) not in self._html:
            (position, row), frame = cell, self.frame
            self._html[cell, size] = frame.styling.html(
                "band.html",
                row.what,
                row.place,
                table=table_view(frame.styling, frame.deck.bands[position].table),
                row=row_view(frame.styling, row),
                size=size,
                count=len(frame.deck.bands),
                tab_width=frame.tab.width,
                tab_height=frame.tab.height,
            )
        return self._html[cell, size]

    def _heights(self, trials: Sequence[tuple[Cell, float]]) -> list[float]:
        fresh = [trial for trial in trials if trial not in self._measured]
        pages = self.frame.layout.pages([self.html(*trial) for trial in fresh], self.page.width)
        for trial, page in zip(fresh, pages, strict=True):
            self._measured[trial] = page.boxes["body"].height
            if page.cramped:
                self._cramped.add(trial)
        return [self._measured[trial] for trial in trials]

    def _tallest(self, cells: Sequence[Cell], size: float) -> dict[int, tuple[float, Cell]]:
        measured = zip(self._heights([(cell, size) for cell in cells]), cells, strict=True)
        return {cell[0]: (height, cell) for height, cell in sorted(measured, key=lambda pair: pair[0])}

    def _share_room(self, count: int) -> list[Box]:
        """Share the card among its bands by need, at the largest size at which all their longest rows would fit."""
        if count == 1:
            return [self.room]
        room, top = self.room.height, self.sizes[-1]
        heights = self._heights([(cell, top) for cell in self.cells])
        most = self._tallest(self.cells, top)
        long = [cell for cell, height in zip(self.cells, heights, strict=True) if height >= 0.7 * most[cell[0]][0]]
        search = Search(ladder(self.floor, top + _GROWTH), top)
        while not search.done:
            needed = sum(height for height, _ in self._tallest(long, search.size).values())
            search.record(needed <= room, needed / room)
        if search.best is None:
            tallest = sorted(self._tallest(long, self.floor).values(), key=lambda pair: -pair[0])
            raise self._overflow([cell for height, cell in tallest if height > room / count][:5], count)
        needs = [height for _, (height, _) in sorted(self._tallest(long, search.best).items())]
        self.sizes = ladder(self.floor, max(top, search.best))
        # What is left goes to the smallest bands, so that they come out as even as their rows allow.
        rising = sorted(needs)
        level = min((room - sum(rising[n:])) / n for n in range(1, count + 1))
        edges = accumulate((max(need, level) for need in needs), initial=self.room.top)
        return [self.room._replace(top=upper, bottom=lower) for upper, lower in pairwise(edges)]

    def _fit_each(self) -> dict[Cell, float]:
        searches = {cell: Search(self.sizes) for cell in self.cells}
        while trials := [(cell, search.size) for cell, search in searches.items() if not search.done]:
            for (cell, size), height in zip(trials, self._heights(trials), strict=True):
                room = self.slots[cell[0]].height
                # Smaller type reads better than a divided word, while it stays comfortable.
                cramped = (cell, size) in self._cramped and size > max(_COMFORT + 1, self.floor)
                searches[cell].record(height <= room + 0.001 and not cramped, height / room)
        if lost := [cell for cell, search in searches.items() if search.best is None]:
            raise self._overflow(lost, len(self.slots))
        return {cell: search.best or self.floor for cell, search in searches.items()}

    def _overflow(self, cells: Sequence[Cell], count: int) -> PrintgenError:
        fewer = f"choose fewer than {count} bands with --table, " if count > 1 else ""
        hint = f"shorten it, {fewer}or use a larger --card"
        message = f"does not fit its card, even at {self.floor:g} pt"
        return PrintgenError(
            *(Diagnostic("overflow", f"{cell[1].what} {message}", cell[1].place, hint) for cell in cells)
        )

    def warnings(self) -> list[Diagnostic]:
        return [
            Diagnostic("small-type", f"{cell[1].what} is set at {size:g} pt", cell[1].place, severity="warning")
            for cell, size in self.type_sizes.items()
            if size < _COMFORT
        ]
