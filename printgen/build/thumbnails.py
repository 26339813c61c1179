"""Small pictures for the gallery, taken from the finished PDFs."""

import io
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image

from printgen.build.web import data_url
from printgen.pdf.geometry import Size
from printgen.pdf.impose.grid import Spot
from printgen.verify.claim import read_claims

_HEIGHT = 440  # pixels, which is twice what is shown


def page_thumbnails(path: Path) -> list[str]:
    """Draw the first page, and one far enough in to hold a table."""
    with pypdfium2.PdfDocument(path) as pdf:
        chosen = [pdf[index] for index in dict.fromkeys([0, min(len(pdf) // 2, 3)])]
        return [_url(page, _HEIGHT / page.get_height()) for page in chosen]


def card_thumbnails(path: Path) -> list[str]:
    """Draw a back, the first card and one from near the end, cut out of their sheets."""
    claim, pages = read_claims(path)
    card = Size(*claim.card)
    places = [(n, at.kind, Spot(at.x, at.y, at.turn)) for n, page in enumerate(pages) for at in page.spots or ()]
    fronts, backs = ([place for place in places if place[1] == kind] for kind in ("card", "card-back"))
    urls = []
    with pypdfium2.PdfDocument(path) as pdf:
        for index, _, spot in dict.fromkeys([*backs[:1], fronts[0], fronts[len(fronts) * 9 // 10]]):
            page, (width, height) = pdf[index], spot.footprint(card)
            crop = (spot.x, spot.y, page.get_width() - spot.x - width, page.get_height() - spot.y - height)
            urls.append(_url(page, _HEIGHT / card.height, crop, spot.turn))
    return urls


def _url(page: Any, scale: float, crop: tuple[float, ...] = (0, 0, 0, 0), turn: int = 0) -> str:
    picture: Image.Image = page.render(scale=scale, crop=crop).to_pil().rotate(-turn, expand=True)
    data = io.BytesIO()
    picture.save(data, "WEBP", quality=80)
    return data_url("image/webp", data.getvalue())
