"""Reads tables from other programs' files. A reader yields cells, and one shared step finds the tables in them."""

import re
from pathlib import Path
from typing import Any

from printgen.base import files, limits
from printgen.base.diagnostics import Diagnostic, Place, fault
from printgen.formats.entries import Entry
from printgen.formats.importers.notes.document import Notes, spreadsheet_notes, write_notes
from printgen.formats.importers.notes.front_matter import own_keys, split_front_matter, with_options
from printgen.formats.importers.notes.pieces import Sheet
from printgen.formats.importers.notes.rolled_only import write_rolled
from printgen.formats.importers.readers import foreign
from printgen.formats.importers.readers.data import read_data
from printgen.formats.importers.readers.delimited import read_delimited, separator
from printgen.formats.importers.readers.json_reader import read_json
from printgen.formats.importers.readers.roll20 import read_commands
from printgen.formats.importers.readers.text import read_text
from printgen.formats.importers.readers.webpage import read_webpage
from printgen.formats.reading_options import ReadingOptions

_MARKDOWN, _DELIMITED = (".md", ".markdown", ".mdx"), (".csv", ".tsv", ".tab")
_LOOKS_LIKE_MARKDOWN = re.compile(r"(?m)^(?:[ |:]{0,9}-[-: ]*\|[-:| ]*$|#+ |\|.*\|$)")
_WORKBOOKS, _WORD = (".xlsx", ".xlsm", ".xltx", ".xls", ".ods"), (".docx", ".docm", ".dotx")


def is_binary(path: Path) -> bool:
    """Return whether the file's name says that it is not to be read as text."""
    return path.suffix.lower() in (*_WORKBOOKS, *_WORD, *foreign.REMEDIES)


def import_binary(path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Entry:
    """Return a format-1 document. What was found, inferred or left out is added to `found`."""
    file, suffix, data = str(path), path.suffix.lower(), files.read_bytes(path)
    if not data:
        raise fault("empty", "the file is empty", Place(file))
    if suffix in _WORKBOOKS:
        from printgen.formats.importers.readers.spreadsheet import read_spreadsheet

        return write_notes(spreadsheet_notes(read_spreadsheet(data, file, found), file), choices, found)
    if suffix in _WORD:
        from printgen.formats.importers.readers.word import read_word

        return write_notes(Notes(read_word(data, file, found), Entry(Place(file))), choices, found)
    raise foreign.refusal(suffix, file)


def import_data(data: Any, path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Entry | None:
    """Do the same for JSON or YAML that has been read, if it holds another program's tables."""
    file, read = str(path), read_data(data, choices)
    if not read.records and not read.pieces:
        return None
    found += read.report()
    if read.pieces:
        pieces = [*read.pieces, *map(Sheet, read.records)]
        document = write_notes(Notes(pieces, Entry(Place(file))), choices, found)
    else:
        document = write_rolled(read.records, file, choices, found)
    read.links.write(document, found)
    return document


def import_text(text: str, path: Path, choices: ReadingOptions, found: list[Diagnostic]) -> Entry:
    """Do the same for text. A name such as `.txt` says little, so there the content chooses the reader."""
    file, suffix = str(path), path.suffix.lower()
    foreign.check_text(text, file)
    if suffix in (".json", ".db") or re.match(r'\s*(\{\s*"|\[\s*[{\[]\s*["{\[])', text):
        if document := import_data(read_json(text, file), path, choices, found):
            return document
        raise foreign.unknown_json(file)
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
