"""Reads what `export` leaves beside a table for printgen alone: all that the other program's format cannot say."""

from dataclasses import replace

from printgen.formats.importers.cells import Record


def exported(record: Record, mark: object) -> Record:
    if not isinstance(mark, dict):
        return record
    keys = {key: value for key, value in mark.items() if isinstance(value, str)}
    rolls = mark["rolls"] if isinstance(mark.get("rolls"), dict) else {}
    return replace(
        record,
        rows=[[replace(roll, text=str(rolls.get(roll.text, roll.text))), *rest] for roll, *rest in record.rows],
        # Dice that someone has changed since the export stand as they are.
        dice=keys.get("dice", record.dice) if keys.get("formula") == record.dice else record.dice,
        verbatim=True,
        keys={key: keys[key] for key in ("id", "gaps", "clamp") if key in keys},
    )
