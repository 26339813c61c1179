"""Finds gaps, overlaps, rows out of reach and loops that never end."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace

from printgen.chain import Roll, visits
from printgen.diagnostics import Diagnostic, PrintgenError, errors
from printgen.dice import Digits, distribution
from printgen.model import Row, RuleSet, Table
from printgen.ranges import Range

COVERAGE = ("gap", "overlap")  # the faults that `import` and `export` let through


def check(ruleset: RuleSet) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    for table in ruleset.tables:
        for rolled in (table, *(row.subroll for row in table.rows if row.subroll)):
            found += _coverage(ruleset, rolled, rolled is table)
    # Chains can be followed only through whole tables.
    whole = {table.id: table for table in ruleset.tables}
    thens = [row.then for table in ruleset.tables for row in table.rows if row.then]
    for then in thens:
        for roll in (*then.ignore, *then.reroll) if then.table in whole else ():
            if not any(roll in row.range for row in whole[then.table].rows):
                message = f"{whole[then.table].title} has no row for {roll}"
                found.append(Diagnostic("broken-reference", message, then.place, "name a roll that a row covers"))
    if all(then.table in whole for then in thens):
        for table in ruleset.tables:
            if table.reroll_gaps or any(row.then for row in table.rows):
                found += errors(_loops(ruleset, table))
    return found


def gaps(ruleset: RuleSet, table: Table) -> list[tuple[Range, Row | None, Row | None]]:
    """Each run of possible rolls that no row covers, with the rows before and after it."""
    domain, found = _Domain(ruleset, table), []
    before: Row | None = None
    for row in [*table.rising, None]:
        start = before.range.end + 1 if before else float("-inf")
        if gap := domain.within(start, row.range.start - 1 if row else float("inf")):
            found.append((gap, before, row))
        if row and (before is None or row.range.end > before.range.end):
            before = row
    return found


class _Domain:
    """The totals that a table can be asked for, at any setting."""

    def __init__(self, ruleset: RuleSet, table: Table) -> None:
        reach = {name: (item.reachable.start, item.reachable.end) for name, item in ruleset.parameters.items()}
        self.lo, self.hi = table.dice.bounds(reach)
        if clamp := table.clamp:
            self.lo, self.hi = (min(max(end, clamp.start), clamp.end) for end in (self.lo, self.hi))
        totals = distribution(table.dice, {}) if isinstance(table.dice, Digits) else {}
        self.totals = sorted({clamp.nearest(total) if clamp else total for total in totals})

    def within(self, start: float, end: float) -> Range | None:
        start, end = max(start, self.lo), min(end, self.hi)
        if self.totals:
            totals = self.totals[bisect_left(self.totals, start) : bisect_right(self.totals, end)]
            return Range(totals[0], totals[-1]) if totals else None
        if start > end or start == float("inf") or end == float("-inf"):
            return None
        return Range(None if start == float("-inf") else int(start), None if end == float("inf") else int(end))


def _coverage(ruleset: RuleSet, table: Table, may_reroll: bool) -> Iterator[Diagnostic]:
    for gap, before, after in () if table.reroll_gaps else gaps(ruleset, table):
        near = after or before or table.rows[0]
        wider = replace(near.range, lo=gap.lo) if after else replace(near.range, hi=gap.hi)
        endless = gap.lo is None or gap.hi is None
        otherwise = "`clamp`" if endless else "`gaps: reroll`"
        hint = f"write `roll: {wider}`" + f", or set {otherwise} on the table" * may_reroll
        if before and after:
            detail = f"the row before ends at {before.range.hi} ({before.place.brief}), "
            detail += f"and this one starts at {after.range.lo}"
        else:
            edge = f"first row starts at {near.range.lo}" if after else f"last row ends at {near.range.hi}"
            detail = f"it is rolled on {table.dice.text}, and its {edge}"
        yield Diagnostic("gap", f"{table.title} has no row for {gap}", near.place, hint, detail)

    domain, furthest = _Domain(ruleset, table), None
    for row in table.rising:
        if furthest and row.range.start <= furthest.range.end:
            shared = Range(row.range.lo, min(row.range, furthest.range, key=lambda span: span.end).hi)
            detail = f"this row covers {row.range}, and the one at {furthest.place.brief} covers {furthest.range}"
            yield Diagnostic(
                "overlap", f"{table.title} has two rows for {shared}", row.place, "narrow one of them", detail
            )
        if furthest is None or row.range.end > furthest.range.end:
            furthest = row
        lost = domain.within(row.range.start, row.range.end) is None
        if lost or (row.range.hi or 0) > domain.hi:
            what = row.range if lost else Range(int(domain.hi) + 1, row.range.hi)
            hint = "change the dice or the range, or add a parameter such as `d20 + modifier`"
            message = f"{table.title} cannot reach {what} on {table.dice.text}"
            yield Diagnostic("unreachable", message, row.place, hint, severity="warning")


def _loops(ruleset: RuleSet, table: Table) -> tuple[Diagnostic, ...]:
    """Try the defaults and each parameter's ends. Any other setting is tried when it is used."""
    ends = [
        {name: end}
        for name, item in ruleset.parameters.items()
        for end in (item.allowed.lo, item.allowed.hi)
        if end is not None
    ]
    try:
        for chosen in [{}, *ends]:
            visits(ruleset, Roll.first(table, ruleset.settings(chosen)))
    except PrintgenError as error:
        return error.diagnostics
    return ()
