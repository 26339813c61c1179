"""Reads tables from other programs' files. A reader yields cells, and one shared step finds the tables in them."""

import re
from pathlib import Path
from typing import Any

from printgen.base import files, limits
from printgen.base.diagnostics import Diagnostic, Place, fault
from printgen.formats.entries import Entry
from printgen.formats.importers.notes.document import Notes, spreadsheet_notes, write_notes
from printgen.formats.importers.notes.front_matter import own_keys, split_front_matter, with_options
from printgen.formats.importers.notes.rolled_only import write_rolled
from printgen.formats.importers.readers.delimited import read_delimited, separator
from printgen.formats.importers.readers.json_reader import read_json
from printgen.formats.importers.readers.tabletops import read_commands, read_data
from printgen.formats.importers.readers.text import read_text
from printgen.formats.importers.readers.webpage import read_webpage
from printgen.formats.reading_options import ReadingOptions

_MARKDOWN, _DELIMITED = (".md", ".markdown", ".mdx"), (".csv", ".tsv", ".tab")
_LOOKS_LIKE_MARKDOWN = re.compile(r"(?m)^(?:[ |:]{0,9}-[-: ]*\|[-:| ]*$|#+ |\|.*\|$)")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_FOREIGN = {
    ".pdf": "copy the table's text into a .txt file",
    ".xls": "save it as XLSX",
    ".numbers": "export it as XLSX",
    ".docx": "save it as HTML",
    ".odt": "save it as HTML",
}


def import_file(path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Entry:
    """Return a format-1 document. What was found, inferred or left out is added to `found`."""
    file, suffix = str(path), path.suffix.lower()
    if suffix in _FOREIGN and files.read_bytes(path):
        raise fault("foreign", f"{suffix} files are not read", Place(str(path)), _FOREIGN[suffix])
    if suffix in _WORKBOOKS:
        from printgen.formats.importers.readers.spreadsheet import read_spreadsheet

        return write_notes(
            spreadsheet_notes(read_spreadsheet(files.read_bytes(path), file, found), file), choices, found
        )
    return _import_text(files.read_text(path, choices.encoding), path, choices, found)


def json_data(path: Path, choices: ReadingOptions) -> list[Any]:
    return read_json(files.read_text(path, choices.encoding), str(path))


def import_data(data: Any, path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Entry | None:
    """Do the same for JSON or YAML that has been read, if it holds a virtual tabletop's tables."""
    records = list(read_data(data, found))
    return write_rolled(records, str(path), choices, found) if records else None


def _import_text(text: str, path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Entry:
    """Choose a reader. A name such as `.txt` says little, so there the content decides."""
    file, suffix = str(path), path.suffix.lower()
    if suffix in (".json", ".db") or re.match(r'\s*(\{\s*"|\[\s*[{\[]\s*["{\[])', text):
        return write_rolled(read_data(read_json(text, file), found), file, choices, found)
    limits.LINES.check(text.count("\n"), Place(file))
    if re.search(r"(?mi)^ ?!import-table", text):
        return write_rolled(read_commands(text, file, found), file, choices, found)
    if suffix in (".html", ".htm", ".xhtml") or (
        suffix not in _MARKDOWN and re.match(r"(?i)\s*<(!doc|html|table)", text)
    ):
        return write_notes(Notes(read_webpage(text, file, found), Entry(Place(file))), choices, found)
    if suffix in _MARKDOWN or (suffix not in _DELIMITED and _LOOKS_LIKE_MARKDOWN.search(text)):
        return _import_markdown(text, file, choices, found)
    if (mark := _separator(text, suffix in _DELIMITED)) is not None:
        return write_notes(spreadsheet_notes(read_delimited(text, file, mark, found), file), choices, found)
    return write_rolled(read_text(text, file, found), file, choices, found)


def _import_markdown(text: str, file: str, choices: ReadingOptions, found: list[Diagnostic]) -> Entry:
    from printgen.formats.importers.readers.markdown import read_markdown

    front, body = split_front_matter(text, file, found)
    pieces, footnotes = read_markdown(body, Place(file, 1), found)
    return write_notes(Notes(pieces, own_keys(front, found), footnotes), with_options(front, choices, found), found)


def _separator(text: str, named_delimited: bool) -> str | None:
    """Return what parts the cells, which is empty if each line is one cell, or None if the text has no cells."""
    mark, numbered = separator(text)
    if (named_delimited and mark) or (numbered and mark != "\t") or (mark == "\t" and _all_tabbed(text)):
        return mark
    return "" if named_delimited and len(re.findall(r"(?m)^[0-9]", text)) * 2 < text.count("\n") else None


def _all_tabbed(text: str) -> bool:
    """Tell TSV from text pasted from a page, which has lines without tabs among its rows."""
    lines = [line for line in text[text.rfind("\n", 0, text.find("\t")) + 1 :].split("\n") if line.strip()]
    untabbed = any("\t" not in line for line in lines) or re.search(r"(?m)^[0-9]+ [^\t]*$", text[:200])
    return not untabbed or sum(line[0].isdigit() for line in lines) * 3 < sum("\t" in line for line in lines)
