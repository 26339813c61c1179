"""The ends of a settled band and their chances, worked out afresh from the dice."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from printgen.model.dice import distribution
from printgen.model.ruleset import Row, RuleSet, Table
from printgen.resolver.chain import Roll
from printgen.resolver.ends import Step, forced_table, only_rolls_again

Landed = tuple[Row, Roll]  # a row that stands, and the roll that gave it
Path = tuple[tuple[Step, ...], Fraction]


class Oracle:
    def __init__(self, ruleset: RuleSet) -> None:
        self._ruleset = ruleset
        self._known: dict[Roll, dict[Landed, Fraction]] = {}

    def landings(self, first: Roll) -> dict[Landed, Fraction]:
        """Return where a roll comes to rest. Each re-roll in turn is replaced by what it leads to."""
        if first not in self._known:
            rolls, leads = [first], {}
            for roll in rolls:
                leads[roll] = self._one_throw(roll)
                rolls += [each for each in leads[roll] if isinstance(each, Roll) and each not in rolls]
            for roll in reversed(rolls):
                leaves = 1 - leads[roll].pop(roll, Fraction(0))
                own = {target: chance / leaves for target, chance in leads.pop(roll).items()}
                for other in leads.values():
                    through = other.pop(roll, Fraction(0))
                    for target in own if through else ():
                        other[target] += through * own[target]
            order = {row: number for number, row in enumerate(first.table.rows)}
            rested = {target: chance for target, chance in own.items() if not isinstance(target, Roll)}
            self._known[first] = dict(sorted(rested.items(), key=lambda item: order[item[0][0]]))
        return self._known[first]

    def _one_throw(self, roll: Roll) -> dict[Roll | Landed, Fraction]:
        found: dict[Roll | Landed, Fraction] = defaultdict(Fraction)
        for row, chance in _throw(roll).items():
            if row not in roll.ignored:
                again = row.then if only_rolls_again(roll.table, row) else None
                found[roll.after(self._ruleset, again) if again else (row, roll)] += chance
        return found

    def paths(self, table: Table, row: Row, roll: Roll, passed: tuple[Table, ...]) -> Iterator[Path]:
        """Yield each way in which a row can turn out, with its chance."""
        target = forced_table(self._ruleset, table, row)
        followed = target is not None and target not in passed
        for healing in row.heals if len(row.heals) > 1 else [None]:
            for below, one in self._below(row, roll, passed):
                for beyond, other in self._beyond(row, roll, passed) if followed else [((), Fraction(1))]:
                    step = Step(table, row, healing, followed, followed and not beyond)
                    yield (step, *below, *beyond), one * other / (len(row.heals) or 1)

    def _below(self, row: Row, roll: Roll, passed: tuple[Table, ...]) -> Iterator[Path]:
        if not row.subroll:
            yield (), Fraction(1)
            return
        chances = _throw(Roll.first(row.subroll, {}))
        for each in chances:
            yield from ((steps, chances[each] * share) for steps, share in self.paths(row.subroll, each, roll, passed))

    def _beyond(self, row: Row, roll: Roll, passed: tuple[Table, ...]) -> Iterator[Path]:
        assert row.then
        landings = self.landings(roll.after(self._ruleset, row.then))
        for (each, last), chance in landings.items():
            for steps, share in self.paths(last.table, each, last, (*passed, last.table)):
                yield steps, chance * share
        if (total := sum(landings.values(), Fraction(0))) < 1:
            yield (), 1 - total


def _throw(roll: Roll) -> dict[Row, Fraction]:
    """Count total by total what one throw gives, once gaps and barred rows have been thrown again."""
    ways: dict[Row, int] = defaultdict(int)
    for total, count in distribution(roll.table.dice, roll.settings).items():
        if (row := roll.table.row_for(total)) and row not in roll.rerolled:
            ways[row] += count
    everything = sum(ways.values())
    return {row: Fraction(count, everything) for row, count in ways.items()}
