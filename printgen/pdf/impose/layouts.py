"""Where each card's front and back go, in each layout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from printgen.base.diagnostics import fault
from printgen.base.print_options import Sheets
from printgen.pdf.geometry import BLEED, MM, Size, size_of
from printgen.pdf.impose.assembly import Rectangle
from printgen.pdf.impose.grid import Grid, Spot, plan_grid


@dataclass(frozen=True)
class Side:
    """One side of one card. `card` counts from 0 through the cards to print, and is None for an empty place."""

    card: int | None
    back: bool
    spot: Spot
    clip: Rectangle


@dataclass(frozen=True)
class Sheet:
    sides: Sequence[Side]
    reverse: bool = False
    cuts: Sequence[Spot] = ()


def card_grid(sheets: Sheets, card: Size) -> Grid:
    if sheets.layout == "single":
        return Grid(Size(card.width + 2 * BLEED, card.height + 2 * BLEED), card, 0, 1, 1, BLEED, 0)
    folded = sheets.layout == "fold"
    piece, what = (Size(2 * card.width, card.height), "a card with its back beside it") if folded else (card, "a card")
    grid = plan_grid(size_of("paper", sheets.paper), piece, sheets.margin * MM, sheets.bleed * MM, what)
    for shift, border in zip(sheets.offset, grid.border, strict=True):
        if abs(shift) * MM > border + grid.bleed:
            message = f"an offset of {shift:g} mm would push the backs off the paper"
            raise fault("no-room", message, hint=f"give --margin {abs(shift):g}, for fewer cards on a sheet")
    return grid


def lay_out(sheets: Sheets, grid: Grid, card: Size, count: int) -> Iterator[Sheet]:
    spots = grid.spots
    for first in range(0, count, len(spots)):
        cards = [number if number < count else None for number in range(first, first + len(spots))]
        cuts = [] if sheets.layout == "single" else spots[: count - first]
        fronts = [
            Side(number, False, spot, _around(spot, grid.cell, [grid.bleed] * 4))
            for number, spot in zip(cards, spots, strict=True)
        ]
        if sheets.layout == "fold":
            yield Sheet([half for side in fronts for half in _halves(side, card, grid.bleed)], cuts=cuts)
        else:
            yield Sheet(fronts, cuts=cuts)
        if sheets.layout == "single":
            yield Sheet([replace(side, back=True) for side in fronts], reverse=True)
        elif sheets.layout == "duplex":
            yield Sheet(_backs(fronts, sheets, grid), reverse=True)


def _around(spot: Spot, size: Size, extra: Sequence[float]) -> Rectangle:
    left, bottom, right, top = extra
    return spot.x - left, spot.y - bottom, size.width + left + right, size.height + bottom + top


def _halves(side: Side, card: Size, bleed: float) -> list[Side]:
    """The back lies to the left of the front, as on a book's cover, and neither bleeds over the fold."""
    spot, size = side.spot, side.spot.footprint(card)
    front = replace(spot, y=spot.y + size.height) if spot.turn else replace(spot, x=spot.x + size.width)
    front_edge, back_edge = (1, 3) if spot.turn else (0, 2)
    return [
        Side(side.card, back, where, _around(where, size, [bleed * (edge != fold) for edge in range(4)]))
        for back, where, fold in ((False, front, front_edge), (True, spot, back_edge))
    ]


def _backs(fronts: Sequence[Side], sheets: Sheets, grid: Grid) -> list[Side]:
    (width, height), paper = grid.cell, grid.paper
    # The sheet is mirrored left to right if it turns about its upright edge.
    sideways = (sheets.flip == "long") == (paper.height >= paper.width)
    spots = []
    for front in fronts:
        x, y, turn = front.spot.x, front.spot.y, front.spot.turn
        x, y, turn = (paper.width - x - width, y, -turn) if sideways else (x, paper.height - y - height, 180 - turn)
        spots.append(Spot(x + sheets.offset[0] * MM, y - sheets.offset[1] * MM, turn % 360))
    filled = [spot for spot, front in zip(spots, fronts, strict=True) if front.card is not None]
    backs = []
    for spot, front in zip(spots, fronts, strict=True):
        # Where no other back adjoins, the art runs on, so that a printer's drift shows no white edge.
        row = [other.x for other in filled if abs(other.y - spot.y) < height + 1]  # those at its corners too
        column = [other.y for other in filled if abs(other.x - spot.x) < 1]
        free = [
            min(row, default=0) >= spot.x,
            min(column, default=0) >= spot.y,
            max(row, default=0) <= spot.x,
            max(column, default=0) <= spot.y,
        ]
        room = [spot.x, spot.y, paper.width - spot.x - width, paper.height - spot.y - height]
        extra = [
            max(grid.bleed, min(BLEED, space - grid.margin) * is_free)
            for is_free, space in zip(free, room, strict=True)
        ]
        backs.append(Side(front.card, True, spot, _around(spot, grid.cell, extra)))
    return backs
