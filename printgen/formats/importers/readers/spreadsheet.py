"""XLSX, XLS and ODS, with each cell as the spreadsheet shows it."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta
from io import BytesIO
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place
from printgen.formats.importers.cells import ABOVE, BLANK, Block, Cell, Cells, Grid, Heading, address, cell, note
from printgen.formats.importers.markup import from_typed
from printgen.formats.importers.readers.number_format import formatted, general
from printgen.formats.importers.readers.ods_details import ods_details
from printgen.formats.importers.readers.remarks import Remarks
from printgen.formats.importers.readers.workbook_size import check_size, damaged
from printgen.formats.importers.readers.worksheet import NO_VALUE, Position, Worksheet
from printgen.formats.importers.readers.xlsx_details import xlsx_details

_BARE_NUMBER = re.compile(r"[0-9.,' ]+%?")
_UNNAMED = re.compile(r"(sheet|tabelle|feuille|feuil|hoja|foglio|planilha|blad|arkusz|лист) ?[0-9]*", re.IGNORECASE)


def read_spreadsheet(data: bytes, file: str, found: list[Diagnostic]) -> Iterator[Block]:
    if data.startswith(b"PK"):
        sheets = _read_zipped(data, Place(file))
    else:
        from printgen.formats.importers.readers.xls import read_xls

        sheets = read_xls(data, Place(file))
    remarks = Remarks()
    for sheet in sheets:
        if sheet.hidden:
            found.append(note("left-out", f"the hidden sheet {sheet.name} is left out", Place(file), "unhide it"))
        else:
            yield Heading("" if _UNNAMED.fullmatch(sheet.name) else sheet.name, 2)
            yield _SheetReader(sheet, file, remarks).grid()
    found += remarks.report()


def _read_zipped(data: bytes, place: Place) -> list[Worksheet]:
    check_size(data, place)
    try:
        with ZipFile(BytesIO(data)) as archive:
            details = ods_details if "content.xml" in archive.namelist() else xlsx_details
            detailed = {sheet.name: sheet for sheet in details(archive)}
        book, sheets = CalamineWorkbook.from_filelike(BytesIO(data)), []
        for about in book.sheets_metadata:
            sheets.append(sheet := detailed.get(about.name, Worksheet(about.name)))
            sheet.hidden = about.visible != SheetVisibleEnum.Visible
            if about.typ == SheetTypeEnum.WorkSheet and not sheet.hidden:
                source = book.get_sheet_by_name(about.name)
                sheet.values = source.to_python(skip_empty_area=False)
                sheet.merges += source.merged_cell_ranges or []
    except (CalamineError, BadZipFile, ParseError, zlib.error, ValueError, LookupError, RuntimeError) as error:
        raise damaged(place) from error
    return sheets


class _SheetReader:
    def __init__(self, sheet: Worksheet, file: str, remarks: Remarks) -> None:
        self._sheet, self._file, self._remarks = sheet, file, remarks

    def grid(self) -> Grid:
        values = self._sheet.values
        limits.ROWS.check(sum(row.count("") < len(row) for row in values) - 1, Place(self._file))
        self._fill_merged()
        rows = [
            [BLANK if value == "" else self._cell(value, (number, column)) for column, value in enumerate(row)]
            if row.count("") < len(row)
            else []
            for number, row in enumerate(values)
        ]
        self._report_hidden(rows)
        for position, kind, words in self._sheet.unread:
            say = self._remarks.warn if kind == NO_VALUE else self._remarks.note
            hint = "mend it in a spreadsheet program, and save the file" if kind == NO_VALUE else ""
            say("left-out", f"left out, as {kind}", words, self._place(position), hint)
        return Grid(rows)

    def _place(self, position: Position | None) -> Place:
        return Place(self._file, None, f"{self._sheet.name}!{address(*position)}" if position else self._sheet.name)

    def _fill_merged(self) -> None:
        covered = 0
        for (top, left), (bottom, _) in self._sheet.merges:
            below = self._sheet.values[top + 1 : bottom + 1]
            limits.SHEET_CELLS.check(covered := covered + len(below), Place(self._file))
            for number, row in enumerate(below, top + 1):
                if left < len(row) and any(value != "" for value in row):
                    if row[left] not in ("", ABOVE):
                        reason = "left out, as a merged cell covers it"
                        self._remarks.note("left-out", reason, str(row[left]), self._place((number, left)))
                    row[left] = ABOVE

    def _cell(self, value: object, position: Position) -> Cell:
        place = self._place(position)
        if isinstance(value, date | time | timedelta):
            return Cell(str(value).removesuffix(" 00:00:00"), place, dated=True)
        if isinstance(value, bool):
            return Cell(str(value).upper(), place)
        if isinstance(value, int | float):
            return self._number(value, position, place)
        return cell(from_typed(cell(str(value), place).text), place)

    def _number(self, value: float, position: Position, place: Place) -> Cell:
        code = self._sheet.formats.get(position) or "General"
        shown = self._sheet.shown.get(position) or formatted(value, code)
        if shown is None:
            self._remarks.note("format", "read as a plain number, as its format is not understood", code, place)
            return Cell(general(value), place)
        made = cell(shown, place)
        if value and not made.text:
            self._remarks.note("left-out", "left out, as its format hides it", general(value), place)
        if not _BARE_NUMBER.fullmatch(made.text):
            return made
        held = f"{general(value * 100)}%" if "%" in made.text else general(value)
        return made if made.text.lstrip("0") == held.lstrip("0") else replace(made, held=held)

    def _report_hidden(self, rows: list[Cells]) -> None:
        """Warn of hidden rows and columns. They are read, since leaving them out would change the odds."""
        width = max(map(len, rows), default=0)
        for number in _within(self._sheet.hidden_rows, len(rows)):
            self._warn_hidden("row", rows[number])
        for column in _within(self._sheet.hidden_columns, width):
            self._warn_hidden("column", [row[column] for row in rows if row])

    def _warn_hidden(self, what: str, cells: Cells) -> None:
        if used := [each for each in cells if each.text]:
            words, reason = " ".join(each.text for each in used[:20]), f"this {what} is hidden, but is read"
            self._remarks.warn("hidden", reason, words, used[0].place, "delete it if it is not to print")


def _within(spans: list[range], count: int) -> Iterator[int]:
    """Yield each number below `count` that a span holds, once."""
    done = 0
    for span in sorted(spans, key=lambda span: span.start):
        yield from range(max(span.start, done), min(span.stop, count))
        done = max(done, span.stop)
