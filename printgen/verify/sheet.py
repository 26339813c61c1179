"""One page of a deck, as a reader sees it."""

from dataclasses import dataclass, replace
from typing import Any

import pypdfium2

from printgen.verify.claim import Claim, Corners, Spot
from printgen.verify.reading import PageText, Rectangle, hidden_text, picture_of

MM = 72 / 25.4
TOLERANCE = 0.1 * MM
_MINIATURE, _RIM = 96, 1.5  # pixels a side, and the points left out at the cut


@dataclass(frozen=True)
class Seen:
    """What one place on a page shows."""

    kind: str
    area: Rectangle
    turn: int
    text: str = ""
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
    """Read each place of a PDFium page."""
    left, bottom, right, top = page.get_bbox()
    turned = page.get_rotation()
    page.set_rotation(0)
    hidden = list(hidden_text(page))
    looked_at = [_look_at(page, claim, spot, hidden) for spot in spots]
    text = PageText(page, spots[0][3] if spots else 0)
    places = (_read_place(text, claim, spot, seen) for spot, seen in zip(spots, looked_at, strict=True))
    return SeenPage((right - left, top - bottom), turned, tuple(places))


def _look_at(page: Any, claim: Claim, spot: Spot, hidden: list[Rectangle]) -> Seen:
    """Return what a place shows, apart from its text."""
    area = _on_page(claim, spot, (0, 0, *claim.card))
    seen = Seen(spot[0], area, spot[3], hidden=any(_within(run, area) for run in hidden))
    if not seen.kind.endswith("back"):
        return seen
    inside = (area[0] + _RIM, area[1] + _RIM, area[2] - _RIM, area[3] - _RIM)
    miniature = picture_of(page, inside, _MINIATURE, _MINIATURE).reduce(4).tobytes()
    x, y = _on_page(claim, spot, (-claim.bleed, claim.card[1] + claim.bleed) * 2)[:2]
    in_place = any(abs(x - art.e) + abs(y - art.f) <= TOLERANCE for art in _art(page))
    return replace(seen, look=bytes(miniature), in_place=in_place)


def _read_place(text: PageText, claim: Claim, spot: Spot, seen: Seen) -> Seen:
    seen = replace(seen, text=text.within(seen.area))
    if seen.kind != "card":
        return seen
    # A glyph counts for any area that it touches, so each band's is drawn in a little.
    slots = [(left, top + 1, right, bottom - 1) for left, top, right, bottom in claim.slots]
    bands = tuple(text.within(_on_page(claim, spot, slot)) for slot in slots)
    return replace(seen, number=text.within(_on_page(claim, spot, claim.number)), bands=bands)


def _art(page: Any) -> list[Any]:
    """Return the matrix of each picture that the page places."""
    return [form.get_matrix() for form in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_FORM], max_depth=1)]


def _on_page(claim: Claim, spot: Spot, corners: Corners) -> Rectangle:
    """`corners` are measured from the card's top left."""
    (_, x, y, turn), (width, height), (left, top, right, bottom) = spot, claim.card, corners
    a, b, c, d = {
        0: (left, height - bottom, right, height - top),
        90: (top, left, bottom, right),
        180: (width - right, top, width - left, bottom),
        270: (height - bottom, width - right, height - top, width - left),
    }[turn]
    return x + a, y + b, x + c, y + d


def _within(run: Rectangle, area: Rectangle) -> bool:
    return area[0] <= (run[0] + run[2]) / 2 <= area[2] and area[1] <= (run[1] + run[3]) / 2 <= area[3]
