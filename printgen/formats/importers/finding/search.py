"""Finds every table among a file's blocks."""

from collections.abc import Iterable

from printgen.base import limits
from printgen.base.diagnostics import Place
from printgen.formats import words
from printgen.formats.importers.cells import Block, Cell, Grid, Heading, Record
from printgen.formats.importers.finding import dice
from printgen.formats.importers.finding.draft import Draft, Line, extent, overlaps
from printgen.formats.importers.finding.grids import read_grid
from printgen.formats.importers.finding.rolls import read_rolls
from printgen.formats.importers.finding.unnumbered import read_weights
from printgen.formats.reading_options import ReadingOptions


def find_drafts(blocks: Iterable[Block], file: str, choices: ReadingOptions) -> list[Draft]:
    """Return every table and list that could be rolled on."""
    drafts: list[Draft] = []
    above: list[str] = []
    heading, tally = Heading("", 0), limits.Tally()
    for block in blocks:
        if isinstance(block, Cell):
            above = [*above[-7:], block.text]
            continue
        if isinstance(block, Heading):
            heading, above = block, []
            continue
        fresh = read_grid(block, choices.header) if isinstance(block, Grid) else [_recorded(block)]
        for draft in (draft for draft in fresh if draft.lines):
            tally.add(limits.ROWS, len(draft.lines), Place(file))
            draft.heading, draft.section, draft.above = heading.text, heading, above + draft.above
            above = above if draft.key else []  # tables that a key tells apart share what stands above
            if not (drafts and _continues(drafts[-1], draft)):
                drafts.append(draft)
                limits.TABLES.check(len(drafts), Place(file))
        above = []
    return drafts


def _recorded(record: Record) -> Draft:
    draft = Draft(
        [Line(roll, rest) for roll, *rest in record.rows], record.kind, headers=["Title", "Text"], record=record
    )
    if record.kind == "weights":
        read_weights(draft)
    else:
        read_rolls(draft.lines, zero_is_zero=True)
    return draft


def _continues(first: Draft, second: Draft) -> bool:
    """Join a table's second half, from beside it or from the next page, to its first."""
    if first.record or second.record or first.key != second.key or not first.kind == second.kind == "ranges":
        return False
    alike = [text.lower() for text in first.headers] == [text.lower() for text in second.headers]
    same_header = alike and first.roll_header.lower() == second.roll_header.lower()
    if len(first.headers) != len(second.headers) or not (same_header or not any(second.headers)):
        return False
    end, start = first.lines[-1].spans, second.lines[0].spans
    next_up = bool(end and start) and words.follows(end[-1], start[0])
    unheralded = not second.above and second.heading == first.heading and second.caption in ("", first.caption)
    if not next_up and (not unheralded or overlaps(first.spans + second.spans) or _starts_a_table(first, second)):
        return False
    first.lines += second.lines
    first.found += second.found
    if not next_up:
        first.lines.sort(key=lambda line: line.spans[0].start if line.spans else 0)
    return True


def _starts_a_table(first: Draft, second: Draft) -> bool:
    return extent(first.spans)[1] < 10 and dice.usual(second) is not None
