"""Arguments and options that several commands share."""

import re
from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from printgen.cli import console
from printgen.formats import source
from printgen.formats.reading_options import ReadingOptions
from printgen.model.dice import parse_dice, with_letter
from printgen.model.ruleset import RuleSet

Command = Callable[..., None]
FILE = click.Path(path_type=Path, readable=False)


def _parse_settings(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, int]:
    matches = [re.fullmatch(r"\s*([^=\s]+)\s*=\s*([-+]?[0-9]{1,9})\s*", pair.replace("−", "-")) for pair in pairs]
    if not all(matches):
        raise click.BadParameter("write NAME=NUMBER, such as modifier=25")
    return {match[1]: int(match[2]) for match in matches if match}


tables = click.option("--table", "tables", multiple=True, metavar="ID", help="Use this table. Repeat it for more.")
settings = click.option(
    "--set", "settings", multiple=True, metavar="NAME=VALUE", callback=_parse_settings, help="Set a parameter."
)
size = click.option(
    "--size", type=click.IntRange(min=1), metavar="N", help="Cards in the deck. Default: the smallest exact number."
)
settle = click.option(
    "--settle/--no-settle", default=None, help="Let a row's cards share out its further rolls, so one draw says all."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def _parse_dice_options(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    """Return the dice for each table id. Dice given without an id are under ""."""
    chosen = {table.strip(): dice for table, _, dice in (each.rpartition("=") for each in given)}
    try:
        parsed = {table: parse_dice(dice) for table, dice in chosen.items()}
    except ValueError as error:
        raise click.BadParameter(f"{error}; write dice such as d20, 2d6 or TABLE=d66") from error
    if any(set(dice.parameters) - {"modifier"} for dice in parsed.values()):
        raise click.BadParameter("the only name that it may hold is `modifier`, as in `d100 + modifier`")
    return {table: with_letter(dice.text, dice.letter) for table, dice in parsed.items()}


_READING = (
    click.option("--encoding", metavar="NAME", help="The file's encoding, if it is not detected rightly."),
    click.option(
        "--dice",
        multiple=True,
        metavar="[ID=]DICE",
        callback=_parse_dice_options,
        help="The dice of imported tables, or of one.",
    ),
    click.option(
        "--columns",
        type=click.Choice(["parts", "alternatives"]),
        help="Read several columns as parts of one result, or as tables that are the bands of one deck.",
    ),
    click.option("--gaps", type=click.Choice(["error", "reroll"]), help="What a roll that no row covers means."),
    click.option("--header/--no-header", default=None, help="Whether a table without numbers starts with a header."),
    click.option("--roll-column", metavar="NAME", help="The header of the column of rolls or weights, or `none`."),
    click.option("--every-table", is_flag=True, help="Also read the tables that do not seem to be rolled on."),
    click.option("--rolled", multiple=True, metavar="TITLE", help="Roll on this table or list. Repeat it for more."),
    click.option("--reference", multiple=True, metavar="TITLE", help="Print this table without dice. Repeat it too."),
)


def reading(command: Command) -> Command:
    """Add the options that say how a file is read. The command gets them as `choices`."""

    @wraps(command)
    def run(**given: Any) -> None:
        chosen = {field.name: given.pop(field.name) for field in fields(ReadingOptions)}
        command(choices=ReadingOptions(**chosen), **given)

    for option in reversed(_READING):
        option(run)
    return run


def opener(command: Command) -> Command:
    """Add the reading options. The command gets `open_ruleset`, a function that opens a rule set with them."""

    @reading
    @wraps(command)
    def run(choices: ReadingOptions, **rest: Any) -> None:
        command(open_ruleset=lambda name: source.open_document(name, choices)[1], **rest)

    return run


def ruleset(command: Command) -> Command:
    """Add the RULESET argument and the reading options. The command gets `ruleset`, loaded and free of errors."""

    @click.argument("name", metavar="RULESET")
    @opener
    @wraps(command)
    def run(name: str, open_ruleset: Callable[[str], RuleSet], **rest: Any) -> None:
        command(ruleset=report_and_check(open_ruleset(name)), **rest)

    return run


def report_and_check(opened: RuleSet) -> RuleSet:
    """Print the rule set's warnings and notes, raise its errors if it has any, and return it."""
    console.report(item for item in opened.diagnostics if item.severity != "error")
    return source.without_errors(opened)
