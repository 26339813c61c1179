"""`index.html`: one file with no script, which needs only the downloads beside it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from printgen.build.documents import Made
from printgen.build.everything import Document
from printgen.build.odds_files import Report
from printgen.build.thumbnails import card_thumbnails, page_thumbnails
from printgen.build.web import render_page
from printgen.documents.odds_report import TableOdds
from printgen.documents.wording.decks import band_names
from printgen.documents.wording.rolls import range_text, settings_text
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet
from printgen.resolver.deck import Deck

_Files = list[tuple[Document, Made]]


def gallery_html(made: Sequence[tuple[Document, Made]], reports: Mapping[Deck, Report], stamp: str) -> str:
    """An item of the gallery is one deck, screen or booklet, with a download for each paper and binding."""
    shelves: dict[RuleSet, dict[tuple[str, str], _Files]] = defaultdict(lambda: defaultdict(list))
    for document, result in made:
        item = document.kind.removesuffix("-folded"), document.deck.spec.id if document.deck else ""
        shelves[document.ruleset][item].append((document, result))
    views = [
        {
            "title": plain(ruleset.title),
            "subtitle": plain(ruleset.subtitle),
            "credit": plain(ruleset.credit),
            "language": ruleset.language,
            "documents": [
                _item(kind, items[kind, name], reports)
                for kind, name in sorted(items, key=lambda item: ("deck", "screen", "booklet").index(item[0]))
            ],
        }
        for ruleset, items in shelves.items()
    ]
    return render_page("gallery.html", rulesets=views, stamp=stamp)


def deck_title(ruleset: RuleSet, deck: Deck) -> str:
    return plain(deck.spec.title or (deck.bands[0].table.title if len(deck.bands) == 1 else ruleset.title))


def _item(kind: str, printed: _Files, reports: Mapping[Deck, Report]) -> dict[str, Any]:
    first, made = printed[0]
    downloads = [
        {
            "name": document.name,
            "paper": document.paper.capitalize(),
            "folded": document.kind.endswith("-folded"),
            "kilobytes": max(1, round(result.path.stat().st_size / 1000)),
        }
        for document, result in sorted(printed, key=lambda pair: pair[0].kind)
    ]
    item = {"kind": kind, "downloads": downloads}
    if not (deck := first.deck):
        return item | {"count": made.pages, "pictures": page_thumbnails(made.path, made.pages)}
    ruleset, report = first.ruleset, reports[deck]
    names = band_names(ruleset, [(band.table, band.settings) for band in deck.bands])
    return item | {
        "title": deck_title(ruleset, deck),
        "count": deck.size,
        "pictures": card_thumbnails(made.path),
        "report": report.name,
        "error": max(band.largest_error for band in report.bands),
        "names": list(map(plain, names)),
        "bands": [_band(ruleset, odds) for odds in report.bands],
    }


def _band(ruleset: RuleSet, odds: TableOdds) -> dict[str, Any]:
    table, tallest = ruleset.table(odds.id), max(row.chance for row in odds.rows)
    return {
        "odds": odds,
        "settings": settings_text(ruleset, table, odds.settings),
        "chained": any(row.chance != row.expected for row in odds.rows),
        "rows": [
            {"roll": range_text(ruleset, table, row.range), "odds": own, "bar": round(100 * own.chance / tallest)}
            for row, own in zip(table.rows, odds.rows, strict=True)
        ],
    }
