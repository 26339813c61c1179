"""The booklet's appendices: healing times, the wound log, the decks' odds and the errata."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from printgen.base.diagnostics import excerpt
from printgen.base.numbers import decimal, percent
from printgen.documents.labels import label
from printgen.documents.wording.decks import band_names
from printgen.documents.wording.rolls import range_text
from printgen.documents.wording.rows import capitalised, row_text
from printgen.model.dice import distribution
from printgen.model.emphasis import plain
from printgen.model.ruleset import Erratum, Healing, Row, RuleSet, Table
from printgen.pdf.packing.flow import Block
from printgen.pdf.render.press import Press
from printgen.pdf.render.rules_cards import accuracy
from printgen.pdf.render.sections import grid, prose, section
from printgen.pdf.themes import typeset
from printgen.resolver.deck import LARGEST_UNASKED, decks_of


def remark(press: Press, text: str) -> list[Block]:
    return prose(press, text, "a label", press.ruleset.place)


def healing(press: Press, tables: Sequence[Table], pages: Mapping[object, int]) -> list[Block]:
    ruleset, blocks = press.ruleset, []
    causes: dict[Healing, list[tuple[Table, Row]]] = {item: [] for item in ruleset.healing}
    for table in tables:
        for row in table.rows:
            for item in dict.fromkeys([*row.heals, *row.cures]):
                causes[item].append((table, row))
    longest = max((len(_source(ruleset, *cause)) for rows in causes.values() for cause in rows), default=0)
    for item, rows in causes.items():
        if rows or len(tables) == len(ruleset.tables):
            what = f"the healing entry {item.id}"
            values = {
                "time": typeset.words(capitalised(item.time)),
                "text": typeset.prose(capitalised(item.text)),
                "figures": _figures(ruleset, item),
            }
            body = [
                Block(
                    press.html("healing.html", what, item.place, **values), what, item.place, "healing", bool(rows), ()
                )
            ]
            for table, row in rows:
                share = f"1/{len(row.heals)}" * (len(row.heals) > 1 and item in row.heals)
                values = {"source": _source(ruleset, table, row), "entry": typeset.words(_name(ruleset, table, row))}
                html = press.html(
                    "cause.html",
                    what,
                    item.place,
                    source_width=min(14, 0.45 * longest),
                    share=share,
                    page=pages[row],
                    **values,
                )
                body.append(Block(html, what, item.place, "entry cause", repeat=()))
            blocks += section(press, f"{capitalised(item.title)} {item.mark}".strip(), item.place, body, key=item)
    split = any(len(row.heals) > 1 for table in tables for row in table.rows)
    return remark(press, label(ruleset, "healing_split")) * split + blocks


def wound_log(press: Press, lines: int) -> list[Block]:
    names = [label(press.ruleset, name) for name in ("log_who", "injury", "log_when", "time", "log_healed")]
    head, line = grid(press, names, [[""] * len(names)], "the wound log", press.ruleset.place, [3, 4.5, 2, 2, 2])
    return [head, *(replace(line, classes="grid log") for _ in range(lines))]


def deck_odds(press: Press, tables: Sequence[Table]) -> list[Block]:
    """A very large deck is listed only if it is declared."""
    ruleset, blocks = press.ruleset, []
    columns = [label(ruleset, name) for name in ("roll", "result", "dice", "cards", "deck")]
    for deck in decks_of(ruleset):
        if any(band.table not in tables for band in deck.bands) or (deck.size > LARGEST_UNASKED and not ruleset.decks):
            continue
        place, size = deck.spec.place, label(ruleset, "deck_size", size=deck.size)
        rows: list[list[str]] = []
        names = band_names(ruleset, [(band.table, band.settings) for band in deck.bands])
        for band, name in zip(deck.bands, names, strict=True):
            rows += [[name]] * (len(names) > 1)
            rows += [
                [
                    range_text(ruleset, band.table, row.range),
                    _name(ruleset, band.table, row),
                    percent(band.chances[row]),
                    str(count),
                    percent(Fraction(count, deck.size)),
                ]
                for row, count in band.counts.items()
                if count
            ]
        body = prose(press, "\n".join(accuracy(ruleset, deck)), "the deck's odds", place)
        body += [
            replace(block, classes=f"{block.classes} tight", stretch=0)
            for block in grid(press, columns, rows, "the deck's odds", place, [2, 7, 2, 2, 2])
        ]
        blocks += section(press, f"{deck.spec.title or deck.bands[0].table.title}, {size}", place, body)
    return blocks


def errata(press: Press, tables: Sequence[Table], pages: Mapping[object, int]) -> list[Block]:
    ruleset = press.ruleset
    found: dict[Erratum, list[dict[str, object]]] = {erratum: [] for erratum in ruleset.errata}
    for table in tables:
        if table.erratum:
            found.setdefault(table.erratum, []).append({"name": typeset.words(table.title), "page": pages[table]})
        for row in table.rows:
            if row.erratum:
                found.setdefault(row.erratum, []).append({"name": _source(ruleset, table, row), "page": pages[row]})
    blocks = []
    for erratum, sources in found.items():
        what = f"the erratum {excerpt(erratum.text)}"
        values = {
            "heading": typeset.words(erratum.title),
            "text": typeset.prose(erratum.text),
            "status": label(ruleset, erratum.status),
        }
        html = press.html("erratum.html", what, sources=sources, **values)
        blocks.append(Block(html, what, ruleset.place, "erratum", repeat=()))
    return remark(press, label(ruleset, "errata_intro")) * bool(blocks) + blocks


def _figures(ruleset: RuleSet, item: Healing) -> list[dict[str, str]]:
    if not item.dice:
        return []
    weights = distribution(item.dice, {})
    mean = Fraction(sum(total * ways for total, ways in weights.items()), sum(weights.values()))
    figures = {"shortest": str(min(weights)), "average": decimal(mean), "longest": str(max(weights))}
    return [{"name": label(ruleset, name), "value": value} for name, value in figures.items()]


def _source(ruleset: RuleSet, table: Table, row: Row) -> str:
    return typeset.words(f"{table.title} {range_text(ruleset, table, row.range)}")


def _name(ruleset: RuleSet, table: Table, row: Row) -> str:
    return row.title or excerpt(plain(row_text(ruleset, table, row)), 36)
