"""Checks that every word of a screen or a booklet reached its pages."""

from collections.abc import Sequence
from pathlib import Path

import pypdfium2

from printgen.base.diagnostics import Diagnostic, excerpt
from printgen.documents.wording.notes import printed
from printgen.documents.wording.rolls import range_text
from printgen.documents.wording.rows import row_lines
from printgen.model.ruleset import RuleSet, Table
from printgen.verify import text

_HINT = "if you use a theme of your own, it must print each part of a row, in order"


def verify_document(ruleset: RuleSet, tables: Sequence[Table], document: str, path: Path) -> list[Diagnostic]:
    shown = ""
    with pypdfium2.PdfDocument(path) as pdf:
        for page in pdf:
            shown += text.printed(page.get_textpage().get_text_bounded())
            page.close()
    faults, reached = [], 0
    for table in tables:
        for row in table.rows:
            # Rows come in order, though not on a booklet's folded sheets: look onward first, then everywhere.
            parts = [text.written(row.title), text.body(row_lines(ruleset, table, row, without=table.columns))]
            parts += [text.written(range_text(ruleset, table, row.range))]
            parts += [text.written(value) for effect, value in row.effects if effect in table.columns]
            nearby = shown[max(0, reached - 5000) : reached + 20_000]
            if not all(part in nearby or part in shown for part in parts):
                message = f"the row {row.name} of {table.title} did not reach the {document} whole"
                faults.append(Diagnostic("lost-text", message, row.place, _HINT))
            elif longest := max(parts, key=len):
                reached = max(shown.find(longest, reached), 0) or shown.find(longest)
    for note in printed(ruleset, (*ruleset.procedure, *ruleset.notes), tables, document):
        if not all(part in shown for part in text.note_parts(note)):
            message = f"`{excerpt(note.title or note.text)}` did not reach the {document} whole"
            faults.append(Diagnostic("lost-text", message, note.place, _HINT))
    return faults
