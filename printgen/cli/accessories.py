"""The `handouts` and `box` commands."""

from pathlib import Path
from typing import Any

import click

from printgen.base.print_options import Sheets, Style
from printgen.cli import options
from printgen.cli import print_options as printing
from printgen.cli.printing import context_for, report_made
from printgen.model.ruleset import RuleSet
from printgen.resolver.deck import Deck


@click.command()
@options.ruleset
@printing.output
@click.option("--section", "sections", multiple=True, metavar="TITLE", help="Print a card for each of its entries.")
@printing.card
@printing.sheets
@printing.only("Print just these, such as 2,7-9, counted in their order.")
@printing.style
def handouts(ruleset: RuleSet, output: Path, sections: tuple[str, ...], card: str, style: Style, **rest: Any) -> None:
    """Print cards to keep: one for each lasting wound, or for each entry of a section."""
    from printgen.build.kinds.handouts import write_handouts
    from printgen.documents.handouts import handouts_tree

    sheets = Sheets(**rest)
    tree = handouts_tree(ruleset, sections, sheets)
    report_made(write_handouts(tree, output, context_for(style), card=card, sheets=sheets))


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


COMMANDS = (handouts, box)
