"""Lays out a theme's HTML, measures it, and turns it into pages."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from markupsafe import Markup

from printgen.artwork import Piece
from printgen.diagnostics import Diagnostic, Place, excerpt, fault
from printgen.geometry import Box, Size
from printgen.labels import LABELS, label, placeholders
from printgen.model import RuleSet
from printgen.render import typeset
from printgen.render.assets import THEME_URL, Assets
from printgen.render.colours import Palette, shades
from printgen.render.engine import Complaints, fixed_clock, lazy_collector, weasyprint
from printgen.render.fonts import Fonts
from printgen.render.theme import Theme
from printgen.settings import Style

_POINT = 0.75  # of a CSS pixel
_STYLESHEETS = ("base.css", "cards.css", "screen.css", "booklet.css", "ink.css", "custom.css")
# Layout time grows with the square of a document's pages, and memory with its text, so work goes in batches.
_BATCH_PAGES, _BATCH_CHARACTERS = 250, 120_000
_ENDLESS = 10_000_000.0


@dataclass(frozen=True)
class Laid:
    """One laid-out page. `boxes` holds each element that has an id."""

    document: Any
    page: Any
    boxes: dict[str, Box]


class Press:
    def __init__(self, ruleset: RuleSet, style: Style, progress: Callable[[str], None]) -> None:
        self.ruleset, self.progress = ruleset, progress
        self.engine = weasyprint()
        self.theme = Theme(style.theme)
        self.fonts = Fonts(ruleset.look, style.fonts)
        self.palette = Palette(ruleset, self.theme.values)
        self.assets = Assets(self.theme, Path(ruleset.place.file).parent, [face.path for face in self.fonts.faces])
        self._complaints = Complaints()
        self._fetcher = self.assets.fetcher()
        self._font_config = self.engine.text.fonts.FontConfiguration()
        self._images: dict[str, Any] = {}
        self._kept: dict[tuple[str, Size], Laid] = {}
        self._heights: dict[tuple[str, str, float], float] = {}
        shared = {
            "theme": self.theme.values,
            "labels": {name: label(ruleset, name) for name, text in LABELS.items() if not placeholders(text)},
            "title": typeset.words(ruleset.title),
            "subtitle": typeset.words(ruleset.subtitle),
            "stamp": style.stamp,
            "main": shades(self.palette.main),
            "emblem": self.assets.picture_url(ruleset.look.icon or self.theme.values["icon"]),
            "skull": self.assets.picture_url("skull"),
        }
        self.theme.provide(shared, {"inked": lambda url, colour: f"{url}?{colour[1:]}"})
        self._stylesheets = [self._stylesheet(self._font_faces(), None)]
        for name in _STYLESHEETS:
            css = self.theme.render(name, {"colours": self.palette.all, "fonts": self.fonts.stacks})
            self._stylesheets.append(self._stylesheet(css, name))

    @property
    def warnings(self) -> list[Diagnostic]:
        return self._complaints.warnings

    def html(self, template: str, what: str, place: Place | None = None, /, **values: Any) -> Markup:
        """`what` and `place` say whose text this is, for messages."""
        html = self.theme.render(template, values)
        self.fonts.require(html, what, place or self.ruleset.place)
        return Markup(html)

    def box(self, laid: Laid, name: str, template: str) -> Box:
        if name not in laid.boxes:
            raise fault("template", f'this template needs an element with id="{name}"', self.theme.place(template))
        return laid.boxes[name]

    def pages(self, bodies: Sequence[str], size: Size) -> Iterator[Laid]:
        """A page for each body. Its `body` box may be taller than the page."""
        for batch in _batches(bodies):
            known = {body: self._kept[body, size] for body in batch if (body, size) in self._kept}
            if fresh := [body for body in dict.fromkeys(batch) if body not in known]:
                if not _fits_batch([*(body for body, _ in self._kept), *fresh], slack=2):
                    self._kept.clear()
                known |= self._lay_out_pages(fresh, size)
                self._kept |= {(body, size): laid for body, laid in known.items()}
            yield from (known[body] for body in batch)

    def heights(self, blocks: Sequence[str], context: str, width: float) -> list[float]:
        """How tall each `div` is in a column of that width. `context` holds the column's attributes."""
        fresh = [block for block in dict.fromkeys(blocks) if (block, context, width) not in self._heights]
        for batch in _batches(fresh):
            html = "".join(block.replace("<div", f'<div id="b{n}"', 1) for n, block in enumerate(batch))
            boxes = _boxes(self._render(f"<div {context}>{html}</div>", Size(width, _ENDLESS)).pages[0])
            self._heights |= {(block, context, width): boxes[f"b{n}"].height for n, block in enumerate(batch)}
        return [self._heights[block, context, width] for block in blocks]

    def pieces(
        self, jobs: Sequence[tuple[str, Size]], inspect: Callable[[int, Laid], None] | None = None
    ) -> list[Piece]:
        """Each body as a page of a PDF. `inspect` sees each page first, and may refuse it."""
        pieces: list[Piece] = []
        for batch in _batches([body for body, _ in jobs]):
            sized = jobs[len(pieces) : len(pieces) + len(batch)]
            laid: dict[tuple[str, Size], Laid] = {}
            for size in dict.fromkeys(size for _, size in sized):
                bodies = [body for body, own in sized if own == size]
                laid |= {(body, size): page for body, page in zip(bodies, self.pages(bodies, size), strict=True)}
            if inspect:
                for number, job in enumerate(sized, len(pieces)):
                    inspect(number, laid[job])
            pdf = self._write([laid[job] for job in sized])
            pieces += [Piece(pdf, n, job[1], _links(laid[job].page)) for n, job in enumerate(sized)]
            if len(pieces) < len(jobs):
                self.progress(f"laid out {len(pieces):,} of {len(jobs):,} pages")
        return pieces

    def _lay_out_pages(self, bodies: Sequence[str], size: Size) -> dict[str, Laid]:
        html = "".join(f'<div id="p{n}" style="break-before:page">{body}</div>' for n, body in enumerate(bodies))
        document = self._render(html, size)
        laid: dict[str, Laid] = {}
        for page in document.pages:
            boxes = _boxes(page)
            for name in [name for name in boxes if re.fullmatch(r"p[0-9]+", name)][:1]:
                first = laid.setdefault(
                    bodies[int(name[1:])], Laid(document, page, boxes | {"body": Box(0, 0, size.width, 0)})
                )
                first.boxes["body"] = first.boxes["body"]._replace(
                    bottom=first.boxes["body"].bottom + boxes[name].height
                )
        if len(laid) < len(bodies):
            raise fault("theme", "the theme hides a page, or leaves an element open", Place(str(self.theme.folders[0])))
        return laid

    def _render(self, body: str, size: Size) -> Any:
        page = f"@page{{size:{size.width:.4f}pt {size.height:.4f}pt;margin:0}}body{{margin:0}}"
        html = f'<!doctype html><html lang="{self.ruleset.language}"><style>{page}</style><body>{body}'
        with self._strict(None), lazy_collector():
            source = self.engine.HTML(string=html, base_url=THEME_URL, url_fetcher=self._fetcher)
            return source.render(font_config=self._font_config, stylesheets=self._stylesheets, cache=self._images)

    def _write(self, laid: Sequence[Laid]) -> bytes:
        # Links cross from one batch to another, so they are added when the batches are bound.
        pages = [_without_links(each.page) for each in laid]
        with self._strict(None), fixed_clock(), lazy_collector():
            return bytes(laid[0].document.copy(pages).write_pdf(uncompressed_pdf=True))

    def _font_faces(self) -> str:
        return "".join(
            f"@font-face{{font-family:{face.family};src:url({self.assets.font_url(n)});"
            + "font-weight:700;" * face.bold
            + "font-style:italic;" * face.italic
            + "}"
            for n, face in enumerate(self.fonts.faces)
        )

    def _stylesheet(self, css: str, name: str | None) -> Any:
        with self._strict(name):
            return self.engine.CSS(
                string=css, base_url=THEME_URL, url_fetcher=self._fetcher, font_config=self._font_config
            )

    @contextmanager
    def _strict(self, template: str | None) -> Iterator[None]:
        with self._complaints.listening() as messages:
            yield
        line = re.search(r" at ([0-9]+):[0-9]+", messages[0]) if messages else None
        place = self.theme.place(template, int(line[1]) if line else None) if template else None
        if self.assets.refused:
            name = self.assets.refused[0]
            hint = "a page can load only files in the folder of its theme or its rule set"
            raise fault("refused", f"cannot load `{name}`", place or self.theme.mention(name), hint)
        if messages:
            message = messages[0].replace(THEME_URL, "").replace(THEME_URL.replace("theme", "rules"), "")
            raise fault("layout", excerpt(message, 200), place)


def _fits_batch(bodies: Sequence[str], slack: int = 1) -> bool:
    return len(bodies) <= slack * _BATCH_PAGES and sum(map(len, bodies)) <= slack * _BATCH_CHARACTERS


def _batches(bodies: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    for body in bodies:
        if batch and not _fits_batch([*batch, body]):
            yield batch
            batch = []
        batch.append(body)
    yield from [batch] * bool(batch)


def _boxes(page: Any) -> dict[str, Box]:
    return {name: Box(*(value * _POINT for value in corners)) for name, corners in page.anchors.items()}


def _links(page: Any) -> tuple[tuple[Box, int], ...]:
    return tuple(
        (Box(*(value * _POINT for value in corners)), int(target[5:]))
        for kind, target, corners, _ in page.links
        if kind == "internal" and re.fullmatch(r"page-[0-9]+", target)
    )


def _without_links(page: Any) -> Any:
    bare = copy(page)
    bare.links, bare.anchors, bare.bookmarks = [], {}, []
    return bare
