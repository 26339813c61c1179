"""Tables for two dice that are read one after the other, written otherwise than as 11 to 66."""

import re
from dataclasses import replace
from itertools import product

from printgen.formats.importers.cells import BLANK, Cell, Cells, note
from printgen.formats.importers.finding.draft import Draft, Line
from printgen.formats.words import DITTO, span_of
from printgen.model.ranges import Range

_SIDES = (4, 6, 8)
_THROWS = [[f"{tens}{ones}" for tens, ones in product(range(1, side + 1), repeat=2)] for side in _SIDES]


def paired(rows: list[Cells]) -> list[Cells]:
    """Every throw of the two dice may be listed as `2-1` in the first column, or as `2` and `1` in the first two."""
    for width in (1, 2) if len(_THROWS[0]) <= len(rows) < 2 * len(_THROWS[-1]) and len(rows[0]) > 1 else ():
        throws, tens = {}, ""
        for at, row in enumerate(rows):
            tens = tens if width == 2 and row[0].text in ("", *DITTO) else row[0].text
            if match := re.fullmatch(r"([1-8])\W{1,3}([1-8])", tens if width == 1 else f"{tens} {row[1].text}"):
                throws[at] = match[1] + match[2]
        if list(throws.values()) in _THROWS:
            header, dice = min(throws) - 1, f"d{max(throws.values())}"
            throws |= {header: dice} if header >= 0 and rows[header][width - 1].text and rows[header][-1].text else {}
            return [
                [Cell(throws[at], row[width - 1].place), *row[width:], *[BLANK] * (width - 1)] if at in throws else row
                for at, row in enumerate(rows)
            ]
    return rows


def unfolded(draft: Draft) -> Draft:
    """A square with one die down its side and another along its top is a d66, or the like."""
    side = len(draft.headers)
    faces = [Range(face, face) for face in range(1, side + 1)]
    if side not in _SIDES or draft.spans != faces or list(map(span_of, draft.headers)) != faces:
        return draft
    lines = [
        Line(line.roll, [cell], [Range(tens * 10 + ones, tens * 10 + ones)])
        for tens, line in enumerate(draft.lines, 1)
        for ones, cell in enumerate(line.cells, 1)
    ]
    message = f"this square is read as a d{side}{side}: the first die picks the row, and the second the column"
    found = [*draft.found, note("square", message, draft.place)]
    return replace(draft, lines=lines, roll_header=f"d{side}{side}", headers=[""], found=found)
