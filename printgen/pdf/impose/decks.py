"""A deck's PDF. Each page records where its cards lie, for `verify`, but none of their words."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pikepdf
from reportlab.pdfgen.canvas import Canvas

from printgen.base.print_options import Sheets
from printgen.pdf.artwork import CardArt, Piece
from printgen.pdf.geometry import BLEED, Box
from printgen.pdf.impose import marks
from printgen.pdf.impose.assembly import Assembly
from printgen.pdf.impose.grid import Grid
from printgen.pdf.impose.layouts import Sheet, Side, lay_out


@dataclass(frozen=True)
class _Card:
    number: int | None  # rules cards have none
    front: Sequence[tuple[Piece, float, float]]
    back: Piece
    details: Mapping[str, object]  # where its marks or its paragraphs lie


def impose_deck(art: CardArt, sheets: Sheets, grid: Grid, claim: Mapping[str, object]) -> Assembly:
    """Put the cards on sheets. `claim` says which tables, settings and size the deck is for."""
    cards = _cards(art, sheets.only)
    pages = list(lay_out(sheets, grid, art.card, len(cards)))
    caption = marks.caption_spot(grid) if art.shared.captions else None
    assembly = Assembly(_stamped(pages, cards, art, grid, folded=sheets.layout == "fold"))
    shape = {
        "card": art.card,
        "bleed": BLEED,
        "slots": art.shared.slots,
        "number": art.shared.number_box,
        "layout": sheets.layout,
        "flip": sheets.flip,
        "offset": sheets.offset,
        "only": sorted(set(sheets.only)),
    }
    deck = assembly.pdf.make_stream(json.dumps({"version": 1, **claim, **shape}).encode())
    for page, target in zip(pages, assembly.pdf.pages, strict=True):
        for side in page.sides:
            if side.card is not None:
                card = cards[side.card]
                assembly.place(
                    side.spot.matrix(art.card), [(card.back, -BLEED, -BLEED)] if side.back else card.front, side.clip
                )
        if caption:
            assembly.place(caption[0].matrix(caption[1]), [(art.shared.captions[page.reverse], 0, 0)])
        assembly.finish_sheet(target)
        places = [
            [_kind(side, cards), round(side.spot.x, 3), round(side.spot.y, 3), side.spot.turn] for side in page.sides
        ]
        target.obj.Printgen = pikepdf.Dictionary(Deck=deck, Places=json.dumps(places))
        details = [{} if side.card is None or side.back else cards[side.card].details for side in page.sides]
        if any(details):
            target.obj.Printgen.Details = assembly.pdf.make_stream(json.dumps(details).encode())
        if sheets.layout == "single":
            target.obj.BleedBox = target.obj.MediaBox = [0, 0, *grid.paper]
            target.obj.TrimBox = [BLEED, BLEED, BLEED + art.card.width, BLEED + art.card.height]
    return assembly


def _stamped(pages: Sequence[Sheet], cards: Sequence[_Card], art: CardArt, grid: Grid, folded: bool) -> bytes:
    """Return a PDF of the sheets with only their marks and numbers."""
    caption = marks.caption_spot(grid) if art.shared.captions else None
    canvas, fronts = marks.new_canvas(grid.paper), sum(not page.reverse for page in pages)
    numbers = iter(range(1, fronts + 1))
    for page in pages:
        _stamp_numbers(canvas, page, cards, art)
        if page.cuts:
            marks.cut_marks(canvas, grid, page.cuts, folded=folded)
        if caption and not page.reverse:
            spot, strip = caption
            marks.stamp(canvas, spot.matrix(strip), f"{next(numbers)}/{fronts}", strip.width - 2, 2.2, 8, "#333333")
        canvas.showPage()
    return marks.finished(canvas)


def _cards(art: CardArt, only: Sequence[int]) -> list[_Card]:
    cards = []
    for number in sorted(set(only)) or art.faces:
        bands = [
            (piece, slot.left, art.card.height - slot.top - piece.size.height)
            for piece, slot in zip(art.faces[number], art.shared.slots, strict=True)
        ]
        cards.append(_Card(number, [(art.shared.frame, -BLEED, -BLEED), *bands], art.shared.back, _marks(art, number)))
    return cards + [
        _Card(None, [(piece, -BLEED, -BLEED)], art.shared.rules_back, _placements(piece))
        for piece in art.shared.rules
        if not only
    ]


def _marks(art: CardArt, number: int) -> dict[str, object]:
    bands = zip(art.dangers[number], art.faces[number], art.shared.slots, strict=True)
    found = [
        (position, danger, _rounded(piece.skull.moved(slot.left, slot.top)) if piece.skull else None)
        for position, (danger, piece, slot) in enumerate(bands)
        if danger
    ]
    return {"marks": found} if found else {}


def _placements(piece: Piece) -> dict[str, object]:
    found = [(each.leaf, each.stretches, _rounded(Box(*each.box).moved(-BLEED, -BLEED))) for each in piece.placements]
    return {"placements": found}


def _rounded(box: Box) -> list[float]:
    return [round(value, 2) for value in box]


def _stamp_numbers(canvas: Canvas, page: Sheet, cards: Sequence[_Card], art: CardArt) -> None:
    box = art.shared.number_box
    for side in page.sides:
        if side.card is not None and not side.back and (number := cards[side.card].number) is not None:
            baseline = art.card.height - box.bottom + 0.2 * box.height
            text = str(number).zfill(art.shared.number_digits)
            marks.stamp(
                canvas, side.spot.matrix(art.card), text, box.right, baseline, box.height, art.shared.number_colour
            )


def _kind(side: Side, cards: Sequence[_Card]) -> str:
    if side.card is None:
        return "empty"
    kind = "rules" if cards[side.card].number is None else "card"
    return f"{kind}-back" if side.back else kind
