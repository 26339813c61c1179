"""Chooses how many panels a screen takes, and the largest type that fits them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, inf

from markupsafe import Markup

from printgen.base.diagnostics import Place, fault
from printgen.model.ruleset import Row, Table
from printgen.pdf.geometry import Size
from printgen.pdf.packing.fit import Search, ladder
from printgen.pdf.packing.flow import Block, Flow, placed
from printgen.pdf.render.press import Press
from printgen.pdf.themes import typeset

FLOOR, AIM, CEILING = 8.0, 10.0, 24.0
_POCKETS = 4
_MEASURE = 25  # ems: the column width that reads best
_NARROW = 23  # ems: a column too narrow for headings in the title font
_GUTTER, _STRETCH = 13.0, 3.5
# A few short tables read best whole, each in a wide column, if that leaves the panels well filled.
_SHORT_TABLE, _WHOLE_TYPE, _WELL_FILLED = 15, 13.0, 0.6


@dataclass(frozen=True)
class Panel:
    html: Markup
    keys: list[object]
    size: float


class Panels:
    def __init__(self, press: Press, tables: Sequence[Table], paper: Size) -> None:
        self.press, self.paper = press, paper
        (self.room,) = press.boxes(self.page("", [], 1, 1), paper.width, "panel.html", "room")
        self.measure = _MEASURE + 3 * max(len(table.columns) for table in tables)

    def page(self, columns: str, names: Sequence[str], number: int, count: int) -> str:
        values = {"columns": columns, "names": list(map(typeset.words, names)), "number": number, "count": count}
        return self.press.html("panel.html", "the title", width=self.paper.width, height=self.paper.height, **values)

    def across(self, size: float, whole: bool = False) -> int:
        return max(1, round(self.room.width / (self.measure * (_WHOLE_TYPE if whole else size))))

    def flow(self, blocks: Sequence[Block], size: float, whole: bool = False) -> Flow:
        width = (self.room.width + _GUTTER) / self.across(size, whole) - _GUTTER
        kind = "screen narrow" if width < _NARROW * size else "screen"
        return Flow(self.press, blocks, kind, size, width, self.room.height, whole)

    def needed(self, flow: Flow) -> float:
        return flow.fewest if flow.fewest == inf else ceil(flow.fewest / self.across(flow.size, flow.whole))

    def fullness(self, flow: Flow, panels: float) -> float:
        return flow.height / (panels * self.across(flow.size, flow.whole) * self.room.height)

    def largest(self, blocks: Sequence[Block], panels: int, first: float, whole: bool = False) -> Flow | None:
        search = Search(ladder(AIM, CEILING)[::2] if whole else ladder(FLOOR, CEILING), first)
        while not search.done:
            self.press.progress(f"trying {search.size:g} pt")
            flow = self.flow(blocks, search.size, whole)
            fullness = max(self.fullness(flow, panels), whole * flow.tallest_section / self.room.height)
            search.record(self.needed(flow) <= panels, fullness)
        return self.flow(blocks, search.best, whole) if search.best else None

    def plan(self, groups: Sequence[Sequence[Block]], panels: int | None, declared: int | None) -> list[Flow]:
        """Flows that each start on a fresh panel."""
        blocks = [block for group in groups for block in group]
        lengths = Counter(block.repeat for block in blocks if isinstance(block.key, Row))
        short = len(groups) == 1 and len(blocks) < _POCKETS * 4 * _SHORT_TABLE
        if short and not panels and max(lengths.values()) <= _SHORT_TABLE:
            flow = self.largest(blocks, declared or _POCKETS, _WHOLE_TYPE, whole=True)
            if flow and self.fullness(flow, self.needed(flow)) >= _WELL_FILLED:
                return [flow]
        first = self.flow(blocks, AIM if short else FLOOR)
        allowed = panels or declared or _POCKETS
        fewest = self.needed(first if self.needed(first) <= allowed else self.flow(blocks, FLOOR))
        if fewest == inf:
            raise self.flow(blocks, FLOOR).too_tall("shorten it, or use larger paper")
        if panels and fewest > panels:
            message = f"this needs {fewest} panels at {FLOOR:g} pt, the smallest type for a screen, not {panels}"
            hint = f"give --panels {fewest}, or choose tables with --table"
            raise fault("too-few-panels", message, Place(self.press.ruleset.place.file), hint)
        if not panels and not declared and fewest < allowed:
            allowed = int(min(allowed, self.needed(self.flow(blocks, AIM))))
        runs = self.runs(groups, int(max(allowed, fewest)))
        return [self.largest(run, count, first.size) or self.flow(run, FLOOR) for run, count in runs]

    def runs(self, groups: Sequence[Sequence[Block]], panels: int) -> list[tuple[Sequence[Block], int]]:
        """Give groups their own panels. If there are too few, a group joins the one before where all of it fits."""
        if len(groups) == 1:
            return [(groups[0], panels)]
        runs = list(groups)
        counts = [int(self.needed(self.flow(run, FLOOR))) for run in runs]
        position = 1
        while sum(counts) > panels and position < len(runs):
            joined = [*runs[position - 1], *runs[position]]
            if self.needed(self.flow(joined, FLOOR)) == counts[position - 1]:
                runs[position - 1 : position + 1] = [joined]
                del counts[position]
            else:
                position += 1
        if sum(counts) > panels:
            return [([block for group in groups for block in group], panels)]
        heights = [self.flow(run, FLOOR).height for run in runs]
        for _ in range(panels - sum(counts)):
            counts[max(range(len(runs)), key=lambda n: heights[n] / counts[n])] += 1
        return list(zip(runs, counts, strict=True))

    def filled(self, flow: Flow) -> Iterator[Panel]:
        across = self.across(flow.size, flow.whole)
        columns = flow.pack(int(self.needed(flow)) * across, across)
        for first in range(0, len(columns), across):
            own = columns[first : first + across]
            html = placed([flow.html(column, _STRETCH) for column in own], flow.width, _GUTTER)
            yield Panel(html, [block.key for block in flow.blocks[own[0].start : own[-1].end]], flow.size)
