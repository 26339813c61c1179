"""The rule set as plain JSON."""

from pathlib import Path

from printgen.base.jsonable import to_json
from printgen.documents.wording.rows import plain_text
from printgen.model.content import Content, Lookup, Picture, Prose, Section
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet


def export_json(ruleset: RuleSet) -> str:
    tables = [
        {
            "id": table.id,
            "title": plain(table.title),
            "dice": table.dice.text,
            "roll_heading": plain(table.roll_heading),
            "headings": [plain(heading) for heading in table.headings],
            "cells": [[plain(cell) for cell in row.cells] for row in table.rows if row.cells],
            "rows": [
                {
                    "lo": row.range.lo,
                    "hi": row.range.hi,
                    "title": plain(row.title),
                    "text": plain_text(ruleset, table, row),
                }
                for row in table.rows
            ],
        }
        for table in ruleset.tables
    ]
    notes = [
        {"title": plain(note.title), "text": plain(note.text), "columns": note.columns, "rows": note.rows}
        for note in (*ruleset.procedure, *ruleset.notes)
    ]
    healing = [
        {"id": item.id, "title": item.title, "time": item.time, "text": plain(item.text)} for item in ruleset.healing
    ]
    data = {
        "title": plain(ruleset.title),
        "tables": tables,
        "procedure": notes[: len(ruleset.procedure)],
        "notes": notes[len(ruleset.procedure) :],
        "healing": healing,
        "sections": [_content(section, ruleset) for section in ruleset.sections],
    }
    return to_json(data)


def _content(item: Content, ruleset: RuleSet) -> dict[str, object]:
    if isinstance(item, Section):
        inside = [_content(each, ruleset) for each in item.content]
        return {"type": "section", "title": plain(item.title), "content": inside}
    if isinstance(item, Prose):
        links = [{"text": text, "address": address} for text, address in item.links]
        return {"type": item.kind, "text": plain(item.text), "depth": item.depth, "marker": item.marker, "links": links}
    if isinstance(item, Picture):
        name = item.path.relative_to(Path(ruleset.place.file).parent.resolve()).as_posix()
        return {"type": "picture", "file": name, "description": plain(item.description)}
    if isinstance(item, Lookup):
        rows = [[plain(cell) for cell in row] for row in item.rows]
        return {"type": "reference", "columns": [plain(heading) for heading in item.columns], "rows": rows}
    return {"type": "rolled", "tables": item.tables}
