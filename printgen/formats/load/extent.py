"""Counts a row wherever it prints, since `use`, `see` and `heals` let a short file stand for a very long text."""

from collections.abc import Sequence

from printgen.base import limits
from printgen.base.diagnostics import Place
from printgen.model.ruleset import Row, Table


def count_row(row: Row, tally: limits.Tally, place: Place) -> None:
    parts = [*row.choose, *row.see]
    for each in row.with_sub_rows():
        parts += [each.title + each.text, *each.flavour]
        parts += [effect.one + effect.label.replace("{}", value) for effect, value in each.effects]
        parts += [(healing.time or healing.text) + healing.title for healing in (*each.heals, *each.cures)]
    parts += [row.then.text, *map(str, row.then.ignore + row.then.reroll)] if row.then else []
    tally.add(limits.PARTS, len(parts), place)
    tally.add(limits.CHARACTERS, sum(map(len, parts)), place)


def count_seen(tables: Sequence[Table], tally: limits.Tally) -> None:
    """Count what a card spells out: the rows that its row relies on, and those that they rely on."""
    named = {row.id: row for table in tables for row in table.rows if row.id}
    for row in (row for table in tables for row in table.rows if row.see):
        rows, passed = [row], {row.id}
        for relying in rows:
            for name in relying.see:
                if name in named and name not in passed:
                    passed.add(name)
                    rows.append(named[name])
                    count_row(named[name], tally, row.place)
