"""The `box` command."""

from pathlib import Path
from typing import Any

import click

from printgen.base.print_options import Style
from printgen.cli import options
from printgen.cli import print_options as printing
from printgen.cli.printing import context_for, report_made
from printgen.model.ruleset import RuleSet
from printgen.resolver.deck import Deck


@click.command()
@options.ruleset
@printing.output
@printing.deck
@click.option("--stack", type=float, metavar="MM", help="The measured thickness of the deck, with its rules cards.")
@click.option("--sleeved", is_flag=True, help="Make room for cards in sleeves.")
@printing.paper
@printing.margin
@printing.style
def box(
    ruleset: RuleSet, output: Path, deck: Deck, stack: float | None, sleeved: bool, style: Style, **choices: Any
) -> None:
    """Print a tuck box for a deck and its rules cards."""
    from printgen.build.kinds.box import write_box
    from printgen.documents.box import box_tree

    boxed = box_tree(ruleset, deck, stack, sleeved)
    report_made(write_box(ruleset, boxed, output, context_for(style), **choices), "sheet")


COMMANDS = (box,)
