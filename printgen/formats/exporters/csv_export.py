"""One sheet for all tables. A range takes two columns, since a spreadsheet would turn `2-5` into a date."""

import csv
import re
from io import StringIO

from printgen.formats.exporters.portable import portable
from printgen.model.ruleset import RuleSet


def export_csv(ruleset: RuleSet) -> str:
    sheet, titles = StringIO(), set()
    writer = csv.writer(sheet)
    writer.writerow(["Table", "Dice", "From", "To", "Title", "Text"])
    for table in ruleset.tables:
        title = f"{table.title} ({table.id})" if table.title in titles else table.title
        titles.add(title)
        written = portable(ruleset, table)
        for row in written.rows:
            ends = (
                "up to" if row.range.lo is None else row.range.lo,
                "or more" if row.range.hi is None else row.range.hi,
            )
            writer.writerow([_text(title), _text(written.dice), *ends, _text(row.title), _text(row.text)])
    return sheet.getvalue()


def _text(text: str) -> str:
    """Add an apostrophe to a cell that a spreadsheet would take for a formula."""
    return re.sub(r"^(?='*[-+=@])", "'", text.strip())
