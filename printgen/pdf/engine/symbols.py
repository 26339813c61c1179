"""Gives a layout the fonts for symbols and emoji, once a page needs them. Most never do, and they are slow to load."""

import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont

from printgen.base.characters import PICTURES
from printgen.pdf import fontfiles
from printgen.pdf.engine.library import fetcher, weasyprint
from printgen.pdf.themes.fonts import beyond_text_font

_TAG_OR_PICTURE = re.compile(f"<[^>]*>|({PICTURES})")
_AS_TEXT = "\ufe0e"  # without it, Pango sets an emoji in whatever coloured font the computer has


class SymbolFonts:
    def __init__(self, configuration: Any, stylesheets: Iterable[str]) -> None:
        """`configuration` is WeasyPrint's set of fonts."""
        self._configuration, self._loaded = configuration, False
        if any(map(beyond_text_font, stylesheets)):
            self._load()

    def prepare(self, html: str) -> str:
        """Load the fonts if this HTML needs them, and return it with its emoji marked as ordinary text."""
        if not beyond_text_font(html):
            return html
        if not self._loaded:
            self._load()
        return _TAG_OR_PICTURE.sub(lambda match: match[1] + _AS_TEXT if match[1] else match[0], html)

    def _load(self) -> None:
        paths = fontfiles.symbol_faces()
        css = "".join(f"@font-face{{font-family:{family};src:url(font:{family})}}" for family in paths)
        load = fetcher(lambda url: (_with_narrow_space(paths[url.removeprefix("font:")]), "font/ttf"))
        weasyprint().CSS(string=css, url_fetcher=load, font_config=self._configuration)
        self._loaded = True


def _with_narrow_space(path: Path) -> bytes:
    """Return a font whose space is a quarter of an em. The emoji font's own is wider than an emoji."""
    data = io.BytesIO()
    with TTFont(path, lazy=True, recalcBBoxes=False, recalcTimestamp=False) as font:
        font["hmtx"][font.getBestCmap()[ord(" ")]] = (font["head"].unitsPerEm // 4, 0)
        font.save(data, reorderTables=None)
    return data.getvalue()
