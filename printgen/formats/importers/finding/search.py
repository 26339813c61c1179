"""Finds every table among a file's blocks, and chooses those that are rolled on."""

from collections.abc import Iterable

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place, excerpt
from printgen.formats.importers import words
from printgen.formats.importers.cells import Block, Cell, Grid, Heading, Record, note, warning
from printgen.formats.importers.finding import dice
from printgen.formats.importers.finding.draft import Draft, Line, extent, overlaps
from printgen.formats.importers.finding.grids import read_grid
from printgen.formats.importers.finding.rolls import read_rolls
from printgen.formats.importers.finding.titles import file_title, name_tables
from printgen.formats.importers.finding.unnumbered import read_weights
from printgen.formats.reading_options import ReadingOptions

_ROLLED, _NUMBERED, _UNNUMBERED, _NUMBERED_LIST, _LIST = 4, 3, 2, 1, 0


def find_tables(
    blocks: Iterable[Block], file: str, choices: ReadingOptions, found: list[Diagnostic]
) -> tuple[str, list[Draft]]:
    """Return the file's title, and its tables."""
    drafts: list[Draft] = []
    headings: list[Heading] = []
    above: list[str] = []
    heading, rows = "", 0
    for block in blocks:
        if isinstance(block, Heading):
            headings.append(block)
            heading, above = block.text if block.level else heading, []
        elif isinstance(block, Cell):
            above = [*above[-7:], block.text]
        else:
            if isinstance(block, Record):
                rows += len(block.rows)
                limits.ROWS.check(rows, Place(file))
            fresh = read_grid(block, choices.header) if isinstance(block, Grid) else [_recorded(block)]
            for draft in (draft for draft in fresh if draft.lines):
                draft.heading, draft.above = heading, above + draft.above
                above = above if draft.key else []  # tables that a key tells apart share what stands above
                if not (drafts and _continues(drafts[-1], draft)):
                    drafts.append(draft)
                    limits.TABLES.check(len(drafts), Place(file))
            above = []
    limits.ROWS.check(sum(len(draft.lines) for draft in drafts), Place(file))
    ranks = [_rank(draft) for draft in drafts]
    least = min(max(ranks, default=0), _NUMBERED_LIST if choices.every_table else _ROLLED)
    chosen = [draft for draft, rank in zip(drafts, ranks, strict=True) if rank >= least]
    title = file_title(headings, file)
    name_tables(chosen, title)
    if left := [draft for draft, rank in zip(drafts, ranks, strict=True) if _NUMBERED_LIST <= rank < least]:
        name_tables(left, "")
        names = ", ".join(excerpt(draft.title, 30) for draft in left[:12]) + (", ..." if len(left) > 12 else "")
        message = f"left out, as nothing says that dice are rolled on them: {names}"
        found.append(note("left-out", message, left[0].place, "give --every-table to read these too"))
    if chosen and len(drafts) > 1 and least < _ROLLED and not choices.every_table and not choices.dice:
        message = "nothing in the file says which tables are rolled on, so the likeliest are read"
        found.append(warning("unrolled", message, chosen[0].place))
    return title, chosen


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


def _rank(draft: Draft) -> int:
    """Rate how sure it is that this is a table to roll on."""
    header = draft.roll_header
    if draft.record or (not words.says(header, words.NOT_A_ROLL) and dice.stated(draft)) or words.dice_in(header):
        return _ROLLED
    if draft.listed:
        return _NUMBERED_LIST if draft.kind == "ranges" else _LIST
    if draft.kind != "ranges":
        return (
            _UNNUMBERED if draft.kind == "list" else _NUMBERED if words.only(header, frozenset({"weight"})) else _ROLLED
        )
    fits = dice.usual(draft) is not None
    if words.names_roll(header):
        return _ROLLED if fits or not draft.sideways else _NUMBERED
    ranged = any(span.lo != span.hi for span in draft.spans)
    if words.only(header, words.NUMBER) and not draft.sideways:
        if header and not ranged:  # steps and lists are numbered too
            return _ROLLED if fits and len(draft.lines) > 3 else _NUMBERED
        return _ROLLED if fits or all(span.hi is not None for span in draft.spans) else _NUMBERED
    return (
        _ROLLED
        if fits and ranged and extent(draft.spans)[1] > 4 and not words.says(header, words.NOT_A_ROLL)
        else _NUMBERED
    )
