"""Chooses how many panels a screen takes, and the largest type that fits them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, inf

from markupsafe import Markup

from printgen.base.diagnostics import Place, fault
from printgen.documents.leaves import Leaf, Result, TableHead
from printgen.documents.tree import Screen, leaves_of
from printgen.pdf.engine.layout import Layout
from printgen.pdf.geometry import Size
from printgen.pdf.packing.fit import Search, ladder
from printgen.pdf.render.context import Progress
from printgen.pdf.render.galley import Galley, side_by_side
from printgen.pdf.themes import typeset
from printgen.pdf.themes.blocks import Block
from printgen.pdf.themes.styling import Styling

_POCKETS = 4
# A few short tables read best whole, each in a wide column, if that leaves the panels well filled.
_SHORT_TABLE, _WHOLE_TYPE, _WELL_FILLED = 15, 13.0, 0.6


@dataclass(frozen=True)
class Panel:
    html: Markup
    leaves: list[Leaf | None]
    size: float


class Panels:
    def __init__(self, screen: Screen, styling: Styling, layout: Layout, paper: Size, progress: Progress) -> None:
        self.styling, self.layout, self.paper, self.progress = styling, layout, paper, progress
        (self.room,) = layout.boxes(self.page("", [], 1, 1), paper.width, "panel.html", "room")
        measure = styling.theme.measure
        self.floor, self.aim, self.ceiling = (
            measure(f"screen_{name}_type") for name in ("smallest", "usual", "largest")
        )
        self.gutter, self.narrow, self.stretch = map(measure, ("gutter", "narrow_column", "screen_stretch"))
        heads = [leaf for group in screen.groups for leaf in leaves_of(group) if isinstance(leaf, TableHead)]
        self.measure = measure("column") + 3 * max(len(head.columns) for head in heads)

    def page(self, columns: str, names: Sequence[str], number: int, count: int) -> str:
        values = {"columns": columns, "names": list(map(typeset.words, names)), "number": number, "count": count}
        return self.styling.html("panel.html", "the title", width=self.paper.width, height=self.paper.height, **values)

    def across(self, size: float, whole: bool = False) -> int:
        return max(1, round(self.room.width / (self.measure * (_WHOLE_TYPE if whole else size))))

    def galley(self, blocks: Sequence[Block], size: float, whole: bool = False) -> Galley:
        width = (self.room.width + self.gutter) / self.across(size, whole) - self.gutter
        kind = "screen narrow" if width < self.narrow * size else "screen"
        return Galley(self.layout, blocks, kind, size, width, self.room.height, whole)

    def needed(self, galley: Galley) -> float:
        return (
            galley.flow.fewest
            if galley.flow.fewest == inf
            else ceil(galley.flow.fewest / self.across(galley.size, galley.flow.whole))
        )

    def fullness(self, galley: Galley, panels: float) -> float:
        return galley.flow.height / (panels * self.across(galley.size, galley.flow.whole) * self.room.height)

    def largest(self, blocks: Sequence[Block], panels: int, first: float, whole: bool = False) -> Galley | None:
        search = Search(ladder(self.aim, self.ceiling)[::2] if whole else ladder(self.floor, self.ceiling), first)
        while not search.done:
            self.progress(f"trying {search.size:g} pt")
            galley = self.galley(blocks, search.size, whole)
            fullness = max(
                self.fullness(galley, panels), galley.flow.tallest_section / self.room.height if whole else 0
            )
            search.record(self.needed(galley) <= panels, fullness)
        return self.galley(blocks, search.best, whole) if search.best else None

    def plan(self, groups: Sequence[Sequence[Block]], panels: int | None, declared: int | None) -> list[Galley]:
        """Galleys that each start on a fresh panel."""
        blocks = [block for group in groups for block in group]
        lengths = Counter(block.repeated for block in blocks if isinstance(block.leaf, Result))
        short = len(groups) == 1 and len(blocks) < _POCKETS * 4 * _SHORT_TABLE
        if short and not panels and max(lengths.values()) <= _SHORT_TABLE:
            galley = self.largest(blocks, declared or _POCKETS, _WHOLE_TYPE, whole=True)
            if galley and self.fullness(galley, self.needed(galley)) >= _WELL_FILLED:
                return [galley]
        first = self.galley(blocks, self.aim if short else self.floor)
        allowed = panels or declared or _POCKETS
        fewest = self.needed(first if self.needed(first) <= allowed else self.galley(blocks, self.floor))
        if fewest == inf:
            raise self.galley(blocks, self.floor).too_tall("shorten it, or use larger paper")
        if panels and fewest > panels:
            message = f"this needs {fewest} panels at {self.floor:g} pt, the smallest type for a screen, not {panels}"
            hint = f"give --panels {fewest}, or choose tables with --table"
            raise fault("too-few-panels", message, Place(self.styling.masthead.place.file), hint)
        if not panels and not declared and fewest < allowed:
            allowed = int(min(allowed, self.needed(self.galley(blocks, self.aim))))
        runs = self.runs(groups, int(max(allowed, fewest)))
        return [self.largest(run, count, first.size) or self.galley(run, self.floor) for run, count in runs]

    def runs(self, groups: Sequence[Sequence[Block]], panels: int) -> list[tuple[Sequence[Block], int]]:
        """Give groups their own panels. If there are too few, a group joins the one before where all of it fits."""
        if len(groups) == 1:
            return [(groups[0], panels)]
        runs = list(groups)
        counts = [int(self.needed(self.galley(run, self.floor))) for run in runs]
        position = 1
        while sum(counts) > panels and position < len(runs):
            joined = [*runs[position - 1], *runs[position]]
            if self.needed(self.galley(joined, self.floor)) == counts[position - 1]:
                runs[position - 1 : position + 1] = [joined]
                del counts[position]
            else:
                position += 1
        if sum(counts) > panels:
            return [([block for group in groups for block in group], panels)]
        heights = [self.galley(run, self.floor).flow.height for run in runs]
        for _ in range(panels - sum(counts)):
            counts[max(range(len(runs)), key=lambda n: heights[n] / counts[n])] += 1
        return list(zip(runs, counts, strict=True))

    def filled(self, galley: Galley) -> Iterator[Panel]:
        across = self.across(galley.size, galley.flow.whole)
        columns = galley.flow.pack(int(self.needed(galley)) * across, across)
        for first in range(0, len(columns), across):
            own = columns[first : first + across]
            html = side_by_side([galley.html(column, self.stretch) for column in own], galley.width, self.gutter)
            yield Panel(html, [leaf for column in own for leaf in galley.shown(column)], galley.size)
