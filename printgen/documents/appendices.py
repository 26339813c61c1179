"""The booklet's appendices: healing times, the wound log, the decks' odds and the errata."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from printgen.base.diagnostics import excerpt
from printgen.base.numbers import decimal
from printgen.documents.labels import chance_text, figure, label
from printgen.documents.leaves import Cause, ErratumEntry, HealingTime, Paragraph
from printgen.documents.notes import grid, paragraphs, section
from printgen.documents.rolled_tables import anchor, healing_anchor
from printgen.documents.rules_cards import accuracy
from printgen.documents.tree import Node, Section
from printgen.documents.wording.decks import band_names
from printgen.documents.wording.ends import end_name
from printgen.documents.wording.rolls import range_text
from printgen.documents.wording.rows import capitalised, plain_text
from printgen.model.dice import distribution
from printgen.model.ruleset import Erratum, Healing, Row, RuleSet, Table
from printgen.resolver.deck import Band, Deck, largest_error
from printgen.resolver.planning import declared_decks


def remark(ruleset: RuleSet, text: str) -> list[Paragraph]:
    return paragraphs(text, "a label", ruleset.place)


def healing(ruleset: RuleSet, tables: Sequence[Table]) -> list[Node]:
    """Return a section for each injury, with the rows that cause it."""
    causes: dict[Healing, list[tuple[Table, Row]]] = {item: [] for item in ruleset.healing}
    for table in tables:
        for row in table.rows:
            for item in dict.fromkeys([*row.heals, *row.cures]):
                causes[item].append((table, row))
    every_table = len(tables) == len(ruleset.tables)
    sections = [_injury(ruleset, item, rows) for item, rows in causes.items() if rows or every_table]
    if any(len(row.heals) > 1 for table in tables for row in table.rows):
        return [*remark(ruleset, label(ruleset, "healing_split")), *sections]
    return [*sections]


def wound_log(ruleset: RuleSet) -> list[Node]:
    names = [label(ruleset, name) for name in ("log_who", "injury", "log_penalty", "log_when", "time", "log_healed")]
    log = grid(names, [[""] * len(names)], "the wound log", ruleset.place)
    return [replace(log, shares=(3, 4.2, 2.4, 1.8, 1.8, 2), style="log")]


def deck_odds(ruleset: RuleSet, tables: Sequence[Table]) -> list[Node]:
    """Return a section for each declared deck of these tables that is not exact."""
    printed = {each for table in tables for each in (table, *table.alternatives)}
    return [
        _deck_section(ruleset, deck)
        for deck in declared_decks(ruleset)[0]
        if all(band.table in printed for band in deck.bands) and any(band.error for band in deck.bands)
    ]


def errata(ruleset: RuleSet, tables: Sequence[Table]) -> list[Node]:
    sources: dict[Erratum, list[tuple[str, str]]] = {erratum: [] for erratum in ruleset.errata}
    for table in tables:
        if table.erratum:
            sources.setdefault(table.erratum, []).append((table.title, anchor(table)))
        for row in table.rows:
            if row.erratum:
                sources.setdefault(row.erratum, []).append((_source(ruleset, table, row), anchor(table, row)))
    entries = [
        ErratumEntry(
            what=f"the erratum {excerpt(erratum.text)}",
            place=ruleset.place,
            heading=erratum.title,
            text=erratum.text,
            status=label(ruleset, erratum.status),
            sources=tuple(found),
        )
        for erratum, found in sources.items()
    ]
    return [*remark(ruleset, label(ruleset, "errata_intro")), *entries] if entries else []


def _injury(ruleset: RuleSet, item: Healing, rows: Sequence[tuple[Table, Row]]) -> Section:
    what = f"the healing entry {item.id}"
    time = HealingTime(
        what=what,
        place=item.place,
        keep_with_next=bool(rows),
        time=capitalised(item.time),
        text=capitalised(item.text),
        figures=_figures(ruleset, item),
    )
    causes = [
        Cause(
            what=what,
            place=item.place,
            source=_source(ruleset, table, row),
            text=_name(ruleset, table, row),
            share=_share(ruleset, row) if item in row.heals else "",
            target=anchor(table, row),
        )
        for table, row in rows
    ]
    title = f"{capitalised(item.title)} {item.mark}".strip()
    return section(title, item.place, [time, *causes], healing_anchor(item))


def _share(ruleset: RuleSet, row: Row) -> str:
    return label(ruleset, "healing_share", count=len(row.heals)) if len(row.heals) > 1 else ""


def _deck_section(ruleset: RuleSet, deck: Deck) -> Section:
    rows: list[list[str]] = []
    for band, name in zip(deck.bands, band_names(ruleset, deck.bands), strict=True):
        own = _odds_rows(ruleset, band)
        rows += [[name], *own] if own and len(deck.bands) > 1 else own
    what, place = "the deck's odds", deck.spec.place
    columns = [label(ruleset, name) for name in ("roll", "result", "dice", "cards", "deck")]
    odds = replace(grid(columns, rows, what, place), align=("left", "left"), style="tight")
    said = paragraphs("\n".join(accuracy(ruleset, deck.bands)), what, place)
    title = f"{deck.spec.title or deck.bands[0].table.title}, {label(ruleset, 'deck_size', size=deck.size)}"
    return section(title, place, [*said, odds])


def _odds_rows(ruleset: RuleSet, band: Band) -> list[list[str]]:
    """Return the odds of a band's rows, each with its ends if they are uneven. Of exact rows, only those are given."""

    def figures(chance: Fraction, cards: int) -> list[str]:
        return [chance_text(ruleset, chance), str(cards), chance_text(ruleset, Fraction(cards, size))]

    size, rows = band.size, []
    exact = band.settled and not largest_error(band.chances, band.counts)
    for row, ends in band.ends_by_row.items():
        uneven = len(ends) > 1 and any(share.cards != share.chance * size for share in ends.values())
        if uneven or (ends and not exact):
            named = [range_text(ruleset, band.table, row.range), _name(ruleset, band.table, row)]
            rows.append([*named, *figures(band.chances[row], band.counts[row])])
        if uneven:
            rows += [["", end_name(ruleset, end), *figures(each.chance, each.cards)] for end, each in ends.items()]
    return rows


def _figures(ruleset: RuleSet, item: Healing) -> tuple[tuple[str, str], ...]:
    if not item.dice:
        return ()
    weights = distribution(item.dice, {})
    mean = Fraction(sum(total * ways for total, ways in weights.items()), sum(weights.values()))
    figures = {"shortest": str(min(weights)), "average": decimal(mean), "longest": str(max(weights))}
    return tuple((label(ruleset, name), figure(ruleset, value)) for name, value in figures.items())


def _source(ruleset: RuleSet, table: Table, row: Row) -> str:
    return f"{table.title} {range_text(ruleset, table, row.range)}"


def _name(ruleset: RuleSet, table: Table, row: Row) -> str:
    return row.title or excerpt(plain_text(ruleset, table, row), 36)
