"""Arguments and options that several commands share."""

import re
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from printgen import source
from printgen.cli import console
from printgen.model import RuleSet

Command = Callable[..., None]
FILE = click.Path(path_type=Path, readable=False)


def _settings(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, int]:
    matches = [re.fullmatch(r"\s*([^=\s]+)\s*=\s*([-+]?[0-9]{1,9})\s*", pair.replace("−", "-")) for pair in pairs]
    if not all(matches):
        raise click.BadParameter("write NAME=NUMBER, such as modifier=25")
    return {match[1]: int(match[2]) for match in matches if match}


tables = click.option("--table", "tables", multiple=True, metavar="ID", help="Use this table. Repeat it for more.")
settings = click.option(
    "--set", "settings", multiple=True, metavar="NAME=VALUE", callback=_settings, help="Set a parameter."
)
size = click.option(
    "--size", type=click.IntRange(min=1), metavar="N", help="Cards in the deck. Default: the smallest exact number."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def opener(command: Command) -> Command:
    """Adds the options that say how a file is read. The command gets them as one function, `open_ruleset`."""

    @click.option("--encoding", metavar="NAME", help="The file's encoding, if not UTF-8, UTF-16 or Windows-1252.")
    @wraps(command)
    def run(encoding: str | None, **rest: Any) -> None:
        command(open_ruleset=lambda name: source.open_ruleset(name, encoding), **rest)

    return run


def ruleset(command: Command) -> Command:
    """Adds the RULESET argument. The command gets it loaded and sound."""

    @click.argument("name", metavar="RULESET")
    @opener
    @wraps(command)
    def run(name: str, open_ruleset: Callable[[str], RuleSet], **rest: Any) -> None:
        command(ruleset=announced(open_ruleset(name)), **rest)

    return run


def announced(opened: RuleSet) -> RuleSet:
    """Report all that was found on loading, and stop if any of it is an error."""
    console.report(item for item in opened.diagnostics if item.severity != "error")
    return source.sound(opened)
