"""A deck's art: one frame, each row once, the rules cards and the backs."""

from collections.abc import Sequence
from typing import Any

from printgen.artwork import CardArt
from printgen.deck import Deck
from printgen.diagnostics import fault
from printgen.geometry import BLEED, SAFE, Box, Size
from printgen.render import typeset
from printgen.render.bands import FLOOR, Bands
from printgen.render.colours import shades
from printgen.render.fit import fitted_page, ladder
from printgen.render.flow import Flow, hold_to_room, placed
from printgen.render.press import Laid, Press
from printgen.render.rules_cards import rules_blocks
from printgen.render.views import table_view
from printgen.wording.decks import band_names, common_words

_RULES_TYPE = 8.5
_CAPTION_HEIGHT = 10.0
_SMALLEST_ROOM = 30.0


def render_cards(press: Press, deck: Deck, card: Size, captions: Sequence[str], caption_length: float) -> CardArt:
    page = Size(card.width + 2 * BLEED, card.height + 2 * BLEED)
    digits = max(2 * (deck.size > 20), len(str(max(deck.numbers) - 1)))
    shared = _deck_view(press, deck) | {
        "width": page.width,
        "height": page.height,
        "bleed": BLEED,
        "safe": BLEED + SAFE,
    }

    def html(template: str, **values: Any) -> str:
        return press.html(template, "the deck's title", deck.spec.place, **shared, **values)

    def boxes(body: str, template: str, *names: str) -> list[Box]:
        laid = next(press.pages([body], page))
        found = [press.box(laid, name, template).moved(-BLEED, -BLEED) for name in names]
        if found[0].height < _SMALLEST_ROOM:
            raise fault(
                "overflow",
                "the deck's title leaves no room on the card",
                deck.spec.place,
                "shorten it, or use a larger --card",
            )
        return found

    frame = html("card.html", digits=max(len(str(number)) for number in [*deck.numbers, 10 ** (digits - 1)]))
    room, number_box = boxes(frame, "card.html", "room", "number")
    bands = Bands(press, deck, room)
    press.warnings.extend(bands.warnings())

    (text_room,) = boxes(html("rules.html", columns="", number=88, count=88), "rules.html", "room")
    blocks = rules_blocks(press, deck)
    for size in (_RULES_TYPE, 8.0, FLOOR):
        if (flow := Flow(press, blocks, "rules", size, text_room.width, text_room.height)).fewest < float("inf"):
            break
    else:
        raise flow.too_tall("split it into paragraphs, or keep it off the cards with `print: [screen, booklet]`")
    columns = flow.pack(int(flow.fewest))
    rules = [
        html(
            "rules.html", columns=placed([flow.html(column, 0.35)], text_room.width), number=number, count=len(columns)
        )
        for number, column in enumerate(columns, 1)
    ]

    def back(for_rules: bool) -> str:
        sizes = ladder(FLOOR, max(FLOOR, min(card) / 10))
        return fitted_page(
            press,
            "back.html",
            "the title on the card's back",
            page,
            sizes,
            lambda size: html("back.html", rules=for_rules, size=size),
        )

    def inspect(number: int, laid: Laid) -> None:
        if number < len(rules):
            hold_to_room(press, laid, "rules.html")

    jobs = [(body, page) for body in [*rules, frame, back(False), back(True)]]
    jobs += [(html("caption.html", text=text), Size(caption_length, _CAPTION_HEIGHT)) for text in captions]
    jobs += [(bands.html(cell, size), bands.page) for cell, size in bands.type_sizes.items()]
    pieces = iter(press.pieces(jobs, inspect))
    rules_art = [next(pieces) for _ in rules]
    frame_art, back_art, rules_back_art = next(pieces), next(pieces), next(pieces)
    caption_art = [next(pieces) for _ in captions]
    cells = {(cell.band, cell.row): piece for cell, piece in zip(bands.type_sizes, pieces, strict=True)}
    return CardArt(
        card=card,
        frame=frame_art,
        slots=bands.slots,
        faces={
            number: [cells[n, band.cards[position]] for n, band in enumerate(deck.bands)]
            for position, number in enumerate(deck.numbers)
        },
        back=back_art,
        rules=rules_art,
        rules_back=rules_back_art,
        captions=caption_art,
        number_box=number_box,
        number_colour=press.theme.values["reversed"],
        number_digits=digits,
        smallest_type=min(bands.type_sizes.values()),
    )


def _deck_view(press: Press, deck: Deck) -> dict[str, Any]:
    ruleset, spec = press.ruleset, deck.spec
    bands = [(band.table, band.settings) for band in deck.bands]
    sole = bands[0][0] if len(bands) == 1 else None
    name = spec.title or (sole.title if sole else ruleset.title)
    # A card whose only band already bears the deck's name is headed by the rule set's.
    heading = ruleset.title if [name.casefold()] == [each.casefold() for each in band_names(ruleset, bands)] else name
    colour = press.palette.ink(spec.colour) if spec.colour else press.palette.of(sole) if sole else press.palette.main
    icon = spec.icon or (sole and sole.icon) or ruleset.look.icon or press.theme.values["icon"]
    picture = spec.back or ruleset.look.back
    return {
        "deck": {
            "name": typeset.words(name),
            "heading": typeset.words(heading),
            "remarks": [typeset.words(word) for word in common_words(ruleset, bands) if word != heading],
            "colour": shades(colour),
            "icon": press.assets.picture_url(icon),
            "picture": press.assets.picture_url(picture) if picture else "",
            "sole": table_view(press, sole) if sole else None,
        }
    }
