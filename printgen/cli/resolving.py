"""`check`, `odds` and `roll`: the commands that print no page."""

from collections.abc import Callable
from fractions import Fraction
from random import Random

import click

from printgen.base.diagnostics import PrintgenError, UsageError, errors
from printgen.base.jsonable import to_json
from printgen.base.numbers import percent
from printgen.build.preflight import all_diagnostics
from printgen.cli import console, options
from printgen.cli.listing import size_text
from printgen.cli.odds_text import odds_text
from printgen.documents.odds_report import ruleset_odds
from printgen.documents.wording.rolls import range_text, settings_text
from printgen.documents.wording.rows import card_lines, healing_text
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet
from printgen.resolver.rolling import Recovery, Throw, resolve


@click.command()
@click.argument("name", metavar="RULESET")
@options.as_json
@options.opener
def check(name: str, as_json: bool, open_ruleset: Callable[[str], RuleSet]) -> None:
    """Find gaps, overlaps, unknown keys, broken references, endless loops and decks that cannot be made."""
    try:
        ruleset = open_ruleset(name)
        found, summary = all_diagnostics(ruleset), size_text(ruleset)
    except UsageError:
        raise
    except PrintgenError as error:
        found, summary = list(error.diagnostics), ""
    faults = len(errors(found))
    if as_json:
        console.write(to_json({"ok": not faults, "diagnostics": found}))
        console.annotate(found)
    else:
        console.report(found)
        console.say(f"{name}: {console.count(faults, 'error') if faults else summary + ', no errors'}")
    if faults:
        raise SystemExit(1)


@click.command()
@options.ruleset
@options.tables
@options.settings
@options.size
@options.settle
@options.as_json
def odds(
    ruleset: RuleSet,
    tables: tuple[str, ...],
    settings: dict[str, int],
    size: int | None,
    settle: bool | None,
    as_json: bool,
) -> None:
    """Show each row's exact chance, and its cards in a deck."""
    reports = ruleset_odds(ruleset, tables, settings, size, bool(settle))
    if as_json:
        console.write(to_json({"tables": reports}))
    elif not reports:
        console.say("no table here is rolled on, so there are no odds")
    else:
        console.show("\n\n".join(odds_text(ruleset, report) for report in reports))


@click.command()
@options.ruleset
@click.option("--table", "chosen", metavar="ID", help="The table to roll on. Needed unless there is only one.")
@options.settings
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same result.")
def roll(ruleset: RuleSet, chosen: str | None, settings: dict[str, int], seed: int | None) -> None:
    """Roll a result, with its further rolls and its healing time."""
    ruleset.require_tables("there is nothing to roll")
    if not chosen and len(ruleset.tables) > 1:
        raise click.UsageError(f"give --table: one of {', '.join(table.id for table in ruleset.tables)}")
    table = ruleset.table(chosen) if chosen else ruleset.tables[0]
    for step in resolve(ruleset, table, ruleset.settings(settings), Random(seed)):
        lines = _throw_lines(ruleset, step) if isinstance(step, Throw) else [_recovery_line(step)]
        for line in lines:
            console.show("  " * step.depth + plain(line))


def _throw_lines(ruleset: RuleSet, throw: Throw) -> list[str]:
    """Return the lines for one throw: what was rolled, the row that it gave, and what follows from it."""
    table, row = throw.table, throw.row
    how = ", ".join(filter(None, [table.dice.text, settings_text(ruleset, table, throw.settings)]))
    rolled = f"rolled {throw.total}"
    if throw.dice != [throw.total]:
        rolled += f" (dice: {' '.join(map(str, throw.dice))})"
    result = f"{range_text(ruleset, table, row.range)} {row.title}".strip() if row else "no row"
    if row and throw.outcome == "subroll":
        return [f"Sub-roll ({how}): {rolled} -> {result} {row.text}".strip()]
    head = f"{table.title} ({how}): {rolled} -> {result}"
    if row and throw.outcome == "applies":
        lines = [line for line in card_lines(ruleset, table, row) if line.kind != "subroll"]
        return [head, *(f"  {line}" for line in lines)]
    return [f"{head}; {'roll again' if throw.outcome == 'again' else 'counts as nothing'}"]


def _recovery_line(step: Recovery) -> str:
    healing = step.healing
    which = healing.title
    if step.among > 1:
        which += f" ({percent(Fraction(1, step.among))} chance)"
    time = healing_text(healing) if step.time is None else f"{healing.time} -> {step.time} {healing.unit}".strip()
    return f"Healing: {which}, {time}"


COMMANDS = (check, odds, roll)
