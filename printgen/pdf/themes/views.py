"""Rows and tables as the plain data that templates get."""

from collections.abc import Sequence
from typing import Any

from printgen.documents.wording.rolls import dice_text, range_text
from printgen.documents.wording.rows import ERRATUM_MARK, Line
from printgen.model.ruleset import Row, Table
from printgen.pdf.render.press import Press
from printgen.pdf.themes import typeset
from printgen.pdf.themes.colours import shades


def table_view(press: Press, table: Table) -> dict[str, Any]:
    return {
        "title": typeset.words(table.title),
        "mark": ERRATUM_MARK * bool(table.erratum),
        "dice": dice_text(press.ruleset, table.dice),
        "colour": shades(press.palette.of(table)),
        "icon": press.assets.picture_url(table.icon or press.ruleset.look.icon or press.theme.values["icon"]),
    }


def row_view(press: Press, table: Table, row: Row, lines: Sequence[Line]) -> dict[str, Any]:
    return {
        "range": range_text(press.ruleset, table, row.range),
        "title": typeset.words(row.title),
        "mark": ERRATUM_MARK * bool(row.erratum),
        "danger": "fatal" if row.fatal == 1 else "perilous" if row.perilous else "",
        "lines": [_line_view(line) for line in lines],
    }


def row_name(table: Table, row: Row) -> str:
    return f"the row {row.name} of {table.title}"


def _line_view(line: Line) -> dict[str, Any]:
    text = {"effects": typeset.figure, "heals": typeset.words}.get(line.kind, typeset.prose)
    parts = [{"lead": typeset.words(item.lead), "text": text(item.text)} for item in line.items]
    return {"kind": line.kind, "lead": typeset.words(line.lead), "parts": parts}
