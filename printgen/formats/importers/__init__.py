"""Reads tables from other programs' files. A reader yields cells, and one shared step finds the tables in them."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from printgen.base import files, limits
from printgen.base.diagnostics import Diagnostic, Place, fault
from printgen.formats.entries import Entry
from printgen.formats.importers.cells import Block
from printgen.formats.importers.finding.search import find_tables
from printgen.formats.importers.readers.delimited import read_delimited, separator
from printgen.formats.importers.readers.json_reader import read_json
from printgen.formats.importers.readers.tabletops import read_commands, read_data
from printgen.formats.importers.readers.text import read_text
from printgen.formats.importers.readers.webpage import read_webpage
from printgen.formats.importers.writer import write_document
from printgen.formats.reading_options import ReadingOptions

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_FOREIGN = {
    ".pdf": "copy the table's text into a .txt file",
    ".xls": "save it as XLSX",
    ".numbers": "export it as XLSX",
    ".docx": "save it as HTML",
    ".odt": "save it as HTML",
}
_SHAPE = "a table has rows such as `01-05  Stunned`, or two columns such as `Roll` and `Result`"


def import_file(path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Entry:
    """Return a format-1 document. What was found, inferred or left out is added to `found`."""
    suffix = path.suffix.lower()
    if suffix in _FOREIGN and files.read_bytes(path):
        raise fault("foreign", f"{suffix} files are not read", Place(str(path)), _FOREIGN[suffix])
    if suffix in _WORKBOOKS:
        from printgen.formats.importers.readers.spreadsheet import read_spreadsheet

        return _document(read_spreadsheet(files.read_bytes(path), str(path), found), path, choices, found)
    return _document(_blocks(files.read_text(path, choices.encoding), path, found), path, choices, found)


def json_data(path: Path, choices: ReadingOptions) -> list[Any]:
    return read_json(files.read_text(path, choices.encoding), str(path))


def import_data(data: Any, path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Entry | None:
    """Do the same for JSON or YAML that has been read, if it holds a virtual tabletop's tables."""
    records = list(read_data(data, found))
    return _document(records, path, choices, found) if records else None


def _document(blocks: Iterable[Block], path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Entry:
    title, drafts = find_tables(blocks, str(path), choices, found)
    if not drafts:
        raise fault("no-tables", "there is no table to roll on in this file", Place(str(path)), _SHAPE)
    only = drafts[0].title if len(drafts) == 1 and drafts[0].record else ""
    return write_document(only or title, drafts, str(path), choices, found)


def _blocks(text: str, path: Path, found: list[Diagnostic]) -> Iterable[Block]:
    """Choose a reader. A name such as `.txt` says little, so there the content decides."""
    file, suffix = str(path), path.suffix.lower()
    if suffix in (".json", ".db") or re.match(r'\s*(\{\s*"|\[\s*[{\[]\s*["{\[])', text):
        return read_data(read_json(text, file), found)
    limits.LINES.check(text.count("\n"), Place(file))
    if re.search(r"(?mi)^ ?!import-table", text):
        return read_commands(text, file, found)
    named_markdown, named_delimited = suffix in (".md", ".markdown", ".mdx"), suffix in (".csv", ".tsv", ".tab")
    if suffix in (".html", ".htm", ".xhtml") or (not named_markdown and re.match(r"(?i)\s*<(!doc|html|table)", text)):
        return read_webpage(text, file, found)
    if named_markdown or (not named_delimited and re.search(r"(?m)^(?:[ |:]{0,9}-[-: ]*\|[-:| ]*$|#+ |\|.*\|$)", text)):
        from printgen.formats.importers.readers.markdown import read_markdown

        return read_markdown(text, file, found)
    mark, numbered = separator(text)
    if (named_delimited and mark) or (numbered and mark != "\t") or (mark == "\t" and _all_tabbed(text)):
        return read_delimited(text, file, mark, found)
    if named_delimited and len(re.findall(r"(?m)^[0-9]", text)) * 2 < text.count("\n"):
        return read_delimited(text, file, "", found)
    return read_text(text, file, found)


def _all_tabbed(text: str) -> bool:
    """Tell TSV from text pasted from a page, which has lines without tabs among its rows."""
    lines = [line for line in text[text.rfind("\n", 0, text.find("\t")) + 1 :].split("\n") if line.strip()]
    untabbed = any("\t" not in line for line in lines) or re.search(r"(?m)^[0-9]+ [^\t]*$", text[:200])
    return not untabbed or sum(line[0].isdigit() for line in lines) * 3 < sum("\t" in line for line in lines)
