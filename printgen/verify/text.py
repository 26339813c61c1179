"""Text reduced to what a reader would call the same."""

import re
import unicodedata
from collections.abc import Iterable

from printgen.documents.wording.rows import Line
from printgen.model.emphasis import plain
from printgen.model.ruleset import Note

# Spaces, invisible marks, the dot between effects, and hyphens that a PDF reader takes for a word's break.
_IGNORED = re.compile("[\\s\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff·\x00]+")
_DASHES = str.maketrans(dict.fromkeys("−–‐‑\x02\ufffe", "-"))


def printed(text: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFKC", _IGNORED.sub("", text))).translate(_DASHES).casefold()


def written(text: str) -> str:
    return printed(plain(text))


def body(lines: Iterable[Line]) -> str:
    parts = (
        part
        for line in lines
        for part in (line.lead, *(text for item in line.items for text in (item.lead, item.text)))
    )
    return "".join(map(written, parts))


def note_parts(note: Note) -> list[str]:
    cells = (cell for cells in (note.columns, *note.rows) for cell in cells)
    return [written(part) for part in (note.title, *note.text.split("\n"), *cells)]
