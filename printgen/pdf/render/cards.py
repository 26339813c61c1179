"""A deck's art. Each row is set once, however many cards it is on."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from printgen.base import workers
from printgen.base.diagnostics import Diagnostic
from printgen.pdf.artwork import CardArt, Piece, SharedArt
from printgen.pdf.engine.layout import Laid
from printgen.pdf.engine.library import weasyprint
from printgen.pdf.geometry import Size
from printgen.pdf.packing.flow import check_fits
from printgen.pdf.render.bands import Bands, cells_of
from printgen.pdf.render.frame import Frame
from printgen.pdf.render.press import Press
from printgen.resolver.deck import Deck

_PART = 125  # rows that one process sets
_SHARED_EFFORT = 28  # the shared art costs as much as this many rows

_Part = tuple[SharedArt | None, list[Piece], float, list[Diagnostic]]


def render_cards(
    new_press: Callable[[], Press],
    deck: Deck,
    card: Size,
    captions: Sequence[str],
    strip: Size,
    progress: Callable[[str], None],
) -> CardArt:
    """`captions` are set to the size `strip`, for the margins of the sheets."""
    cells = cells_of(deck)
    # Several bands share out the card between them, so only a single one can be set in parts.
    effort = len(cells) + _SHARED_EFFORT
    count = ceil(effort / _PART) if len(deck.bands) == 1 else 1
    edges = [0, *(effort * part // count - _SHARED_EFFORT for part in range(1, count + 1))]
    jobs = [partial(_render_part, new_press, deck, card, slice(*span), captions, strip) for span in pairwise(edges)]
    weasyprint()  # once, before any worker starts
    done: dict[int, _Part] = {}
    for number, part in workers.run_all(jobs, workers.cores()):
        done[number] = part
        progress(f"set {sum(len(pieces) for _, pieces, _, _ in done.values()):,} of {len(cells):,} rows")
    shared, pieces, sizes, warnings = zip(*(done[number] for number in range(count)), strict=True)
    art = dict(zip(cells, (piece for part in pieces for piece in part), strict=True))
    faces = {
        number: [art[n, band.cards[position]] for n, band in enumerate(deck.bands)]
        for position, number in enumerate(deck.numbers)
    }
    return CardArt(
        card, shared[0], faces, min(sizes), list(dict.fromkeys(warning for part in warnings for warning in part))
    )


def _render_part(
    new_press: Callable[[], Press], deck: Deck, card: Size, part: slice, captions: Sequence[str], strip: Size
) -> _Part:
    """The first part also sets what the cards share."""
    press = new_press()
    frame = Frame(press, deck, card)
    bands = Bands(frame, cells_of(deck)[part])
    jobs = [(bands.html(cell, size), bands.page) for cell, size in bands.type_sizes.items()]
    count, rules = len(jobs), [] if part.start else frame.rules()
    if not part.start:
        face = frame.face([slot.top - frame.room.top for slot in bands.slots], frame.tab.width)
        jobs += [(body, frame.page) for body in [*rules, face, frame.back(False), frame.back(True)]]
        jobs += [(frame.html("caption.html", text=text), strip) for text in captions]

    def inspect(number: int, laid: Laid) -> None:
        if count <= number < count + len(rules):
            check_fits(press, laid, "rules.html")

    pieces, shared = press.pieces(jobs, inspect), None
    if not part.start:
        face_art, back, rules_back, *caption_art = pieces[count + len(rules) :]
        shared = SharedArt(
            frame=face_art,
            slots=bands.slots,
            back=back,
            rules=pieces[count : count + len(rules)],
            rules_back=rules_back,
            captions=caption_art,
            number_box=frame.number_box,
            number_colour=press.theme.values["reversed"],
            number_digits=frame.digits,
        )
    return shared, pieces[:count], min(bands.type_sizes.values()), bands.warnings() + press.layout.complaints.warnings
