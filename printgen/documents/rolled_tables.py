"""A rolled table as a tree, for the screen and the booklet."""

from collections.abc import Sequence
from dataclasses import replace

from printgen.base.numbers import percent
from printgen.documents.labels import label
from printgen.documents.leaves import Result, TableHead
from printgen.documents.looks import table_look
from printgen.documents.notes import paragraphs
from printgen.documents.tree import RolledTable
from printgen.documents.wording.rolls import clamp_text, range_text, remarks, settings_text
from printgen.documents.wording.rows import ERRATUM_MARK, Line, row_lines
from printgen.model.ruleset import Healing, Row, RuleSet, Table
from printgen.resolver.odds import Chances, death, standing_chances


def anchor(table: Table, row: Row | None = None) -> str:
    return f"row {row.range} {table.id}" if row else f"table {table.id}"


def healing_anchor(healing: Healing) -> str:
    return f"healing {healing.id}"


def result(ruleset: RuleSet, table: Table, row: Row, lines: Sequence[Line]) -> Result:
    """Return a row with these lines after its title."""
    return Result(
        what=f"the row {row.name} of {table.title}",
        place=row.place,
        anchor=anchor(table, row),
        topic=table.group or table.title,
        range=range_text(ruleset, table, row.range),
        title=row.title,
        mark=ERRATUM_MARK if row.erratum else "",
        danger=danger(row),
        lines=tuple(lines),
    )


def danger(row: Row) -> str:
    if row.fatal == 1:
        return "fatal"
    return "perilous" if row.perilous else ""


def rolled_table(ruleset: RuleSet, table: Table, with_clamp: bool) -> RolledTable:
    """Return a table's heading and rows. `with_clamp` has it say how to read a total beyond its ends."""
    said = [*remarks(ruleset, table), clamp_text(ruleset, table) if with_clamp else ""]
    head = TableHead(
        what=f"the heading of {table.title}",
        place=table.place,
        anchor=anchor(table),
        keep_with_next=True,
        table=table_look(ruleset, table),
        remarks=tuple(filter(None, said)),
        columns=tuple(effect.title for effect in table.columns),
    )
    rows = (
        replace(
            result(ruleset, table, row, row_lines(ruleset, table, row, without=table.columns)),
            cells=tuple(dict(row.effects).get(effect, "") for effect in table.columns),
        )
        for row in table.rows
    )
    return RolledTable(head, tuple(rows))


def table_with_odds(ruleset: RuleSet, table: Table) -> RolledTable:
    """Return a table as the booklet has it: with each row's chance, and pointers to its healing times."""
    bare, chances = rolled_table(ruleset, table, with_clamp=True), standing_chances(table, ruleset.settings())
    rows = [
        replace(leaf, odds=percent(chances[row]), pointers=tuple(map(healing_anchor, (*row.heals, *row.cures))))
        for row, leaf in zip(table.rows, bare.rows, strict=True)
    ]
    foot = paragraphs(_foot(ruleset, table, chances), f"the foot of {table.title}", table.place, kind="foot")
    rows[-1] = replace(rows[-1], keep_with_next=bool(foot))
    return RolledTable(replace(bare.head, with_odds=True), tuple(rows), tuple(foot))


def _foot(ruleset: RuleSet, table: Table, chances: Chances) -> str:
    sentences, chance = [], death(chances)
    if settings := settings_text(ruleset, table, ruleset.settings()):
        sentences.append(label(ruleset, "odds_at", settings=settings))
    if chance.possible:
        name = "fatal_chance" if chance.sure == chance.possible else "fatal_chance_range"
        sentences.append(label(ruleset, name, chance=percent(chance.sure), most=percent(chance.possible)))
    return " ".join(sentences)
