"""Lays out HTML with WeasyPrint, measures it, and writes it as PDF. What was laid out once is kept for reuse."""

import re
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from typing import Any
from xml.etree.ElementTree import Element

from printgen.base import memory
from printgen.base.diagnostics import Diagnostic, Place, excerpt, fault
from printgen.pdf.artwork import Piece
from printgen.pdf.engine.hyphens import make_fit
from printgen.pdf.engine.internals import block_heights, body_element, overflows, split_page
from printgen.pdf.engine.library import LogListener, fetcher, fixed_clock, weasyprint
from printgen.pdf.engine.pages import POINT, LaidOut, boxes_of, piece_of
from printgen.pdf.engine.shortcuts import shortcuts
from printgen.pdf.engine.symbols import SymbolFonts
from printgen.pdf.geometry import Box, Size
from printgen.pdf.themes.assets import THEME_URL, Assets

_BATCH = 100_000  # characters of HTML, which take about 100 MB once laid out. Each batch embeds its fonts anew.
_KEPT_HEIGHTS = 100_000
_ENDLESS = 10_000_000.0
_MOST_ROUNDS = 5  # of dividing words
_NO_BARE_BREAKS = "*{overflow-wrap:normal!important;word-break:normal!important}"


class Layout:
    def __init__(self, assets: Assets, stylesheets: Mapping[str, str], language: str) -> None:
        self.assets, self.language, self._sources = assets, language, stylesheets
        self._log = LogListener()
        self._fetcher = fetcher(assets.load)
        self._fonts = weasyprint().text.fonts.FontConfiguration()
        weakref.finalize(self, self._fonts.__del__)  # it holds a temporary folder
        self._symbols = SymbolFonts(self._fonts, stylesheets.values())
        self._images: dict[str, Any] = {}
        self._kept: dict[tuple[str, float], LaidOut] = {}
        self._heights: dict[tuple[str, str, float], float] = {}
        self._uncollected = 0
        self._stylesheets = []
        for name, css in stylesheets.items():
            with self._strict(name):
                sheet = weasyprint().CSS(
                    string=css, base_url=THEME_URL, url_fetcher=self._fetcher, font_config=self._fonts
                )
            self._stylesheets.append(sheet)
        self._blank = self._render("", 1)[0]

    @property
    def warnings(self) -> list[Diagnostic]:
        return self._log.warnings

    def serves(self, assets: Assets, stylesheets: Mapping[str, str], language: str) -> bool:
        """Return whether a new layout made from these would do just what this one does."""
        return (stylesheets, language) == (self._sources, self.language) and self.assets.same_as(assets)

    def boxes(self, body: str, width: float, template: str, *names: str) -> list[Box]:
        """Lay out a page, and return the boxes of the elements with these ids."""
        page = next(self.pages([body], width))
        return [self.box(page, name, template) for name in names]

    def box(self, page: LaidOut, name: str, template: str) -> Box:
        if name not in page.boxes:
            message = f'this template needs an element with id="{name}"'
            raise fault("template", message, self.assets.theme.place(template))
        return page.boxes[name]

    def pieces(
        self,
        jobs: Sequence[tuple[str, Size]],
        inspect: Callable[[int, LaidOut], None] | None = None,
        progress: Callable[[str], None] | None = None,
    ) -> list[Piece]:
        """Write each body as a page of that size. `inspect` sees each one first, and may refuse it."""
        pieces: list[Piece] = []
        for batch in batches([body for body, _ in jobs]):
            pieces += self._write_batch(jobs[len(pieces) : len(pieces) + len(batch)], len(pieces), inspect)
            if progress:
                progress(f"set {len(pieces):,} of {len(jobs):,} pages")
        return pieces

    def _write_batch(
        self, jobs: Sequence[tuple[str, Size]], first: int, inspect: Callable[[int, LaidOut], None] | None
    ) -> list[Piece]:
        widths = {size.width for _, size in jobs}
        by_width = {width: self.pages([body for body, size in jobs if size.width == width], width) for width in widths}
        pages = [(next(by_width[size.width]), size) for _, size in jobs]
        if inspect:
            for number, (page, _) in enumerate(pages, first):
                inspect(number, page)
        return self._write(pages)

    def pages(self, bodies: Sequence[str], width: float) -> Iterator[LaidOut]:
        """Lay out each body as tall as it needs to be, so that nothing can be lost off its foot."""
        for batch in batches(bodies):
            known = {body: self._kept[body, width] for body in batch if (body, width) in self._kept}
            if fresh := [body for body in dict.fromkeys(batch) if body not in known]:
                if sum(len(body) for body, _ in self._kept) + sum(map(len, fresh)) > _BATCH:
                    self._kept.clear()
                known |= zip(fresh, self._lay_out(fresh, width), strict=True)
                self._kept |= {(body, width): laid for body, laid in known.items()}
            yield from (known[body] for body in batch)

    def heights(self, blocks: Sequence[str], context: str, width: float) -> list[float]:
        """Return how tall each `div` is in a column of that width. `context` holds the column's attributes."""
        if len(self._heights) > _KEPT_HEIGHTS:
            self._heights.clear()
        unknown = [block for block in dict.fromkeys(blocks) if (block, context, width) not in self._heights]
        for batch in batches(unknown, _BATCH // 3):
            with memory.collection_paused():  # the boxes are garbage by its end, and go in one sweep
                heights = block_heights(self._render(f"<div {context}>{''.join(batch)}</div>", width)[0].pages[0])
            if len(heights) != len(batch):
                raise self._broken_template()
            self._heights |= {(block, context, width): px * POINT for block, px in zip(batch, heights, strict=True)}
        return [self._heights[block, context, width] for block in blocks]

    def _write(self, pages: Sequence[tuple[LaidOut, Size]]) -> list[Piece]:
        cut = []
        for laid, size in pages:
            cut.append(page := copy(laid.page))
            page.height = size.height / POINT
            page.links, page.anchors, page.bookmarks = [], {}, []  # links cross batches, so binding adds them
        with self._strict(), fixed_clock(), shortcuts():
            pdf = bytes(self._blank.copy(cut).write_pdf(uncompressed_pdf=True))
        return [piece_of(pdf, number, size, laid) for number, (laid, size) in enumerate(pages)]

    def _lay_out(self, bodies: Sequence[str], width: float) -> list[LaidOut]:
        # A page of its own costs as much as a card's text, so the bodies lie on top of each other on one.
        html = "".join(f'<div style="display:flow-root;height:0">{_with_id(body)}</div>' for body in bodies)
        self._uncollected += len(html)
        if self._uncollected > _BATCH // 2:  # boxes refer to each other, so only the collector frees earlier batches
            memory.collect()
            self._uncollected = len(html)
        document, cramped = self._render(html, width)
        laid = [
            LaidOut(page, boxes_of(page), bool(cramped) and not cramped.isdisjoint(body_element(page).iter()))
            for page in split_page(document.pages[0])
        ]
        if len(laid) != len(bodies) or any("body" not in each.boxes for each in laid):
            raise self._broken_template()
        return laid

    def _broken_template(self) -> Exception:
        message = "a template is not one visible `div`, or it breaks the page"
        return fault("theme", message, Place(str(self.assets.theme.folders[0])))

    def _render(self, body: str, width: float) -> tuple[Any, set[Element]]:
        """Return the laid-out document, and the elements in which a word was too wide and had to be divided."""
        page = f"@page{{size:{width:.4f}pt {_ENDLESS}pt;margin:0}}body{{margin:0}}{_NO_BARE_BREAKS}"
        html = f'<!doctype html><html lang="{self.language}"><style>{page}</style><body>{self._symbols.prepare(body)}'
        cramped: set[Element] = set()
        with self._strict(), shortcuts():
            source = weasyprint().HTML(string=html, base_url=THEME_URL, url_fetcher=self._fetcher)
            for _ in range(_MOST_ROUNDS):
                document = source.render(font_config=self._fonts, stylesheets=self._stylesheets, cache=self._images)
                found = list(overflows(document.pages[0]))
                cramped.update(overflow.element for overflow in found)
                if not sum(make_fit(overflow, self.language) for overflow in found):
                    break
        return document, cramped

    @contextmanager
    def _strict(self, stylesheet: str | None = None) -> Iterator[None]:
        """Raise the first fault that WeasyPrint would only log."""
        with self._log.listening() as messages, memory.collection_paused():
            yield
        if not messages and not self.assets.refused:
            return
        self.assets.spoiled = True
        theme = self.assets.theme
        line = re.search(r" at ([0-9]+):[0-9]+", messages[0]) if messages else None
        place = theme.place(stylesheet, int(line[1]) if line else None) if stylesheet else None
        if self.assets.refused:
            name = self.assets.refused[0]
            hint = "a page can load only files in the folder of its theme or its rule set"
            raise fault("refused", f"cannot load `{name}`", theme.mention(name) or place, hint)
        quoted = re.search(r"`([^`:]+)", messages[0])
        message = excerpt(self.assets.plain(messages[0]), 200)
        raise fault("layout", message, place or (theme.mention(quoted[1]) if quoted else None))


def batches(bodies: Sequence[str], most: int = _BATCH) -> Iterator[Sequence[str]]:
    start = length = 0
    for end, body in enumerate(bodies):
        if length and length + len(body) > most:
            yield bodies[start:end]
            start, length = end, 0
        length += len(body)
    if bodies:
        yield bodies[start:]


def _with_id(body: str) -> str:
    """Give the outermost `div` an id. Wrapping it in another would cost a millisecond."""
    return str(body).replace("<div", '<div id="body"', 1)
