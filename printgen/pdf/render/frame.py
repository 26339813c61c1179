"""What all of a deck's cards share: the heading, the bands' names, the rules cards and the backs."""

from collections.abc import Sequence
from typing import Any

from printgen.base.diagnostics import fault
from printgen.documents.wording.decks import common_words, tab_names
from printgen.pdf.geometry import BLEED, SAFE, Box, Size
from printgen.pdf.packing.fit import fitted_page, ladder
from printgen.pdf.packing.flow import Flow, placed
from printgen.pdf.render.press import Press
from printgen.pdf.render.rules_cards import rules_blocks
from printgen.pdf.themes import typeset
from printgen.pdf.themes.colours import shades
from printgen.pdf.themes.views import table_view
from printgen.resolver.deck import Deck

FLOOR = 7.0  # the smallest type on a card
_RULES_TYPE = (8.0, FLOOR)
_LARGER_RULES_TYPE = (9.0, 10.0)  # if they take no more cards
_SMALLEST_ROOM = 30.0


class Frame:
    """`room` and `number_box` are measured from the corner of the cut card."""

    def __init__(self, press: Press, deck: Deck, card: Size) -> None:
        self.press, self.deck = press, deck
        self.page = Size(card.width + 2 * BLEED, card.height + 2 * BLEED)
        self.names = tab_names(press.ruleset, [(band.table, band.settings) for band in deck.bands])
        self.digits = max(2 * (deck.size > 20), len(str(max(deck.numbers) - 1)))  # 01 to 100
        sizes = {"width": self.page.width, "height": self.page.height, "bleed": BLEED, "safe": BLEED + SAFE}
        self._values = {"deck": self._view(), **sizes}
        tabs = [f"name-{number}" for number in range(len(self.names))]
        self.room, self.number_box, *names = self._boxes("card.html", self.face([0] * len(tabs), 0), "number", *tabs)
        self.tab = Size(max(name.width for name in names) + 0.05, max(name.height for name in names))

    def html(self, template: str, **values: Any) -> str:
        return self.press.html(
            template, "the names of the deck and its bands", self.deck.spec.place, **self._values, **values
        )

    def face(self, tops: Sequence[float], tab_width: float) -> str:
        bands = [
            {"name": typeset.words(name), "table": table_view(self.press, band.table), "top": top}
            for name, band, top in zip(self.names, self.deck.bands, tops, strict=True)
        ]
        digits = max(self.digits, *(len(str(number)) for number in (min(self.deck.numbers), max(self.deck.numbers))))
        return self.html("card.html", digits=digits, bands=bands, tab_width=tab_width)

    def back(self, for_rules: bool) -> str:
        sizes = ladder(FLOOR, max(FLOOR, (min(self.page) - 2 * BLEED) / 10))
        what = "the title on the card's back"
        return fitted_page(
            self.press,
            "back.html",
            what,
            self.page,
            sizes,
            lambda size: self.html("back.html", rules=for_rules, size=size),
        )

    def rules(self) -> list[str]:
        (room,) = self._boxes("rules.html", self.html("rules.html", columns="", number=88, count=88))
        blocks = rules_blocks(self.press, self.deck)
        hint = "split it into paragraphs, or keep it off the cards with `print: [screen, booklet]`"
        flow = Flow.at_first_size(self.press, blocks, "rules", _RULES_TYPE, room, hint)
        for size in _LARGER_RULES_TYPE:
            if flow.height * size / flow.size < flow.fewest * room.height:
                larger = Flow(self.press, blocks, "rules", size, room.width, room.height)
                flow = larger if larger.fewest == flow.fewest else flow
        columns = flow.pack(int(flow.fewest))
        return [
            self.html(
                "rules.html", columns=placed([flow.html(column, 1)], room.width), number=number, count=len(columns)
            )
            for number, column in enumerate(columns, 1)
        ]

    def _boxes(self, template: str, body: str, *names: str) -> list[Box]:
        boxes = self.press.boxes(body, self.page.width, template, "room", *names)
        if boxes[0].height < _SMALLEST_ROOM:
            hint = "shorten it, or use a larger --card"
            raise fault("overflow", "the deck's title leaves no room on the card", self.deck.spec.place, hint)
        return [box.moved(-BLEED, -BLEED) for box in boxes]

    def _view(self) -> dict[str, Any]:
        press, ruleset, spec = self.press, self.press.ruleset, self.deck.spec
        bands = [(band.table, band.settings) for band in self.deck.bands]
        sole = bands[0][0] if len(bands) == 1 else None
        name = spec.title or (sole.title if sole else ruleset.title)
        # A card whose only band already bears the deck's name is headed by the rule set's.
        heading = ruleset.title if [name.casefold()] == [each.casefold() for each in self.names] else name
        colour = (
            press.palette.ink(spec.colour) if spec.colour else press.palette.of(sole) if sole else press.palette.main
        )
        icon = spec.icon or (sole and sole.icon) or ruleset.look.icon or press.theme.values["icon"]
        picture = spec.back or ruleset.look.back
        return {
            "name": typeset.words(name),
            "heading": typeset.words(heading),
            "remarks": [typeset.tied(word) for word in common_words(ruleset, bands) if word != heading],
            "colour": shades(colour),
            "icon": press.assets.picture_url(icon),
            "picture": press.assets.picture_url(picture) if picture else "",
        }
