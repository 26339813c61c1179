"""Reads down a pane: its headers, its rows, and where one table ends and the next begins."""

import unicodedata
from dataclasses import replace

from printgen.base.diagnostics import excerpt
from printgen.formats import words
from printgen.formats.importers.cells import ABOVE, Cell, Cells, filled, note, warning
from printgen.formats.importers.finding.columns import Pane
from printgen.formats.importers.finding.draft import LOW, Draft, Line, extent, overlaps
from printgen.formats.importers.finding.rolls import is_damaged, read_rolls
from printgen.formats.words import follows, names_roll, span_of


def read_pane(pane: Pane) -> list[Draft]:
    rows = pane.rows
    if pane.key:  # a result that this column has no roll for belongs to the other columns
        top = next(at for at, row in enumerate(rows) if row[0].text == pane.key) + 1
        rows = rows[:top] + [row for row in rows[top:] if row[0].text.lower() not in {"", *words.NOTHING}]
    lines = {at: Line(row[0], row[1:]) for at, row in enumerate(rows) if span_of(row[0].text) or is_damaged(row[0])}
    if not lines:
        return []
    read_rolls(list(lines.values()))
    drafts: list[Draft] = []
    done = 0
    for at, line in lines.items():
        between, done = rows[done:at], at + 1
        if drafts and not _parts(drafts[-1], between, line):
            _absorb(drafts[-1], between, inside=True)
            drafts[-1].lines.append(line)
        else:
            taken = _absorb(drafts[-1], between, inside=False) if drafts else 0
            drafts.append(_begin(between[taken:], line, drafts[-1] if drafts else None))
    rest = rows[done:]
    _leave_out(drafts[-1], rest[_absorb(drafts[-1], rest, inside=False, last=True) :])
    return [_with_dice(piece) for draft in drafts for piece in keyed(draft) or _restarted(draft, pane.key)]


def _with_dice(draft: Draft) -> Draft:
    """A column that repeats the table's dice is no part of the results."""
    for at, header in enumerate(draft.headers if len(draft.headers) > 1 else ()):
        texts = {line.cells[at].text for line in draft.lines} - {""}
        if header.lower() in ("dice", "die", "formula") and len(texts) == 1 and words.dice_in(dice := texts.pop()):
            return replace(_without(draft, at, draft.lines), roll_header=dice)
    return draft


def _parts(draft: Draft, between: list[Cells], line: Line) -> bool:
    """Return whether another table starts after the rows in between."""
    written, before = [row for row in between if filled(row)], draft.lines[-1].spans
    if not written or not before or not line.spans:
        return False
    if line.spans[0].start <= before[0].start and line.spans[0].start <= max(
        next(each.spans[0].start for each in draft.lines if each.spans), LOW
    ):
        return True
    header = written[-1][0].text
    return names_roll(header) and header.lower() != draft.roll_header.lower() and not follows(before[0], line.spans[0])


def _begin(rows: list[Cells], line: Line, previous: Draft | None) -> Draft:
    draft, rows = Draft([line], headers=[""] * len(line.cells)), [row for row in rows if filled(row)]
    named = [at for at, row in enumerate(rows) if _heads_rolls(row)]
    if named:
        rows, (header, *below) = rows[: named[-1]], rows[named[-1] :]
        while below and (
            not below[0][0].text or any(cell.text == ABOVE for cell in below[0])
        ):  # a header of several rows
            header = [_continued(upper, lower) for upper, lower in zip(header, below.pop(0), strict=True)]
        draft.roll_header, *draft.headers = (cell.text for cell in header)
        draft.lines = [Line(row[0], row[1:]) for row in below if len(filled(row)) > 1]
        read_rolls(draft.lines)
        draft.lines.append(line)
        _leave_out(draft, [row for row in below if len(filled(row)) == 1])
    elif rows and (len(filled(rows[-1])) > 1 or (not rows[-1][0].text and (len(rows) > 1 or not previous))):
        header = rows.pop()
        if rows and any(cell.text == ABOVE for cell in header):
            header = [_continued(upper, lower) for upper, lower in zip(rows.pop(), header, strict=True)]
        draft.roll_header, *draft.headers = (cell.text for cell in header)
    elif previous:
        draft.headers = previous.headers
        draft.roll_header = "roll" if words.dice_in(previous.roll_header) else previous.roll_header
    draft.above = [" ".join(cell.text for cell in filled(row)) for row in rows]
    return draft


def _heads_rolls(row: Cells) -> bool:
    """Alone in its row, `d20 Fumbles` is a title, and `d20` a header."""
    return names_roll(row[0].text) and (len(filled(row)) > 1 or words.only(row[0].text, words.ROLL | {"d", "w", "k"}))


def _absorb(draft: Draft, rows: list[Cells], inside: bool, last: bool = False) -> int:
    """Take the rows without a roll that belong to the table, and say how many they were."""
    for taken, row in enumerate(rows):
        roll, cells = row[0], filled(row[1:])
        continues = bool(cells) and (not roll.text or roll.text in words.DITTO)
        meant = bool(cells) and not names_roll(roll.text) and any(map(str.isdigit, roll.text))
        if not inside and not (
            meant or (continues and (last or roll.text or taken + 1 < len(rows) or cells[0].text[-1] == "."))
        ):
            return taken
        if [cell.text.lower() for cell in row] == [text.lower() for text in (draft.roll_header, *draft.headers)]:
            continue
        if continues:
            line = draft.lines[-1]
            line.cells = [_continued(*pair) for pair in zip(line.cells, row[1:], strict=True)]
            message = f"this row has no roll, so it is joined to the row for {line.roll.text}"
            line.found.append(
                warning("joined", message, cells[0].place, "if it is a result of its own, give it a roll")
            )
        elif cells:
            draft.lines.append(Line(roll, row[1:]))
            read_rolls(draft.lines[-1:])
        else:
            _leave_out(draft, [row])
    return len(rows)


def _continued(cell: Cell, more: Cell) -> Cell:
    if not more.text or more.text in words.DITTO:
        return cell
    return Cell(f"{cell.text} {more.text}".strip(), cell.place if cell.text else more.place)


def _leave_out(draft: Draft, rows: list[Cells]) -> None:
    if written := [cells for row in rows if (cells := filled(row))]:
        first, more = written[0], f" and the {len(written) - 1} after it have" if len(written) > 1 else " has"
        message = f"the row `{excerpt(' '.join(cell.text for cell in first))}`{more} no roll: not part of the table"
        say = warning if any(len(cells) > 1 for cells in written) else note
        draft.found.append(say("left-out", message, first[0].place))


def keyed(draft: Draft) -> list[Draft]:
    """Return the tables that a key column tells apart, if there is one. An empty key repeats the one above."""
    clashes = overlaps(draft.spans)
    for at, header in enumerate(draft.headers if len(draft.headers) > 1 else ()):
        named = words.says(header, words.TABLE) and words.only(header, words.TABLE | words.TITLE | words.NUMBER)
        if not named and not clashes:
            continue
        groups: dict[str, list[Line]] = {}
        key, names = "", dict[str, str]()
        for line in draft.lines:
            key = key if line.cells[at].text in {"", *words.DITTO} else line.cells[at].text
            name = names.setdefault(unicodedata.normalize("NFKC", key).casefold().rstrip("."), key)
            groups.setdefault(name, []).append(line)
        if named or _are_tables(list(groups.values()), clashes):
            return [replace(_without(draft, at, lines), key=key) for key, lines in groups.items()]
    return []


def _without(draft: Draft, at: int, lines: list[Line]) -> Draft:
    lines = [replace(line, cells=line.cells[:at] + line.cells[at + 1 :]) for line in lines]
    return replace(draft, headers=draft.headers[:at] + draft.headers[at + 1 :], lines=lines)


def _are_tables(groups: list[list[Line]], clashes: int) -> bool:
    spans = [[span for line in lines for span in line.spans] for lines in groups]
    if len(groups) < 2 or any(len(each) < 2 and not (each and each[0].lo != each[0].hi) for each in spans):
        return False
    starts = [extent(each)[0] for each in spans]
    return sum(map(overlaps, spans)) * 4 < clashes and all(start <= LOW or start == 11 for start in starts)


def _restarted(draft: Draft, key: str) -> list[Draft]:
    """Split tables that follow one another with nothing between them but numbering that starts again."""
    pieces = [replace(draft, key=key, lines=draft.lines[:1])]
    clashes = overlaps(draft.spans)
    for before, line, after in zip(draft.lines, draft.lines[1:], [*draft.lines[2:], None], strict=False):
        if clashes and before.spans and line.spans and after and after.spans and len(pieces[-1].lines) > 1:
            start, first = line.spans[0].start, next(iter(pieces[-1].lines[0].spans), line.spans[0])
            rises = follows(line.spans[0], after.spans[0]) or (
                line.spans[0].start == first.start < after.spans[0].start
            )
            if start < before.spans[0].start and start <= max(first.start, LOW) and rises:
                message = "the numbering starts again here, so this is read as another table"
                header = "roll" if words.dice_in(draft.roll_header) else draft.roll_header
                found = [note("restart", message, line.roll.place)]
                pieces.append(replace(draft, key=key, lines=[], above=[], roll_header=header, found=found))
        pieces[-1].lines.append(line)
    return pieces
