"""The tables of virtual tabletops: Foundry's RollTables, and Roll20's as JSON or as chat commands."""

import re
from collections.abc import Iterator
from typing import Any

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place, fault
from printgen.formats.entries import Entry
from printgen.formats.importers.cells import BLANK, Cell, Cells, Record, cell, exact, joined, note, warning
from printgen.formats.importers.markup import from_html, from_typed, unlinked
from printgen.formats.importers.readers.marks import exported
from printgen.model.emphasis import literal

_ESCAPES = {"[TABLEEXPORT:ESCAPE]": " --", "<%%91%%>": "[", "<%%93%%>": "]", "<%%-%%>": "--"}


def read_data(data: Any, found: list[Diagnostic]) -> Iterator[Record]:
    """The tables anywhere in JSON or YAML."""
    if isinstance(data, Entry) and data.get("results") and isinstance(data["results"], list):
        yield _foundry(data, found)
    elif isinstance(data, Entry) and (items := _roll20_items(data)):
        rows = [_weighted(_text(item, "name"), _text(item, "weight"), item.place, found) for item in items]
        yield Record(_text(data, "name"), data.place, rows, "weights")
    elif isinstance(data, Entry) and (listed := _objects(data.get("rows"))) and "lo" in listed[0]:
        yield Record(
            _text(data, "title"), data.place, list(map(_own_row, listed)), "ranges", _text(data, "dice"), "", True
        )
    elif isinstance(data, Entry | list):
        for value in data.values() if isinstance(data, Entry) else data:
            yield from read_data(value, found)


def read_commands(text: str, file: str, found: list[Diagnostic]) -> Iterator[Record]:
    """What Roll20's TableExport script writes."""
    tables: dict[str, Record] = {}
    limits.ROWS.check(text.count("!import-table-item"), Place(file))
    for number, line in enumerate(text.split("\n"), 1):
        place = Place(file, number)
        command, *fields = re.split(r" --", cell(line, place).text)
        if command.lower() not in ("!import-table", "!import-table-item") or not fields:
            if command:
                found.append(warning("left-out", "this line is no `!import-table` command, and is left out", place))
            continue
        table = tables.setdefault(fields[0].lower(), Record(fields[0], place, [], "weights"))
        if command.lower().endswith("item"):
            item, weight = [*fields, "", ""][1:3]
            for escape, meaning in _ESCAPES.items():
                item = item.replace(escape, meaning)
            table.rows.append(_weighted(item, weight, place, found))
    yield from (table for table in tables.values() if table.rows)


def _text(entry: Entry, *keys: str) -> str:
    empty = ("", "null", "~") if entry.place.file.lower().endswith((".yml", ".yaml")) else ("",)
    text = next((value for key in keys if isinstance(value := entry.get(key), str) and value not in empty), "")
    return exact(text, entry.place).text


def _objects(value: object) -> list[Entry]:
    items = list(value.values()) if isinstance(value, Entry) else value if isinstance(value, list) else []
    return items if all(isinstance(item, Entry) for item in items) else []


def _roll20_items(data: Entry) -> list[Entry]:
    items = _objects(data.get("items") or data.get("tableitems"))
    return items if "showplayers" in data or any("weight" in item for item in items) else []


def _weighted(text: str, weight: str, place: Place, found: list[Diagnostic]) -> Cells:
    if not re.fullmatch(r"0*[1-9][0-9]*", weight):
        if weight:
            found.append(warning("bad-weight", f"the weight `{weight}` is read as 1, as Roll20 reads it", place))
        weight = "1"
    return [Cell(weight, place), BLANK, cell(from_typed(text), place)]


def _own_row(row: Entry) -> Cells:
    start, end = Cell(_text(row, "lo") or "up to", row.place), Cell(_text(row, "hi") or "or more", row.place)
    return [joined(start, end), *(Cell(literal(_text(row, key)), row.place) for key in ("title", "text"))]


def _foundry(table: Entry, found: list[Diagnostic]) -> Record:
    limits.ROWS.check(len(table["results"]), table.place)
    results = [item if isinstance(item, Entry) else Entry(table.place, text=item) for item in table["results"]]
    title, flags = _text(table, "name"), table.get("flags")
    mark = flags.get("printgen") if isinstance(flags, Entry) else None
    ranged = any("range" in item or "rangeL" in item for item in results)
    rows = [
        [_range(item) if ranged else Cell(_text(item, "weight") or "1", item.place), *_result(item, bool(mark))]
        for item in results
    ]
    if ranged and (odd := _misweighed(results)):
        message = f"in {title}, weights disagree with the ranges. The ranges are used, as Foundry uses them"
        found.append(note("weights", message, odd))
    text = cell(unlinked(from_html(_text(table, "description"))), table.place).text
    kind: Any = "ranges" if ranged else "weights"
    return exported(Record(literal(title), table.place, rows, kind, _text(table, "formula"), text), mark)


def _ends(result: Entry) -> list[str]:
    ends = result.get("range") or [result.get("rangeL"), result.get("rangeH")]
    if not isinstance(ends, list) or len(ends) != 2 or not all(end and isinstance(end, str) for end in ends):
        raise fault("bad-range", "this result has no range of two numbers", result.place, 'write `"range": [1, 4]`')
    return [end.removesuffix(".0") for end in ends]


def _range(result: Entry) -> Cell:
    return joined(*(exact(end, result.place) for end in _ends(result)))


def _misweighed(results: list[Entry]) -> Place | None:
    for result in results:
        if re.fullmatch(
            r"(-?[0-9]{1,12} ){3}", "".join(f"{end} " for end in [*_ends(result), _text(result, "weight")])
        ):
            lo, hi = map(int, _ends(result))
            if int(result["weight"]) != hi - lo + 1:
                return result.place
    return None


def _result(result: Entry, verbatim: bool) -> Cells:
    """Up to version 12 a result has `text`; from 13, `name` and `description`."""
    name, html, place = _text(result, "name"), _text(result, "description", "text"), result.place
    if not verbatim:
        text = from_html(html.replace("\n", " ")) if "<" in html or "&" in html else html
        return [cell(from_typed(name), place), cell(unlinked(text), place)]
    if titled := re.match(r"<strong>(.*?)</strong>", html):
        return [exact(from_html(titled[1]), place), exact(from_html(html[titled.end() :]), place)]
    return [exact(literal(name), place), exact(from_html(html), place)]
