"""`import` and `export`."""

from collections.abc import Callable

import click

from printgen import source
from printgen.cli import console, options
from printgen.model import RuleSet


@click.command()
@click.argument("name", metavar="RULESET")
@click.option("--to", "kind", type=click.Choice(["json"]), required=True)
@options.opener
def export(name: str, kind: str, open_ruleset: Callable[[str], RuleSet]) -> None:
    """Write the tables for another program."""
    from printgen.exporters.json_export import export_json

    console.write(export_json(options.announced(source.as_written(open_ruleset(name)))))


COMMANDS = (export,)
