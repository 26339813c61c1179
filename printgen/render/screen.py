"""The GM screen: the largest type that fits the panels."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, inf

from markupsafe import Markup

from printgen.artwork import Bookmark, Pages
from printgen.diagnostics import Place, fault
from printgen.emphasis import plain
from printgen.geometry import Size
from printgen.labels import label
from printgen.model import Row, Table
from printgen.render import typeset
from printgen.render.fit import Search, ladder
from printgen.render.flow import Block, Flow, hold_to_room, placed
from printgen.render.press import Press
from printgen.render.sections import grid, key_blocks, notes_blocks, procedure_blocks, section
from printgen.render.tables import table_blocks
from printgen.wording.rows import capitalised, healing_text

FLOOR, AIM, CEILING = 8.0, 10.0, 24.0
_POCKETS = 4
_MEASURE = 25  # ems: the column width that reads best
_NARROW = 23  # ems: a column too narrow for headings in the title font
_GUTTER, _STRETCH = 13.0, 3.5
# A few short tables read best whole, each in a wide column, if that leaves the panels well filled.
_SHORT_TABLE, _WHOLE_TYPE, _WELL_FILLED = 15, 13.0, 0.6


@dataclass(frozen=True)
class _Panel:
    html: Markup
    keys: list[object]
    size: float


class _Screen:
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
        whole = [([block for group in groups for block in group], panels)]
        if len(groups) == 1:
            return list(whole)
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
            return list(whole)
        heights = [self.flow(run, FLOOR).height for run in runs]
        for _ in range(panels - sum(counts)):
            counts[max(range(len(runs)), key=lambda n: heights[n] / counts[n])] += 1
        return list(zip(runs, counts, strict=True))

    def panels(self, flow: Flow) -> Iterator[_Panel]:
        across = self.across(flow.size, flow.whole)
        columns = flow.pack(int(self.needed(flow)) * across, across)
        for first in range(0, len(columns), across):
            own = columns[first : first + across]
            html = placed([flow.html(column, _STRETCH) for column in own], flow.width, _GUTTER)
            yield _Panel(html, [block.key for block in flow.blocks[own[0].start : own[-1].end]], flow.size)


def render_screen(press: Press, tables: Sequence[Table], paper: Size, panels: int | None) -> Pages:
    screen = _Screen(press, tables, paper)
    declared = press.ruleset.panels if len(tables) == len(press.ruleset.tables) else None
    filled = [panel for flow in screen.plan(_groups(press, tables), panels, declared) for panel in screen.panels(flow)]
    homes: dict[object, Table] = {row: table for table in tables for row in table.rows}
    jobs, bookmarks = [], []
    for number, panel in enumerate(filled, 1):
        names = dict.fromkeys(homes[key].group or homes[key].title for key in panel.keys if key in homes)
        jobs.append((screen.page(panel.html, list(names), number, len(filled)), paper))
        bookmarks += [Bookmark(1, plain(key.title), number) for key in panel.keys if isinstance(key, Table)]
    pieces = press.pieces(jobs, lambda _, laid: hold_to_room(press, laid, "panel.html"))
    return Pages(pieces, bookmarks, min(panel.size for panel in filled))


def _groups(press: Press, tables: Sequence[Table]) -> list[list[Block]]:
    """The procedure and the key lead the first group of tables; notes and healing follow the last."""
    groups = [
        [block for table in grouped for block in table_blocks(press, table)]
        for _, grouped in groupby(tables, key=lambda table: table.group)
    ]
    rows = [row for table in tables for row in table.rows]
    groups[0][:0] = procedure_blocks(press, tables, "screen") + key_blocks(press, tables, rows)
    groups[-1] += notes_blocks(press, tables, "screen")
    used = {healing for row in rows for healing in (*row.heals, *(cure for cure in row.cures if cure.mark))}
    times = [
        (f"{item.mark} {capitalised(item.title)}".strip(), healing_text(item))
        for item in press.ruleset.healing
        if item in used and (item.time or item.mark)
    ]
    if times:
        place = press.ruleset.healing[0].place
        groups[-1] += section(
            press, label(press.ruleset, "healing"), place, grid(press, (), times, "the healing times", place)
        )
    return groups
