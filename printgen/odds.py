"""The exact chance of each row on one roll."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from printgen.diagnostics import fault
from printgen.dice import Settings, distribution
from printgen.model import Row, Table

Chances = dict[Row, Fraction]


@dataclass(frozen=True)
class Death:
    """`sure` counts what kills unless help comes. `possible` adds what kills only on some condition."""

    sure: Fraction
    possible: Fraction


def chances(table: Table, settings: Settings) -> Chances:
    """They sum to less than one if the table has gaps."""
    weights, ways = distribution(table.dice, settings), dict.fromkeys(table.rows, 0)
    for total, count in weights.items():
        if row := table.row_for(total):
            ways[row] += count
    everything = sum(weights.values())
    return {row: Fraction(count, everything) for row, count in ways.items()}


def settled(table: Table, settings: Settings, rerolled: frozenset[Row] = frozenset()) -> Chances:
    """The chances once gaps, and the given rows, have been rolled again."""
    first = {row: chance * (row not in rerolled) for row, chance in chances(table, settings).items()}
    covered = sum(first.values())
    if not covered:
        message = f"every roll on {table.title} is rolled again, so it never ends"
        raise fault("endless", message, table.place, "leave one row that stands")
    return first if covered == 1 else {row: chance / covered for row, chance in first.items()}


def death(shares: Mapping[Row, Fraction]) -> Death:
    risky = [(row, share) for row, share in shares.items() if row.perilous]
    return Death(
        sum((share * row.fatal for row, share in risky), Fraction(0)),
        sum((share * row.perilous for row, share in risky), Fraction(0)),
    )
