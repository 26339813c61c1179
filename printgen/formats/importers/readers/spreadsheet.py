"""XLSX and ODS."""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place
from printgen.formats.importers.cells import ABOVE, BLANK, Block, Cell, Grid, Heading, address, cell, note
from printgen.formats.importers.markup import from_typed
from printgen.formats.importers.readers.workbook_size import Merge, damaged, measure

_UNNAMED = re.compile(r"(sheet|tabelle|feuille|feuil|hoja|foglio|planilha|blad|arkusz|лист) ?[0-9]*", re.IGNORECASE)


def read_spreadsheet(data: bytes, file: str, found: list[Diagnostic]) -> Iterator[Block]:
    merges = measure(data, Place(file))
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        for about in book.sheets_metadata:
            if about.visible != SheetVisibleEnum.Visible:
                found.append(note("left-out", f"the hidden sheet {about.name} is left out", Place(file), "unhide it"))
            elif about.typ == SheetTypeEnum.WorkSheet:
                sheet = book.get_sheet_by_name(about.name)
                yield Heading("" if _UNNAMED.fullmatch(about.name) else about.name, 2)
                merged = sheet.merged_cell_ranges or merges.get(about.name, [])
                yield _grid(sheet.to_python(skip_empty_area=False), merged, file, about.name)
    except CalamineError as error:
        raise damaged(Place(file)) from error


def _grid(values: list[list[Any]], merged: list[Merge], file: str, sheet: str) -> Grid:
    limits.ROWS.check(sum(row.count("") < len(row) for row in values) - 1, Place(file))
    covered = 0
    for (top, left), (bottom, _) in merged:
        below = values[top + 1 : bottom + 1]
        limits.SHEET_CELLS.check(covered := covered + len(below), Place(file))
        for row in below:
            if left < len(row) and any(value != "" for value in row):
                row[left] = ABOVE
    return Grid(
        [
            [
                BLANK if value == "" else _cell(value, Place(file, None, f"{sheet}!{address(number, column)}"))
                for column, value in enumerate(row)
            ]
            if row.count("") < len(row)
            else []
            for number, row in enumerate(values)
        ]
    )


def _cell(value: object, place: Place) -> Cell:
    if isinstance(value, date | time | timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), place, dated=True)
    text = f"{value:.15g}" if isinstance(value, float) else str(value).upper() if isinstance(value, bool) else value
    return cell(from_typed(cell(str(text), place).text), place)
