"""Each deck's odds report, which is the same on every paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from printgen.base.jsonable import to_json
from printgen.build.everything import Document
from printgen.build.manifest import GENERATOR
from printgen.documents.odds_report import TableOdds, deck_odds
from printgen.resolver.deck import Deck


@dataclass(frozen=True)
class Report:
    name: str
    bands: Sequence[TableOdds]
    json: str


def odds_reports(documents: Sequence[Document], stamp: str) -> dict[Deck, Report]:
    """One report for each deck, under the `Deck` of the first paper."""
    reports = {}
    for document in documents:
        if (deck := document.deck) and document.paper == documents[0].paper:
            ruleset, bands = document.ruleset, deck_odds(document.ruleset, deck)
            head = {"generator": GENERATOR, "stamp": stamp, "ruleset": ruleset.name, "deck": deck.spec.id}
            name = Document(ruleset, "deck", "", deck).name.removesuffix(".pdf") + "-odds.json"
            reports[deck] = Report(name, bands, to_json(head | {"size": deck.size, "tables": bands}))
    return reports
