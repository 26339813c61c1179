"""HTML: its headings, paragraphs, lists and tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place
from printgen.formats.importers.cells import ABOVE, BLANK, Block, Cell, Cells, Grid, Heading, cell, warning
from printgen.formats.importers.markup import Runs, unlinked
from printgen.formats.importers.readers.text import list_blocks, read_lines

_HEADINGS = {"title": 0} | {f"h{level}": level for level in range(1, 7)}
_UNSEEN = {"script", "style", "nav", "template", "svg", "select", "button", "noscript"}
_NESTING = {"div", "section", "blockquote", "table", "ul", "ol"}
_PARAGRAPHS = {"p", "br", "div", "section", "blockquote", "dt", "dd", "pre", "hr", "body", "figcaption", "summary"}


def read_webpage(text: str, file: str, found: list[Diagnostic], first_line: int = 1) -> Iterator[Block]:
    limits.TAGS.check(text.count("<"), Place(file))
    limits.ROWS.check(len(re.findall(r"(?i)<tr\b", text)) - 1, Place(file))
    if run := re.search(rf"<{{{limits.NESTING.most + 1}}}", text):
        limits.NESTING.check(len(run[0]), Place(file, first_line + text.count("\n", 0, run.start())))
    page = _Page(file, first_line, found)
    page.feed(text + "<hr>")  # `close` would take quadratic time over tags that never end
    if page.frames:
        place = page.frames[-1].place
        found.append(warning("html", "this table or list is never closed", place, "check that the file is whole"))
    while page.frames:
        page.close_frame()
    page.flush_lines()
    yield from page.blocks


@dataclass
class _Frame:
    """An open table or list. A list's item is a row of one cell."""

    tag: str
    place: Place
    start: int | None = None  # of a numbered list
    grid: Grid = field(default_factory=lambda: Grid([]))
    spanned: dict[int, int] = field(default_factory=dict)  # the last row that a column's merged cell covers
    in_cell: bool = False
    width: int = 1


class _Page(HTMLParser):
    def __init__(self, file: str, first_line: int, found: list[Diagnostic]) -> None:
        super().__init__()
        self.file, self.first_line, self.found = file, first_line, found
        self.blocks: list[Block] = []
        self.lines: Cells = []
        self.frames: list[_Frame] = []
        self.runs, self.place = Runs(), Place(file)
        self.unseen = ""
        self.depth = self.inner_lists = self.cells = 0
        self.preformatted = False

    def here(self) -> Place:
        return Place(self.file, self.getpos()[0] + self.first_line - 1)

    def take(self) -> Cell:
        text, self.runs = self.runs.text(), Runs()
        return cell(unlinked(cell(text, self.place).text), self.place)

    def handle_data(self, data: str) -> None:
        if self.unseen or (not self.runs.runs and data.isspace()):
            return
        if self.preformatted and not self.frames:
            start = self.here().line or 1
            self.lines += [Cell(line, Place(self.file, at)) for at, line in enumerate(data.split("\n"), start)]
            return
        self.place = self.place if self.runs.runs else self.here()
        self.runs.data(re.sub(r"\s+", " ", data))
        limits.CELL.check(self.runs.length, self.place)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.unseen = self.unseen or (tag if tag in _UNSEEN else "")
        if self.unseen:
            return
        if tag in _NESTING:
            self.depth += 1
            limits.PAGE_NESTING.check(self.depth, self.here())
        frame, keys = self.frames[-1] if self.frames else None, dict(attrs)
        in_cell = frame is not None and frame.in_cell
        if tag == "table" or (tag in ("ul", "ol") and not in_cell):
            self.end_paragraph()
            self.flush_lines()
            self.frames.append(_Frame(tag, self.here(), _number(keys.get("start"), 1) if tag == "ol" else None))
            limits.NESTING.check(len(self.frames), self.here())
        elif frame and not self.inner_lists and tag in (("tr", "td", "th") if frame.tag == "table" else ("li",)):
            self.start_cell(frame, tag, keys)
        else:
            self.inner_lists += tag in ("ul", "ol")
            self.other_tag(tag, True)

    def handle_endtag(self, tag: str) -> None:
        if self.unseen:
            self.unseen = "" if tag == self.unseen else self.unseen
            return
        self.depth = max(0, self.depth - (tag in _NESTING))
        frame = self.frames[-1] if self.frames else None
        if tag in ("ul", "ol") and self.inner_lists:
            self.inner_lists -= 1
        elif frame and tag == frame.tag:
            self.close_frame()
        elif frame and frame.tag == "table" and tag in ("td", "th", "tr"):
            self.end_cell(frame)
        elif frame and tag == "caption":
            frame.grid.caption = self.take().text
        elif tag in _HEADINGS and not (frame and frame.in_cell):
            self.flush_lines()
            self.blocks.append(Heading(self.take().text.removesuffix("[edit]").strip(" ¶#"), _HEADINGS[tag]))
        else:
            self.other_tag(tag, False)

    def other_tag(self, tag: str, starts: bool) -> None:
        self.preformatted = starts if tag == "pre" else self.preformatted
        if not self.frames and (tag in _PARAGRAPHS or tag in _HEADINGS):
            self.end_paragraph()
            if tag != "br":
                self.lines.append(BLANK)
        elif self.runs.runs or tag not in _PARAGRAPHS:
            self.runs.tag(tag, starts)

    def end_paragraph(self) -> None:
        self.lines += [Cell(line, self.place) for line in self.take().text.split("\n") if line]

    def flush_lines(self) -> None:
        self.blocks += read_lines(self.lines, self.found)
        self.lines = []

    def start_cell(self, frame: _Frame, tag: str, keys: dict[str, str | None]) -> None:
        self.end_cell(frame)
        rows = frame.grid.rows
        if tag in ("tr", "li") or not rows:
            rows.append([])
        if tag != "tr":
            self.fill_merged(frame)
            frame.in_cell, frame.width, self.place = True, max(_number(keys.get("colspan"), 1), 1), self.here()
            frame.grid.headed |= tag == "th" and len(rows) == 1
            frame.spanned[len(rows[-1])] = len(rows) + _number(keys.get("rowspan"), 1) - 1

    def fill_merged(self, frame: _Frame) -> None:
        row = frame.grid.rows[-1]
        while frame.spanned.get(len(row), 0) >= len(frame.grid.rows):
            self.add(row, [Cell(ABOVE, self.here())])

    def end_cell(self, frame: _Frame) -> None:
        self.inner_lists = 0
        if frame.in_cell:
            self.add(frame.grid.rows[-1], [self.take(), *[BLANK] * (frame.width - 1)])
            self.fill_merged(frame)
        frame.in_cell = False

    def add(self, row: Cells, cells: Cells) -> None:
        self.cells += len(cells)
        limits.VALUES.check(self.cells, self.place)
        row += cells

    def close_frame(self) -> None:
        frame = self.frames.pop()
        self.end_cell(frame)
        if frame.tag == "table":
            self.blocks.append(frame.grid)
        else:
            self.blocks += list_blocks([row[0] for row in frame.grid.rows], frame.start, self.found)


def _number(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"[0-9]{1,5}", text) else default
