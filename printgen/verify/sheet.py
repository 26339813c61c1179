"""One page of a deck, as a reader sees it."""

from dataclasses import dataclass
from typing import Any

from PIL import Image

from printgen.verify.claim import Claim, Corners, Kind, Spot

_SCALE = 0.6  # pixels to a point: enough to tell ink from none
_CONTRAST = 24  # of 255
_THUMBNAIL = (12, 16)
_Rectangle = tuple[float, float, float, float]  # left, bottom, right, top on the page


@dataclass(frozen=True)
class Seen:
    """What one place on a page shows."""

    kind: Kind
    area: _Rectangle
    turn: int
    text: str
    number: str = ""
    bands: tuple[str, ...] = ()
    hidden: bool = False  # some of its text leaves no mark on the page
    look: bytes = b""  # a back in miniature, upright
    marks: tuple[float, ...] = ()  # the bounds of a back's text, on the card


@dataclass(frozen=True)
class SeenPage:
    size: tuple[float, float]
    places: tuple[Seen, ...]


def read_page(page: Any, claim: Claim, spots: list[Spot]) -> SeenPage:
    """`page` is PDFium's."""
    left, bottom, right, top = page.get_bbox()
    page.set_rotation(0)
    scale = min(_SCALE, 4000 / max(right - left, top - bottom, 1))
    picture, text = page.render(scale=scale, grayscale=True).to_pil(), page.get_textpage()
    across, down = picture.width / (right - left), picture.height / (top - bottom)

    def pixels(area: _Rectangle) -> _Rectangle:
        return (area[0] - left) * across, (top - area[3]) * down, (area[2] - left) * across, (top - area[1]) * down

    def shows(area: _Rectangle) -> bool:
        if not (left <= area[0] and area[2] <= right and bottom <= area[1] and area[3] <= top):
            return False
        if area[2] - area[0] < 6 or area[3] - area[1] < 4:  # punctuation is too small to judge
            return True
        darkest, lightest = picture.crop(pixels(area)).getextrema()
        return bool(lightest - darkest >= _CONTRAST)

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
            x0, y0, x1, y1 = pixels((area[0] + 4, area[1] + 4, area[2] - 4, area[3] - 4))
            if 0 <= x0 < x1 <= picture.width and 0 <= y0 < y1 <= picture.height:
                small = picture.resize(
                    _THUMBNAIL[::-1] if turn % 180 else _THUMBNAIL, Image.Resampling.BICUBIC, (x0, y0, x1, y1)
                )
                details["look"] = small.rotate(-turn, expand=True).tobytes()
            details["marks"] = _bounds([run for run in runs if _within(run, area)], area, turn)
        places.append(Seen(kind, area, turn, text.get_text_bounded(*area), **details))
    return SeenPage((right - left, top - bottom), tuple(places))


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


def _bounds(runs: list[_Rectangle], area: _Rectangle, turn: int) -> tuple[float, ...]:
    """How far the text stands from the card's left, foot, right and head."""
    if not runs:
        return ()
    gaps = [min((run[edge] - area[edge]) * (1 if edge < 2 else -1) for run in runs) for edge in range(4)]
    return tuple(gaps[(edge + turn // 90) % 4] for edge in range(4))
