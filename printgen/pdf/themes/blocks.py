"""Turns the nodes of a document into blocks of HTML, one for each leaf."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from printgen.documents.leaves import (
    Cause,
    ChapterTitle,
    ContentsEntry,
    ErratumEntry,
    GridRow,
    Heading,
    HealingTime,
    Leaf,
    Paragraph,
)
from printgen.documents.tree import Grid, Node, RolledTable, Section, leaves_of
from printgen.model.emphasis import plain
from printgen.pdf.themes import typeset
from printgen.pdf.themes.styling import Styling
from printgen.pdf.themes.views import row_view, table_view

_NARROW = 9  # characters: a column of cells no longer than this is centred


@dataclass(frozen=True, eq=False)
class Block:
    """A leaf as HTML. It is never split."""

    leaf: Leaf
    html: str
    classes: str = ""
    keep_with_next: bool = False
    opens_section: bool = False
    repeated: "tuple[Block, ...]" = ()  # the headings that go above it at the top of a column
    stretch: float = 0  # its claim on spare height

    def boxed(self, padding: float = 0) -> str:
        style = f' style="padding-top:{padding:.3f}pt;padding-bottom:{padding:.3f}pt"' if padding else ""
        return f'<div class="block {self.classes}" data-leaf{style}>{self.html}</div>'


class BlockMaker:
    """`pages` gives the page of each anchor, and `lines` how many lines to write on fill a page."""

    def __init__(self, styling: Styling, pages: Mapping[str, int] | None = None, lines: int = 1) -> None:
        self._styling, self._pages, self._lines = styling, {} if pages is None else pages, lines
        self._longest_source = 0

    def blocks(self, nodes: Sequence[Node]) -> list[Block]:
        sources = (leaf.source for leaf in leaves_of(nodes) if isinstance(leaf, Cause))
        self._longest_source = max((len(typeset.words(source)) for source in sources), default=0)
        return self._all(nodes)

    def _all(self, nodes: Iterable[Node]) -> list[Block]:
        blocks = []
        for node in nodes:
            if isinstance(node, Section):
                blocks += self._section(node)
            elif isinstance(node, RolledTable):
                blocks += self._rolled_table(node)
            elif isinstance(node, Grid):
                blocks += self._grid(node)
            else:
                blocks.append(self._leaf(node))
        return blocks

    def _block(self, leaf: Leaf, template: str, classes: str, stretch: float = 0, /, **values: Any) -> Block:
        html = self._styling.html(template, leaf.what, leaf.place, **values)
        return Block(leaf, html, classes, leaf.keep_with_next, stretch=stretch)

    def _section(self, section: Section) -> list[Block]:
        blocks = self._all(section.body)
        if section.heading:
            opening, again = (self._heading(section.heading, continued) for continued in (False, True))
            blocks = [opening, *(replace(block, repeated=(again, *block.repeated)) for block in blocks)]
        first, *rest = blocks
        if section.attached:
            return [replace(first, classes=f"{first.classes} attached"), *rest]
        return [replace(first, opens_section=True), *rest]

    def _heading(self, leaf: Heading, continued: bool) -> Block:
        return self._block(leaf, "heading.html", "heading", heading=typeset.words(leaf.text), continued=continued)

    def _leaf(self, leaf: Leaf) -> Block:
        words, prose, pages = typeset.words, typeset.prose, self._pages
        values: dict[str, Any]
        match leaf:
            case Paragraph():
                values = {"text": prose(leaf.text), "lead": words(leaf.lead), "sign": leaf.sign, "kind": leaf.kind}
                stretch = {"": 0.5, "step": 0.5, "foot": 0}.get(leaf.kind, 0.2)
                return self._block(leaf, "paragraph.html", f"paragraph {leaf.kind}", stretch, **values)
            case ChapterTitle() if not leaf.text:
                return Block(leaf, "", keep_with_next=True)
            case ChapterTitle():
                return self._block(leaf, "chapter.html", "chapter", heading=words(leaf.text), kicker=leaf.kicker)
            case ContentsEntry():
                values = {"entry": words(leaf.text), "kicker": leaf.kicker, "page": pages[leaf.target]}
                return self._block(leaf, "contents.html", "entry major" if leaf.major else "entry minor", 1, **values)
            case HealingTime():
                figures = [{"name": name, "value": value} for name, value in leaf.figures]
                values = {"time": words(leaf.time), "text": prose(leaf.text), "figures": figures}
                return self._block(leaf, "healing.html", "healing", **values)
            case Cause():
                values = {"source": words(leaf.source), "entry": words(leaf.text), "share": leaf.share}
                values |= {"source_width": min(14, 0.45 * self._longest_source), "page": pages[leaf.target]}
                return self._block(leaf, "cause.html", "entry cause", **values)
            case ErratumEntry():
                sources = [{"name": words(name), "page": pages[anchor]} for name, anchor in leaf.sources]
                values = {"heading": words(leaf.heading), "text": prose(leaf.text), "status": leaf.status}
                return self._block(leaf, "erratum.html", "erratum", sources=sources, **values)
        raise TypeError(f"{type(leaf).__name__} cannot stand alone")

    def _rolled_table(self, table: RolledTable) -> list[Block]:
        head, view, digit = (
            table.head,
            table_view(self._styling, table.head.table),
            self._styling.theme.measure("digit"),
        )
        colour = view["colour"]["class"]
        shape = {
            "range_width": 1 + digit * max(3, *(len(row.range) for row in table.rows)),
            "widths": [
                0.7 + digit * min(10, max(len(title), *(len(row.cells[n]) for row in table.rows)))
                for n, title in enumerate(head.columns)
            ],
            "with_odds": head.with_odds,
        }
        values = {"table": view, "columns": list(map(typeset.words, head.columns)), **shape}
        remarks = list(map(typeset.prose, head.remarks))
        opening = self._block(head, "table.html", f"table {colour}", continued=False, remarks=remarks, **values)
        again = self._block(head, "table.html", f"table {colour}", continued=True, remarks=[], **values)
        blocks = [replace(opening, opens_section=True)]
        for number, row in enumerate(table.rows):
            values = {"row": row_view(row), "cells": list(map(typeset.words, row.cells)), "odds": row.odds, **shape}
            pointers = sorted({self._pages[anchor] for anchor in row.pointers})
            classes = f"row {colour} {row.danger} {'odd' if number % 2 else ''}"
            block = self._block(row, "row.html", classes, 1, pointers=pointers, **values)
            blocks.append(replace(block, repeated=(again,)))
        return blocks + self._all(table.foot)

    def _grid(self, grid: Grid) -> list[Block]:
        every = [grid.head, *grid.rows] if grid.head else list(grid.rows)
        count = max(len(row.cells) for row in every)
        texts = [[plain(row.cells[n]) for row in every if len(row.cells) == count] for n in range(count)]
        bodies = [column[1:] if grid.head else column for column in texts]
        widths = grid.shares or [_width(texts[n], bodies[n]) + (0 if n else 1.5) for n in range(count)]
        centred = [n > 0 and all(len(cell) <= _NARROW for cell in body) for n, body in enumerate(bodies)]

        def block(row: GridRow, classes: str, above: tuple[Block, ...]) -> Block:
            spans = len(row.cells) < count
            shares = [1] if spans else widths
            pages = [self._pages[link] if link else 0 for link in row.links] or [0] * len(row.cells)
            views = [
                {
                    "text": typeset.cell(str(page) if page else cell),
                    "width": round(100 * share / sum(shares), 2),
                    "centred": middle,
                    "page": page,
                }
                for cell, share, middle, page in zip(row.cells, shares, centred, pages, strict=False)
            ]
            heads = spans or row is grid.head
            classes = f"grid {'span' if spans else classes}"
            made = self._block(row, "grid.html", classes, 0 if heads or grid.style == "tight" else 0.6, cells=views)
            return replace(made, keep_with_next=heads, repeated=above)

        head = (block(grid.head, "head", ()),) if grid.head else ()
        if grid.style == "log":
            return [*head, *(block(grid.rows[0], "log", head) for _ in range(self._lines))]
        blocks, above = list(head), tuple[Block, ...](head)
        for number, row in enumerate(grid.rows):
            spans = len(row.cells) < count
            blocks.append(block(row, "odd" if number % 2 else "", head if spans else above))
            above = (*head, blocks[-1]) if spans else above
        return [replace(each, classes=f"{each.classes} {grid.style}") for each in blocks]


def _width(cells: Sequence[str], body: Sequence[str]) -> float:
    """Give room for the longest word, and for long cells in less than proportion, since they can wrap."""
    longest_word = max((len(word) for cell in cells for word in cell.split()), default=1)
    longest = max(map(len, body), default=0)
    return 2 + max(min(longest_word, 20), min(longest, 4 * float(longest**0.5)))
