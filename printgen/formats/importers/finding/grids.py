"""The tables in one grid, whether stacked, side by side or on their side."""

from collections.abc import Iterator
from dataclasses import replace

from printgen.base import limits
from printgen.base.diagnostics import excerpt
from printgen.formats.importers.cells import BLANK, Cells, Grid, filled, note, warning
from printgen.formats.importers.finding.columns import find_panes
from printgen.formats.importers.finding.digits import paired, unfolded
from printgen.formats.importers.finding.draft import Draft, overlaps
from printgen.formats.importers.finding.rolls import is_damaged
from printgen.formats.importers.finding.stacks import read_pane
from printgen.formats.importers.finding.unnumbered import read_unnumbered
from printgen.formats.words import TOTAL, names_roll, span_of
from printgen.model.ranges import Range


def read_grid(grid: Grid, header: bool | None) -> list[Draft]:
    # One empty row says as much as many.
    rows = [row for before, row in zip([[], *grid.rows], grid.rows, strict=False) if filled(row) or filled(before)]
    if not rows:
        return []
    total = _total(rows)
    width, place = max(map(len, rows)), filled(rows[0])[0].place
    limits.COLUMNS.check(width, place)
    limits.SHEET_CELLS.check(width * len(rows), place)
    known = False if grid.listed else header if header is not None else grid.headed or None
    drafts: list[Draft] = []
    above: list[str] = []
    for section in _sections([row + [BLANK] * (width - len(row)) for row in rows]):
        found = _numbered(paired(section)) or _sideways(section) or read_unnumbered(section, known)
        if found:
            found[0].above[:0], above = above, []
        else:
            above += [" ".join(cell.text for cell in filled(row)) for row in section if filled(row)]
        drafts += found
    for draft in drafts[-1:] if total else ():
        draft.found.append(
            note("left-out", f"the row `{total[0].text}` is taken for a sum, and left out", total[0].place)
        )
    titled = grid.headed and len(filled(rows[0])) == 1 and drafts and rows[0][0].text in drafts[0].above[:1]
    caption = grid.caption or (rows[0][0].text if titled and len(drafts) == 1 else "")
    return [replace(draft, caption=caption, listed=grid.listed) for draft in drafts]


def _total(rows: list[Cells]) -> Cells:
    """Remove and return a last row that only adds up the others."""
    at = len(rows) - (1 if filled(rows[-1]) else 2)
    cells = filled(rows[at])
    sums = at > 1 and len(cells) > 1 and not any(any(map(str.isalpha, cell.text)) for cell in cells[1:])
    return filled(rows.pop(at)) if sums and cells[0].text.lower().rstrip(":") in TOTAL else []


def _numbered(rows: list[Cells]) -> list[Draft]:
    panes, apart = find_panes(rows)
    drafts = [unfolded(draft) for pane in panes for draft in read_pane(pane)]
    for draft in drafts:
        if draft.key and not draft.above:
            draft.above = list(drafts[0].above)
    if drafts and apart:
        message = f"`{excerpt(apart[0].text)}` and the cells near it stand apart from the table, and are no part of it"
        drafts[0].found.append(warning("left-out", message, apart[0].place, "if they belong, delete the empty column"))
    return drafts


def _sideways(rows: list[Cells]) -> list[Draft]:
    rows = [row for row in rows if filled(row)]
    if len(rows) > limits.COLUMNS.most:
        return []
    above = [filled(rows.pop(0))[0].text] if len(rows) > 2 and len(filled(rows[0])) == 1 else []
    drafts = _numbered([list(column) for column in zip(*rows, strict=True)])
    faulty = any(overlaps(draft.spans) or len(draft.spans) < len(draft.lines) for draft in drafts)
    if faulty or not any(len(draft.lines) > 2 for draft in drafts):
        return []
    return [replace(draft, sideways=True, above=above + draft.above) for draft in drafts]


def _first_number(row: Cells) -> tuple[int, Range | None] | None:
    cells = ((at, cell) for at, cell in enumerate(row) if cell.text)
    return next(((at, span_of(cell.text)) for at, cell in cells if span_of(cell.text) or is_damaged(cell)), None)


def _sections(rows: list[Cells]) -> Iterator[list[Cells]]:
    """Cut before each title or header that stands between numbered rows, since other columns may follow."""
    start, last = 0, None
    numbered = [(at, number) for at, row in enumerate(rows) if (number := _first_number(row))]
    for at, number in [*numbered, (len(rows), None)]:
        if last and not _carries_on(last[1], number):
            between = range(last[0] + 1, at)
            cuts = (n for n in between if filled(rows[n]) and not filled(rows[n - 1]))
            cut = next(cuts, None) or (last[0] + 1 if number and any(_is_header(rows[n]) for n in between) else None)
            if cut and (number or sum(len(filled(row)) > 1 for row in rows[cut:]) > 1):
                yield rows[start:cut]
                start = cut
        last = (at, number) if number else None
    yield rows[start:]


def _carries_on(before: tuple[int, Range | None], after: tuple[int, Range | None] | None) -> bool:
    if after is None or before[0] != after[0]:
        return False
    return before[1] is None or after[1] is None or before[1].start < after[1].start


def _is_header(row: Cells) -> bool:
    return len(filled(row)) > 1 and any(names_roll(cell.text) and len(cell.text) < 12 for cell in row)
