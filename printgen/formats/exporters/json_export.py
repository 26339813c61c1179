"""The rule set as plain JSON."""

from printgen.base.jsonable import to_json
from printgen.documents.wording.rows import plain_text
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet


def export_json(ruleset: RuleSet) -> str:
    tables = [
        {
            "id": table.id,
            "title": plain(table.title),
            "dice": table.dice.text,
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
    }
    return to_json(data)
