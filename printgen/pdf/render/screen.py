"""The GM screen: what goes on it, and its finished panels."""

from collections.abc import Sequence
from itertools import groupby

from printgen.documents.labels import label
from printgen.documents.wording.rows import capitalised, healing_text
from printgen.model.emphasis import plain
from printgen.model.ruleset import Table
from printgen.pdf.artwork import Bookmark, Pages
from printgen.pdf.geometry import Size
from printgen.pdf.packing.flow import Block, check_fits
from printgen.pdf.packing.panels import Panels
from printgen.pdf.render.press import Press
from printgen.pdf.render.sections import grid, key_blocks, notes_blocks, procedure_blocks, section
from printgen.pdf.render.tables import table_blocks


def render_screen(press: Press, tables: Sequence[Table], paper: Size, panels: int | None) -> Pages:
    screen = Panels(press, tables, paper)
    declared = press.ruleset.panels if len(tables) == len(press.ruleset.tables) else None
    filled = [panel for flow in screen.plan(_groups(press, tables), panels, declared) for panel in screen.filled(flow)]
    homes: dict[object, Table] = {row: table for table in tables for row in table.rows}
    jobs, bookmarks = [], []
    for number, panel in enumerate(filled, 1):
        names = dict.fromkeys(homes[key].group or homes[key].title for key in panel.keys if key in homes)
        jobs.append((screen.page(panel.html, list(names), number, len(filled)), paper))
        bookmarks += [Bookmark(1, plain(key.title), number) for key in panel.keys if isinstance(key, Table)]
    pieces = press.pieces(jobs, lambda _, laid: check_fits(press, laid, "panel.html"))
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
