"""A table's odds for the terminal."""

from fractions import Fraction

from printgen.base.diagnostics import excerpt
from printgen.base.numbers import decimal, percent, points
from printgen.cli import console
from printgen.documents.odds_report import TableOdds
from printgen.documents.wording.rolls import range_text, settings_text
from printgen.model.ranges import Range
from printgen.model.ruleset import RuleSet
from printgen.resolver.odds import Death

_BAR = 24


def odds_text(ruleset: RuleSet, report: TableOdds) -> str:
    table, tallest = ruleset.table(report.id), max(row.chance for row in report.rows)
    chained = any(row.chance != row.expected for row in report.rows)
    grid = [["roll", "result", "chance", "", *["expected"] * chained, "cards", ""]]
    for row in report.rows:
        bar = "█" * round(_BAR * row.chance / tallest) or "▏" * bool(row.chance)
        span = range_text(ruleset, table, Range(row.lo, row.hi))
        expected = [_fraction(row.expected)] * chained
        grid.append(
            [span, excerpt(row.title, 28), str(row.chance), percent(row.chance), *expected, str(row.cards), bar]
        )
    how = ", ".join(
        filter(None, [report.dice, settings_text(ruleset, table, report.settings), "odds assumed" * report.assumed])
    )
    lines = [f"{report.title} ({how})", console.columns(grid, "<<>>" + ">" * chained + "><")]
    lines.append(f"  Fatal: {death_text(report.death_by_dice)}.")
    if report.deaths_expected != report.death_by_dice:
        lines.append(f"  Fatal results per use, once further rolls are followed: {death_text(report.deaths_expected)}.")
    lines.append(f"  {accuracy_text(report.size, report.largest_error, report.death_by_dice, report.death_by_cards)}")
    return "\n".join(lines)


def accuracy_text(size: int, error: Fraction, by_dice: Death, by_cards: Death) -> str:
    if not error:
        return f"A deck of {console.count(size, 'card')} is exact."
    moved = f"Death: {death_text(by_cards)} with cards, {death_text(by_dice)} with dice."
    return (
        f"A deck of {console.count(size, 'card')} is out by at most {points(error)} percentage points "
        f"({error * 100}). {moved if by_dice.possible else 'No result is fatal.'}"
    )


def death_text(death: Death) -> str:
    return percent(death.sure) + (
        f" (up to {percent(death.possible)} on conditions)" if death.possible != death.sure else ""
    )


def _fraction(value: Fraction) -> str:
    """`--json` has the long ones in full."""
    return str(value) if value.denominator < 10**6 else f"~{decimal(value, 6)}"
