"""What a document is made with: its rule set, theme, fonts and colours."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup

from printgen.base.diagnostics import Place, fault
from printgen.base.print_options import Style
from printgen.documents.labels import LABELS, label, placeholders
from printgen.model.ruleset import RuleSet
from printgen.pdf.artwork import Piece
from printgen.pdf.engine.layout import Laid, Layout, batches
from printgen.pdf.geometry import Box, Size
from printgen.pdf.themes import typeset
from printgen.pdf.themes.assets import Assets
from printgen.pdf.themes.colours import Palette, shades
from printgen.pdf.themes.fonts import Fonts
from printgen.pdf.themes.theme import Theme

# The last layout of each kind of document, so that an edit lays out only what it changed.
# A forked process cannot use its parent's, since Pango's threads do not come along.
_layouts: dict[tuple[int, str], tuple[object, Layout]] = {}


class Press:
    def __init__(self, ruleset: RuleSet, style: Style, progress: Callable[[str], None], kind: str) -> None:
        """`kind` is cards, screen or booklet."""
        self.ruleset, self.progress = ruleset, progress
        self.theme = Theme(style.theme)
        self.fonts = Fonts(ruleset.look, style.fonts)
        self.palette = Palette(ruleset, self.theme.values)
        self.assets = Assets(self.theme, Path(ruleset.place.file).parent, [face.path for face in self.fonts.faces])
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
        stylesheets = {"the fonts": self.fonts.css(self.assets.font_url)} | {
            name: self.theme.render(name, {"colours": self.palette.all, "fonts": self.fonts.stacks})
            for name in ("base.css", f"{kind}.css", "ink.css", "custom.css")
        }
        recipe, key = (stylesheets, ruleset.language), (os.getpid(), kind)
        if key not in _layouts or _layouts[key][0] != recipe or not _layouts[key][1].assets.same_as(self.assets):
            _layouts[key] = recipe, Layout(self.assets, stylesheets, ruleset.language)
        self.layout = _layouts[key][1]

    def html(self, template: str, what: str, place: Place | None = None, /, **values: Any) -> Markup:
        """`what` and `place` say whose text this is, for messages."""
        html = self.theme.render(template, values)
        self.fonts.require(html, what, place or self.ruleset.place)
        return Markup(html)

    def boxes(self, body: str, width: float, template: str, *names: str) -> list[Box]:
        laid = next(self.layout.pages([body], width))
        return [self.box(laid, name, template) for name in names]

    def box(self, laid: Laid, name: str, template: str) -> Box:
        if name not in laid.boxes:
            raise fault("template", f'this template needs an element with id="{name}"', self.theme.place(template))
        return laid.boxes[name]

    def pieces(self, jobs: Sequence[tuple[str, Size]], inspect: Callable[[int, Laid], None]) -> list[Piece]:
        """Each body as a page of that size. `inspect` sees each one first, and may refuse it."""
        pieces: list[Piece] = []
        for batch in batches([body for body, _ in jobs]):
            pieces += self._written(jobs[len(pieces) : len(pieces) + len(batch)], len(pieces), inspect)
            self.progress(f"set {len(pieces):,} of {len(jobs):,} pages")
        return pieces

    def _written(
        self, jobs: Sequence[tuple[str, Size]], first: int, inspect: Callable[[int, Laid], None]
    ) -> list[Piece]:
        widths = {size.width for _, size in jobs}
        pages = {
            width: self.layout.pages([body for body, size in jobs if size.width == width], width) for width in widths
        }
        laid = [(next(pages[size.width]), size) for _, size in jobs]
        for number, (page, _) in enumerate(laid, first):
            inspect(number, page)
        return self.layout.write(laid)
