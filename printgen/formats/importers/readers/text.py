"""Plain text, as pasted from a PDF or a page: tells rows from prose."""

import re
from collections.abc import Iterator
from itertools import pairwise

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place
from printgen.formats.importers.cells import Block, Cell, Cells, Grid, cell, visible
from printgen.formats.importers.markup import from_typed
from printgen.formats.importers.readers.text_rows import starts_of, unflattened
from printgen.formats.importers.readers.text_runs import Row, Run, prose
from printgen.formats.words import follows

_AHEAD = 3  # numbered lines in which to look for the row that comes next
_LONGEST_ITEM = 400


def read_text(text: str, file: str, found: list[Diagnostic]) -> Iterator[Block]:
    limits.TEXT.check(len(text), Place(file))
    limits.ROWS.check(len(re.findall(r"(?m)^ ?[0-9]", text)), Place(file))
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        limits.CELL.check(max(map(len, line.split("\t"))), Place(file, number))
        lines.append(Cell(from_typed(visible(line)), Place(file, number)))
    blocks = list(read_lines(lines, found))
    yield from blocks if any(isinstance(block, Grid) for block in blocks) else _unnumbered(lines)


def list_blocks(items: Cells, start: int | None, found: list[Diagnostic]) -> Iterator[Block]:
    """A list's items may carry their own rolls, as in `- 1-3: Rain`."""
    starts = [starts_of(item.text) for item in items]
    if start is None and len(items) > 1 and sum(map(bool, starts)) > len(items) * 0.7:
        spans = [each[0].span for each in starts if each and each[0].span]
        if sum(follows(*pair) for pair in pairwise(spans)) * 2 >= len(items) - 1:
            yield from read_lines(items, found)
            return
    rows = [[item] if start is None else [Cell(str(at), item.place), item] for at, item in enumerate(items, start or 0)]
    yield Grid(rows, listed=True)


def _unnumbered(lines: Cells) -> Iterator[Block]:
    """One result to a line. A line that ends in a colon, or a first one that stands apart, names what follows."""
    written = [at for at, line in enumerate(lines) if any(map(str.isalnum, line.text))]
    limits.ROWS.check(len(written) - 1, Place(lines[0].place.file))
    if len(written) < 2 or any(len(line.text) > _LONGEST_ITEM for line in lines):
        return
    apart = len(written) > 2 and written[1] - written[0] > written[2] - written[1]
    grid = Grid([])
    for at in written:
        item = cell(re.sub(r"^\s*[-*•] ", "", lines[at].text), lines[at].place)
        if item.text.endswith(":") or item.text.startswith("#") or (apart and at == written[0]):
            yield grid
            yield item
            grid = Grid([])
        else:
            grid.rows.append([item])
    yield grid


def read_lines(lines: Cells, found: list[Diagnostic]) -> Iterator[Block]:
    """Runs of numbered lines become grids, and all other lines prose."""
    lines = unflattened(lines, found)
    numbered = [(at, starts) for at, line in enumerate(lines) if (starts := starts_of(line.text))]
    run, done = Run([]), 0
    for index, (at, starts) in enumerate(numbered):
        ahead = [start for _, later in numbered[index + 1 : index + 1 + _AHEAD] for start in later]
        nearest = numbered[index + 1][1] if ahead else []
        start = max(starts, key=lambda each: (any(map(each.precedes, nearest)), run.awaits(each)))
        between, done = lines[done:at], at + 1
        if not run.takes(between, lines[at], start, ahead, any(map(start.precedes, nearest))):
            rest = run.finish(between, more=True)
            yield from run.blocks(found)
            run = Run(rest, [Row(start, lines[at])])
    rest = run.finish(lines[done:], more=False)
    yield from run.blocks(found)
    yield from prose(rest)
