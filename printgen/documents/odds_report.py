"""The odds of a table or a deck, as data. The field names are those of `odds --json`."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from printgen.documents.wording.rows import plain_text
from printgen.model.dice import Settings
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet, Table
from printgen.resolver.chain import expected
from printgen.resolver.deck import Deck, apportion, exact_size, largest_error
from printgen.resolver.odds import Death, chances, death, standing_chances


@dataclass(frozen=True)
class RowOdds:
    lo: int | None
    hi: int | None
    title: str
    chance: Fraction  # of the first roll landing here
    expected: Fraction  # how often it applies per use, once forced re-rolls are followed
    cards: int


@dataclass(frozen=True)
class TableOdds:
    id: str
    title: str
    dice: str
    settings: dict[str, int]
    assumed: bool
    size: int
    largest_error: Fraction
    death_by_dice: Death
    death_by_cards: Death
    deaths_expected: Death
    rows: tuple[RowOdds, ...]


def table_odds(ruleset: RuleSet, table: Table, settings: Settings, size: int | None = None) -> TableOdds:
    first, standing, applied = (
        chances(table, settings),
        standing_chances(table, settings),
        expected(ruleset, table, settings),
    )
    size = size or exact_size(standing)
    counts = apportion(table, standing, size)
    return TableOdds(
        table.id,
        plain(table.title),
        table.dice.text,
        {name: settings[name] for name in table.dice.parameters},
        table.assumed,
        size,
        largest_error(standing, counts),
        death(standing),
        death({row: Fraction(count, size) for row, count in counts.items()}),
        death(applied),
        tuple(
            RowOdds(
                row.range.lo,
                row.range.hi,
                plain(row.title) or plain_text(ruleset, table, row),
                first[row],
                applied[row],
                counts[row],
            )
            for row in table.rows
        ),
    )


def ruleset_odds(ruleset: RuleSet, names: Sequence[str], chosen: Settings, size: int | None) -> list[TableOdds]:
    tables, settings = ruleset.select(names), ruleset.settings(chosen)
    return [table_odds(ruleset, table, settings, size) for table in tables]


def deck_odds(ruleset: RuleSet, deck: Deck) -> list[TableOdds]:
    return [table_odds(ruleset, band.table, band.settings, deck.size) for band in deck.bands]
