"""What calamine does not give of an ODS file: numbers as shown, merged and hidden cells, and what floats above them."""

from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from printgen.formats.importers.readers.worksheet import COMMENT, DRAWING, NO_VALUE, Position, Worksheet

_TABLE, _OFFICE, _TEXT, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "office", "text", "drawing")
)


def ods_details(archive: ZipFile) -> Iterator[Worksheet]:
    """Yield the sheets without their values."""
    for table in fromstring(archive.read("content.xml")).iterfind(f"*/{_OFFICE}spreadsheet/{_TABLE}table"):
        sheet = Worksheet(table.get(f"{_TABLE}name", ""))
        columns = _repeated(table.iter(f"{_TABLE}table-column"), "columns")
        sheet.hidden_columns = [numbers for column, numbers in columns if _is_hidden(column)]
        for row, numbers in _repeated(table.iter(f"{_TABLE}table-row"), "rows"):
            if _is_hidden(row):
                sheet.hidden_rows.append(numbers)
            for cell, across in _repeated(iter(row), "columns"):
                _read_cell(cell, numbers, across, sheet)
        sheet.unread += [(None, DRAWING, _label(shape)) for shape in table.iterfind(f"{_TABLE}shapes/*")]
        yield sheet


def _repeated(elements: Iterator[Element], axis: str) -> Iterator[tuple[Element, range]]:
    """Yield each element with the rows or the columns that it stands for."""
    start = 0
    for element in elements:
        end = start + abs(int(element.get(f"{_TABLE}number-{axis}-repeated", 1)))
        yield element, range(start, end)
        start = end


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _read_cell(cell: Element, rows: range, columns: range, sheet: Worksheet) -> None:
    position: Position = rows.start, columns.start
    if (spanned := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
        sheet.merges.append((position, (rows.start + spanned - 1, columns.start)))
    shown = " ".join(_words(paragraph) for paragraph in cell.iterfind(f"{_TEXT}p"))
    if shown.strip("#") and f"{_OFFICE}value" in cell.attrib:  # a column that is too narrow shows ###
        sheet.shown.update(dict.fromkeys(product(rows, columns), shown))
    elif f"{_TABLE}formula" in cell.attrib and f"{_OFFICE}value-type" not in cell.attrib and not len(cell):
        sheet.unread.append((position, NO_VALUE, cell.attrib[f"{_TABLE}formula"]))
    for child in cell:
        if child.tag == f"{_OFFICE}annotation":
            sheet.unread.append((position, COMMENT, " ".join(map(_words, child.iterfind(f"{_TEXT}p")))))
        elif child.tag.startswith(_DRAW):
            sheet.unread.append((position, DRAWING, _label(child)))


def _words(element: Element) -> str:
    inner = ((" " if child.tag == f"{_TEXT}s" else _words(child)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inner)


def _label(shape: Element) -> str:
    return " ".join(shape.itertext()).strip() or shape.get(f"{_DRAW}name", "")
