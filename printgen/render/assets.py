"""All that a page can load. Its addresses are made up, so none reaches the network or names a real path."""

import mimetypes
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit
from urllib.request import DataHandler, Request

from printgen import files
from printgen.diagnostics import excerpt
from printgen.render.engine import weasyprint
from printgen.render.theme import Theme

_ROOT = "https://printgen.invalid/"
THEME_URL = _ROOT + "theme/"


class Assets:
    def __init__(self, theme: Theme, folder: Path, fonts: Sequence[Path]) -> None:
        self.theme, self.folder, self.fonts = theme, folder.resolve(), fonts
        self.refused: list[str] = []  # WeasyPrint lets some refusals pass in silence

    def font_url(self, number: int) -> str:
        return f"{_ROOT}fonts/{number}"

    def picture_url(self, picture: str | Path) -> str:
        """A theme's icon by name, or a file in the rule set's folder."""
        if isinstance(picture, str):
            return f"{THEME_URL}icons/{quote(picture)}.svg"
        return f"{_ROOT}rules/{quote(picture.relative_to(self.folder).as_posix())}"

    def fetcher(self) -> Any:
        urls, assets = weasyprint().urls, self

        class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
            def __init__(self) -> None:
                self._fail_on_errors = False  # the base class would set up HTTP, FTP and file handlers

            def fetch(self, url: str, headers: object = None) -> Any:
                data, kind = assets.load(url)
                return urls.URLFetcherResponse(url, data, {"Content-Type": kind})

        return Fetcher()

    def load(self, url: str) -> tuple[bytes, str]:
        if url.startswith("data:"):
            with DataHandler().data_open(Request(url)) as response:
                return response.read(), response.headers.get_content_type()
        parts = urlsplit(url)
        area, _, name = unquote(parts.path).lstrip("/").partition("/")
        path = None
        if url.startswith(_ROOT):
            if area == "fonts" and name in map(str, range(len(self.fonts))):
                return self.fonts[int(name)].read_bytes(), "font/ttf"
            if area == "theme":
                path = self.theme.find(name)
            elif area == "rules" and files.inside(self.folder / name, self.folder):
                path = self.folder / name
        if path is None or not path.is_file():
            self.refused.append(excerpt(url.removeprefix(THEME_URL).removeprefix(_ROOT), 100))
            raise ValueError("refused")
        data = files.read_bytes(path)
        if re.fullmatch(r"[0-9a-fA-F]{6}", parts.query):
            data = data.replace(b"currentColor", f"#{parts.query}".encode())
        return data, mimetypes.guess_type(name)[0] or "application/octet-stream"
