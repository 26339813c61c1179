"""What a GM screen holds."""

from collections.abc import Sequence
from itertools import groupby

from printgen.documents import notes
from printgen.documents.labels import label
from printgen.documents.looks import masthead
from printgen.documents.rolled_tables import rolled_table
from printgen.documents.tree import Node, Screen, Section
from printgen.documents.wording.rows import capitalised, healing_text
from printgen.model.ruleset import Row, RuleSet


def screen_tree(ruleset: RuleSet, chosen: Sequence[str] = ()) -> Screen:
    """The procedure and the key lead the first group of tables. Notes and healing times follow the last."""
    tables = ruleset.select(chosen)
    rows = [row for table in tables for row in table.rows]
    groups: list[list[Node]] = [
        [rolled_table(ruleset, table, with_clamp=not ruleset.procedure) for table in grouped]
        for _, grouped in groupby(tables, key=lambda table: table.group)
    ]
    groups[0][:0] = notes.procedure(ruleset, tables, "screen") + notes.key(ruleset, tables, rows)
    groups[-1] += notes.note_sections(ruleset, tables, "screen") + _healing_times(ruleset, rows)
    panels = ruleset.panels if len(tables) == len(ruleset.tables) else None
    return Screen(masthead(ruleset), tuple(map(tuple, groups)), panels)


def _healing_times(ruleset: RuleSet, rows: Sequence[Row]) -> list[Section]:
    used = {healing for row in rows for healing in row.heals} | {
        cure for row in rows for cure in row.cures if cure.mark
    }
    times = [
        (f"{item.mark} {capitalised(item.title)}".strip(), healing_text(item))
        for item in ruleset.healing
        if item in used and (item.time or item.mark)
    ]
    if not times:
        return []
    place = ruleset.healing[0].place
    return [notes.section(label(ruleset, "healing"), place, [notes.grid((), times, "the healing times", place)])]
