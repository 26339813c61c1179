"""A run of numbered lines in plain text: which are rows, and which only the rest of a wrapped row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, excerpt
from printgen.formats.importers.cells import BLANK, Block, Cell, Cells, Grid, cell, filled, note, warning
from printgen.formats.importers.readers.text_rows import Start, header_of, in_columns

_ENDED = re.compile(r"[.!?…][)\"'”’»*]*$")
_WRAPS_AT = 45  # no page wraps a line shorter than this


@dataclass
class Row:
    start: Start
    line: Cell
    wrapped: list[str] = field(default_factory=list)
    nests: bool = False

    @property
    def last(self) -> str:
        return self.wrapped[-1] if self.wrapped else self.start.rest.strip()

    def cells(self) -> Cells:
        fields = " ".join([self.start.rest, *self.wrapped]).split("\t")
        return [cell(text.strip(" |"), self.line.place) for text in (self.start.roll, *fields)]


def _is_title(text: str) -> bool:
    return len(text) < _WRAPS_AT and not _ENDED.search(text)


def _indent(line: Cell) -> int:
    return len(line.text) - len(line.text.lstrip(" "))


def prose(lines: Cells) -> Cells:
    return filled([cell(line.text[: limits.CELL.most], line.place) for line in lines])


@dataclass
class Run:
    """Rows that belong together, after the lines that lead up to them."""

    lead: Cells
    rows: list[Row] = field(default_factory=list)
    source: Cells = field(default_factory=list)  # all lines after the first row, should they prove to be prose
    found: list[Diagnostic] = field(default_factory=list)

    def awaits(self, start: Start) -> bool:
        return bool(self.rows) and self.rows[-1].start.precedes(start)

    def takes(self, between: Cells, line: Cell, start: Start, ahead: list[Start], continued: bool) -> bool:
        if not self.rows:
            return False
        last, words = self.rows[-1], prose(between)
        if (
            _indent(line) > _indent(self.rows[0].line) + 1
            and len(words) < 2
            and (last.nests or (start.lo == 1 and last.start.rest))
        ):
            last.wrapped += [*(each.text for each in words), line.text.strip()]  # a smaller table inside the row
            last.nests = True
            return True
        in_order, awaited = last.start.precedes(start), any(map(last.start.precedes, ahead))
        restarts = start.lo <= last.start.lo and continued and not (awaited and not words)
        parted = any(header_of(each.text) for each in words) or (len(words) > 1 and len(between) > len(words) + 1)
        if not in_order and (parted or (restarts and (words or start.lo <= self.rows[0].start.lo))):
            return False
        self.source += [*between, line]
        if len(words) == 1 and not between[0].text.strip() and _ENDED.search(last.last) and _is_title(words[0].text):
            self.found.append(note("left-out", f"the heading `{words[0].text}` is left out", words[0].place))
        else:
            self.wrap(words)
        after_gap = start.lo > last.start.lo and continued
        # Two halves that stood side by side may paste in turn: 01, 51, 02, 52.
        alternates = len(self.rows) > 1 and self.rows[-2].start.precedes(start) and abs(start.lo - last.start.lo) > 1
        alternates |= any(map(start.precedes, ahead)) and all(start.span != each.span for each in ahead)
        stray = (
            not (in_order or after_gap or alternates)
            and start.span not in (None, last.start.span)
            and start.mark != "\t"
        )
        if stray and not start.rest and (awaited or not continued) and last.start.rest:
            self.found.append(note("left-out", f"`{start.roll}` is taken for a page number, and left out", line.place))
        elif stray and self.is_wrapped(start, awaited, continued):
            message = f"`{excerpt(line.text)}` is read as the end of the row for {last.start.roll}, not as a row"
            self.found.append(warning("wrapped", message, line.place, "if it is a row, mend its number"))
            last.wrapped.append(line.text.strip())
        else:
            self.rows.append(Row(start, line))
        return True

    def is_wrapped(self, start: Start, awaited: bool, continued: bool) -> bool:
        """Return whether a line that starts with a number out of order is only the rest of a sentence."""
        last = self.rows[-1]
        if start.mark and start.mark == last.start.mark and (_ENDED.search(last.last) or not awaited):
            return False
        cut_short = len(last.last) >= _WRAPS_AT and not _ENDED.search(last.last)
        if awaited:
            return not last.last or len(last.line.text) >= _WRAPS_AT // 2 or start.mark != last.start.mark
        return cut_short and not continued and start.lo < last.start.lo and len(start.roll) < len(last.start.roll) + 1

    def wrap(self, lines: Cells) -> None:
        """A new page may repeat the title and the header."""
        repeated = {each.text.lower() for each in prose(self.lead[-8:])} if lines else set()
        for line in lines:
            if line.text.lower() not in repeated and any(map(str.isalnum, line.text)):
                if self.rows[-1].last and not any(each.code == "joined" for each in self.found):
                    message = "this line has no roll, so it and any like it are joined to the row above"
                    self.found.append(note("joined", message, line.place))
                self.rows[-1].wrapped.append(line.text)

    def finish(self, after: Cells, more: bool) -> Cells:
        """Give the last row its wrapped lines, and return the lines that remain."""
        if len(self.rows) < 2:
            return [*self.lead[-8:], *(row.line for row in self.rows), *self.source, *after]
        last, taken = self.rows[-1], 0
        wraps = any(row.wrapped for row in self.rows)
        for at, line in enumerate(after):
            text, touches = line.text.strip(), at == taken
            heads = header_of(text) or (more and _is_title(text))
            long = len(last.last) + len(last.start.roll) >= (_WRAPS_AT // 2 if wraps else _WRAPS_AT)
            unended = not _ENDED.search(last.last) and (touches or (wraps and bool(_ENDED.search(text))))
            indented = line.text[:1] == " " and last.line.text[:1] != " "
            if not text:
                continue
            if last.last and (heads or not ((long and unended) or (touches and (indented or (wraps and long))))):
                if touches and not more:
                    self.found.append(note("left-out", f"`{excerpt(text)}` is not read as part of a row", line.place))
                break
            self.wrap(prose([line]))
            taken = at + 1
        return after[taken:]

    def blocks(self, found: list[Diagnostic]) -> Iterator[Block]:
        if len(self.rows) < 2:
            return
        written = [line for line in self.lead if line.text.strip()]
        header = header_of(written[-1].text) if written else []
        yield from prose(written[:-1] if header else written)
        starts = [row.start for row in self.rows]
        rising = sorted(starts, key=lambda start: start.lo)
        steps = max(sum(a.precedes(b) for a, b in pairwise(each)) for each in (starts, rising))
        by_chance = len(starts) == 2 and all(
            start.lo > 1 and start.roll.isdigit() and not start.mark for start in starts
        )
        if not header and (by_chance or steps * 3 < len(self.rows)):
            yield from prose([self.rows[0].line, *self.source])
            return
        found += self.found
        rows = in_columns([row.cells() for row in self.rows])
        top = [[cell(text, written[-1].place) if text else BLANK for text in header]] if header else []
        listed = all(row.start.mark in (".", ")") and row.start.roll.isdigit() for row in self.rows)
        yield Grid(top + rows, listed=listed and not header)
