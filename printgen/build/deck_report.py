"""A deck's odds, as a JSON file and for the gallery. They are the same on every paper."""

from fractions import Fraction
from typing import Any

from printgen.base.jsonable import to_json
from printgen.build.kinds.kind import Document, Extras
from printgen.build.writing import GENERATOR
from printgen.documents.odds_report import TableOdds, deck_odds
from printgen.documents.wording.decks import band_names
from printgen.documents.wording.rolls import dice_text, range_text, settings_text
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet


def deck_extras(document: Document, stamp: str) -> Extras:
    assert document.subject
    ruleset, deck = document.ruleset, document.subject.deck
    bands, name = deck_odds(ruleset, deck), document.file_name().removesuffix(".pdf") + "-odds.json"
    report = {"generator": GENERATOR, "stamp": stamp, "ruleset": ruleset.name, "deck": deck.spec.id}
    settings = (settings_text(ruleset, band.table, band.settings) for band in deck.bands)
    values = {
        "size": deck.size,
        "when": plain(deck.spec.text),
        "settled": deck.spec.settle,
        "settings": plain(" / ".join(dict.fromkeys(filter(None, settings)))),
        "report": name,
        "error": max(band.largest_error for band in bands),
        "names": list(map(plain, band_names(ruleset, deck.bands))),
        "bands": [_band_view(ruleset, odds) for odds in bands],
    }
    return Extras({name: to_json(report | {"size": deck.size, "tables": bands})}, values)


def _band_view(ruleset: RuleSet, odds: TableOdds) -> dict[str, Any]:
    table, tallest = ruleset.table(odds.id), max(row.chance for row in odds.rows)
    return {
        "odds": odds,
        "dice": plain(dice_text(ruleset, table.dice)),
        "settings": plain(settings_text(ruleset, table, odds.settings)),
        "chained": any(row.chance != row.expected for row in odds.rows),
        "rows": [
            {
                "roll": range_text(ruleset, table, row.range),
                "odds": own,
                "share": Fraction(own.cards, odds.size),
                "bar": round(100 * own.chance / tallest),
            }
            for row, own in zip(table.rows, odds.rows, strict=True)
        ],
    }
