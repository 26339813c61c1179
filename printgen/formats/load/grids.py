"""Tables with several result columns: each row's title and text, and a table for each alternative."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from printgen.base import limits
from printgen.base.slugs import fresh_slug
from printgen.formats.load import schema
from printgen.formats.load.reading import Reading
from printgen.model.ruleset import Table

_PLAIN_COLUMNS = 2  # a title and a text


def with_wording(keys: schema.Table, rows: list[schema.Row], reading: Reading) -> list[schema.Row]:
    """Return the rows, those of a grid with the title and the text that their cells give."""
    reading.alignment(keys.align, len(keys.headings) or len(keys.align), keys.at("align"))
    if not any(row.cells for row in rows):
        if keys.alternatives or len(keys.headings) > _PLAIN_COLUMNS:
            place = keys.at("alternatives" if keys.alternatives else "headings")
            hint = "give each row `cells`, one for each heading"
            reading.error("bad-grid", "this table is to be a grid, but its rows have no cells", place, hint)
        return rows
    limits.COLUMNS.check(len(keys.headings), keys.at("headings"))
    if len(keys.headings) < 2:
        hint = "add them, such as `headings: [Summer, Winter]`"
        reading.error("bad-grid", "a table whose rows have `cells` needs two or more `headings`", keys.at(), hint)
        return rows
    if [row for row in rows if not _fits(row, len(keys.headings), reading)]:
        return rows
    worded = [copy(row) for row in rows]
    for row, wording in zip(worded, _results(keys.headings, [row.cells for row in rows]), strict=True):
        row.title, row.text = wording
    return worded


def _fits(row: schema.Row, width: int, reading: Reading) -> bool:
    if len(row.cells) != width:
        message = f"this row has {len(row.cells)} cells, and its table has {width} headings"
        hint = "give a cell for each heading, and put quotes around one that holds a comma"
        reading.error("bad-grid", message, row.at("cells"), hint)
    elif row.title or row.text:
        reading.error("bad-grid", "a row with `cells` takes no `title` or `text`", row.at(), "move them into a cell")
    return len(row.cells) == width


def with_alternatives(table: Table, keys: schema.Table, reading: Reading) -> Table:
    """Return the grid with a table for each of its columns, unless its cells are at fault."""
    if any(len(row.cells) != len(table.headings) for row in table.rows):
        return table
    reading.tally.add(limits.PARTS, len(table.rows) * len(table.headings), keys.at())
    return replace(table, alternatives=tuple(_column(table, at, reading) for at in range(len(table.headings))))


def _column(table: Table, at: int, reading: Reading) -> Table:
    heading = table.headings[at]
    wording = _results([heading], [[row.cells[at]] for row in table.rows])
    rows = tuple(
        replace(row, title=title, text=text, cells=(), id="")
        for row, (title, text) in zip(table.rows, wording, strict=True)
    )
    return replace(
        table,
        id=fresh_slug(f"{table.id[:30]} {heading or at + 1}", reading.table_ids),
        title=heading or f"{table.title} {at + 1}",
        rows=rows,
        headings=(heading,),
        align=table.align[at : at + 1],
        colour="",
    )


def _results(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[tuple[str, str]]:
    from printgen.formats.cell_wording import results  # only now, so that `check` starts fast

    return results(headings, rows)
