"""The `list` command."""

from collections.abc import Callable

import click

from printgen.cli import console, options
from printgen.formats import source
from printgen.model.content import Section, walk
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet


@click.command("list")
@click.argument("names", metavar="[RULESET]...", nargs=-1)
@options.opener
def list_(names: tuple[str, ...], open_ruleset: Callable[[str], RuleSet]) -> None:
    """Show the bundled rule sets, or the named ones, with their tables and decks."""
    for name in names or source.bundled():
        ruleset = options.report_and_check(source.as_written(open_ruleset(name)))
        console.show(f"{ruleset.name}: {plain(ruleset.title)} ({size_text(ruleset)})")
        lines = [
            ("table" if each is table else "column", each.id, each.dice.text, plain(each.title))
            for table in ruleset.tables
            for each in (table, *table.alternatives)
        ]
        lines += [
            ("deck", deck.id, console.count(len(deck.bands), "band"), plain(deck.title)) for deck in ruleset.decks
        ]
        lines += [("set", item.id, f"default {item.default}", item.title) for item in ruleset.parameters.values()]
        console.show(console.columns(lines, "<<<<") + "\n" if lines else "")


def size_text(ruleset: RuleSet) -> str:
    rows = sum(len(table.rows) for table in ruleset.tables)
    sizes = [console.count(len(ruleset.tables), "table"), console.count(rows, "row")] if rows else ["no rolled table"]
    if titled := sum(isinstance(item, Section) and bool(item.title) for item in walk(ruleset.sections)):
        sizes.append(console.count(titled, "section"))
    return ", ".join(sizes)


COMMANDS = (list_,)
