"""One page of a deck, as a reader sees it."""

from dataclasses import dataclass
from typing import Any

import pypdfium2

from printgen.verify.claim import Claim, Corners, Spot

MM = 72 / 25.4
TOLERANCE = 0.1 * MM
_SCALE = 0.6  # pixels to a point: enough to tell ink from none
_CONTRAST = 24  # of 255
_MINIATURE, _RIM = 96, 1.5  # pixels a side, and the points left out at the cut
_Rectangle = tuple[float, float, float, float]  # left, bottom, right, top on the page


@dataclass(frozen=True)
class Seen:
    """What one place on a page shows."""

    kind: str
    area: _Rectangle
    turn: int
    text: str
    number: str = ""
    bands: tuple[str, ...] = ()
    hidden: bool = False  # some of its text leaves no mark on the page
    look: bytes = b""  # a back in miniature
    in_place: bool = False  # a back's art starts exactly where the page says


@dataclass(frozen=True)
class SeenPage:
    size: tuple[float, float]
    turned: int
    places: tuple[Seen, ...]


def read_page(page: Any, claim: Claim, spots: list[Spot]) -> SeenPage:
    """`page` is PDFium's."""
    left, bottom, right, top = page.get_bbox()
    turned = page.get_rotation()
    page.set_rotation(0)
    scale = min(_SCALE, 4000 / max(right - left, top - bottom, 1))
    picture, text = page.render(scale=scale, grayscale=True).to_pil(), page.get_textpage()
    across, down = picture.width / (right - left), picture.height / (top - bottom)

    grey = picture.tobytes()

    def pixels(area: _Rectangle) -> _Rectangle:
        return (area[0] - left) * across, (top - area[3]) * down, (area[2] - left) * across, (top - area[1]) * down

    def shows(area: _Rectangle) -> bool:
        if not (left <= area[0] and area[2] <= right and bottom <= area[1] and area[3] <= top):
            return False
        if area[2] - area[0] < 6 or area[3] - area[1] < 4:  # punctuation is too small to judge
            return True
        x0, y0, x1, y1 = map(round, pixels(area))
        starts = (picture.width * y for y in (*range((y0 + y1) // 2, y1), *range(y0, (y0 + y1) // 2)))  # middle first
        inked = any(max(row := grey[start + x0 : start + x1]) - min(row) >= _CONTRAST for start in starts if x0 < x1)
        return inked or not any(map(str.isalnum, text.get_text_bounded(*area)))

    runs = [text.get_rect(index) for index in range(text.count_rects())]
    unseen = [run for run in runs if not shows(run)]
    places = []
    for spot in spots:
        kind, turn = spot[0], spot[3]
        area = _on_page(claim, spot, (0, 0, *claim.card))
        details: dict[str, Any] = {"hidden": any(_within(run, area) for run in unseen)}
        if kind == "card":
            details["number"] = text.get_text_bounded(*_on_page(claim, spot, claim.number))
            # A glyph counts for any area that it touches, so each band's is drawn in a little.
            inset = [(a, b + 1, c, d - 1) for a, b, c, d in claim.slots]
            details["bands"] = tuple(text.get_text_bounded(*_on_page(claim, spot, slot)) for slot in inset)
        elif kind.endswith("back"):
            details["look"] = _miniature(page, area[0] - left, top - area[3], area[2] - area[0], area[3] - area[1])
            x, y = _on_page(claim, spot, (-claim.bleed, claim.card[1] + claim.bleed) * 2)[:2]
            details["in_place"] = any(abs(x - art.e) + abs(y - art.f) <= TOLERANCE for art in _art(page))
        places.append(Seen(kind, area, turn, text.get_text_bounded(*area), **details))
    return SeenPage((right - left, top - bottom), turned, tuple(places))


def _art(page: Any) -> list[Any]:
    """The matrix of each picture that the page places."""
    return [form.get_matrix() for form in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], max_depth=1)]


def _miniature(page: Any, left: float, top: float, width: float, height: float) -> bytes:
    """Drawn from the card's own corner, so that equal backs give equal pixels wherever they lie."""
    raw, bitmap = pypdfium2.raw, pypdfium2.PdfBitmap.new_native(_MINIATURE, _MINIATURE, pypdfium2.raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, _MINIATURE, _MINIATURE)
    across, down = _MINIATURE / (width - 2 * _RIM), _MINIATURE / (height - 2 * _RIM)
    matrix = raw.FS_MATRIX(across, 0, 0, down, -(left + _RIM) * across, -(top + _RIM) * down)
    raw.FPDF_RenderPageBitmapWithMatrix(
        bitmap, page, matrix, raw.FS_RECTF(0, 0, _MINIATURE, _MINIATURE), raw.FPDF_ANNOT
    )
    return bytes(bitmap.to_pil().convert("L").reduce(4).tobytes())


def _on_page(claim: Claim, spot: Spot, corners: Corners) -> _Rectangle:
    """`corners` are measured from the card's top left."""
    (_, x, y, turn), (width, height), (left, top, right, bottom) = spot, claim.card, corners
    a, b, c, d = {
        0: (left, height - bottom, right, height - top),
        90: (top, left, bottom, right),
        180: (width - right, top, width - left, bottom),
        270: (height - bottom, width - right, height - top, width - left),
    }[turn]
    return x + a, y + b, x + c, y + d


def _within(run: _Rectangle, area: _Rectangle) -> bool:
    return area[0] <= (run[0] + run[2]) / 2 <= area[2] and area[1] <= (run[1] + run[3]) / 2 <= area[3]
