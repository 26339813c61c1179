"""Cuts a leaf that is too long for a page into pieces, between words."""

import re
from dataclasses import replace

from printgen.documents.leaves import GridRow, Leaf, Paragraph, Result, TextBlock
from printgen.documents.placement import Stretch, length
from printgen.documents.wording.rows import Item, Line
from printgen.model.emphasis import literal, plain, runs

Splittable = Paragraph | TextBlock | Result | GridRow
_STARS = {"": "", "italic": "*", "bold": "**", "bold italic": "***"}
_SHORT_CELL = 60  # characters, which all stay in the first piece
_SPACE = re.compile(r"\s")


def piece(leaf: Splittable, start: float, end: float) -> Leaf:
    """Return what lies between two shares of a leaf's text. Only the first piece has its range, title or bullet."""
    cut = replace(leaf, keep_with_next=leaf.keep_with_next and end == 1)
    if isinstance(cut, GridRow):
        cells = (_share(cell, start, end) if len(cell) > _SHORT_CELL else "" if start else cell for cell in cut.cells)
        return replace(cut, cells=tuple(cells))
    if isinstance(cut, Result):
        cut = replace(cut, lines=_lines(cut.lines, start, end), pointers=cut.pointers if end == 1 else ())
        blank = tuple("" for _ in cut.cells)
        bare = replace(cut, range="", title="", mark="", danger="", odds="", cells=blank, icon="", picture=None)
        return bare if start else cut
    cut = replace(cut, text=_share(cut.text, start, end))
    if not start:
        return cut
    return replace(cut, lead="", sign="") if isinstance(cut, Paragraph) else replace(cut, marker="")


def stretches(leaf: Splittable, start: float, end: float) -> tuple[Stretch, ...]:
    """Return which stretch of each part of a leaf's words is in that piece."""
    ends = [length(part) for part in piece(leaf, 0, end).words()]
    lengths = [length(part) for part in piece(leaf, start, end).words()]
    return tuple((last - count, last) for last, count in zip(ends, lengths, strict=True))


def _lines(lines: tuple[Line, ...], start: float, end: float) -> tuple[Line, ...]:
    total, done, kept = sum(len(plain(item.text)) + 1 for line in lines for item in line.items), 0, []
    for line in lines:
        opens, items = start * total <= done, []
        for item in line.items:
            first, last = start * total - done, end * total - done
            if last > 0 and ((text := _between(item.text, first, last)) or first <= 0):
                items.append(Item(item.lead if first <= 0 else "", text))
            done += len(plain(item.text)) + 1
        if items:
            kept.append(Line(line.kind, tuple(items), line.lead if opens else ""))
    return tuple(kept)


def _share(text: str, start: float, end: float) -> str:
    total = len(plain(text))
    return _between(text, start * total, end * total)


def _between(text: str, first: float, last: float) -> str:
    """Return the words between two positions of a text, with their emphasis."""
    words = plain(text)
    start, end, done, marked = _next_space(words, first), _next_space(words, last), 0, ""
    for style, run in runs(text):
        own = run[max(0, start - done) : max(0, end - done)].replace("*", "\\*")
        marked += own.replace(own.strip(), f"{_STARS[style]}{own.strip()}{_STARS[style]}", 1) if own.strip() else own
        done += len(run)
    return (marked if plain(marked) == words[start:end] else literal(words[start:end])).strip()


def _next_space(words: str, position: float) -> int:
    """Return the first space from a position on. A script without spaces is cut just there."""
    if position <= 0:
        return 0
    at = min(len(words), int(position))
    if at < len(words) and words[at] >= "\u2e80":
        return at
    space = _SPACE.search(words, at)
    return space.start() if space else len(words)
