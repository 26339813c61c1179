"""Options of the commands that make pages."""

import re
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

import click

from printgen.base import limits
from printgen.base.languages import language_notes
from printgen.base.print_options import FLIPS, LAYOUTS, PRINTER_MARGIN, Style
from printgen.cli import console, options
from printgen.cli.options import Command
from printgen.documents.labels import in_language
from printgen.model.ruleset import RuleSet
from printgen.resolver.planning import choose_deck, plan_deck


def choice(names: Sequence[str]) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


def _parse_offset(context: click.Context, option: click.Parameter, text: str) -> tuple[float, float]:
    try:
        right, down = map(float, text.replace("−", "-").split(","))
    except ValueError:
        raise click.BadParameter("write two numbers of millimetres, such as 1.5,-0.5") from None
    return right, down


def parse_card_numbers(context: click.Context, option: click.Parameter, text: str) -> list[int]:
    """Return every number in a list such as `7,91-94`."""
    numbers: list[int] = []
    for part in text.replace(",", " ").split():
        match = re.fullmatch(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?", part)
        span = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not 0 < len(span) <= limits.CARDS.most:
            raise click.BadParameter("write card numbers such as 7,91-94")
        numbers += span
    return numbers


def booklet_parts(context: click.Context, option: click.Parameter, given: Sequence[str]) -> list[str]:
    """Take parts from repeated options, or from one with commas."""
    return [name for text in given for name in text.lower().replace(",", " ").split()]


output = click.option("-o", "--output", type=options.FILE, required=True, metavar="FILE", help="The PDF to write.")
paper = click.option(
    "--paper",
    default="letter",
    show_default=True,
    metavar="P",
    help="letter, a4, a5, half-letter, 4x6, or a size such as 11x17in.",
)
card = click.option(
    "--card",
    default="poker",
    show_default=True,
    metavar="C",
    help="poker, euro, bridge, tarot, mini, or a size such as 63x88mm.",
)
margin = click.option(
    "--margin",
    type=float,
    default=PRINTER_MARGIN,
    show_default=True,
    metavar="MM",
    help="What the printer leaves blank.",
)
offset = click.option(
    "--offset",
    default="0,0",
    metavar="X,Y",
    callback=_parse_offset,
    help="Move the backs right and down, in mm. See `calibrate`.",
)


def flip(default: str) -> Callable[[Command], Command]:
    return click.option(
        "--flip",
        type=choice(FLIPS),
        default=default,
        show_default=True,
        help="The edge on which the printer turns the sheet.",
    )


def only(about: str) -> Callable[[Command], Command]:
    return click.option("--only", metavar="NUMBERS", default="", callback=parse_card_numbers, help=about)


def sheets(command: Command) -> Command:
    """Add the options that put cards on paper. They are named as the fields of `Sheets` are."""
    layout = click.option("--layout", type=choice(LAYOUTS), default="duplex", show_default=True)
    about = "Art beyond the cut on sheets, up to 3.175. Default: none."
    bleed = click.option("--bleed", type=float, default=0.0, metavar="MM", help=about)
    for option in reversed([layout, paper, margin, bleed, flip("long"), offset]):
        command = option(command)
    return command


def _check_language(context: click.Context, option: click.Parameter, code: str) -> str:
    return Style(language=code).language


language = click.option(
    "--language", default="", metavar="CODE", callback=_check_language, help="Of the fixed words: en, de, fr or es."
)


def style(command: Command) -> Command:
    """Add --theme, --font, --stamp and --language. The command gets them as one `style`."""

    @click.option("--theme", metavar="NAME|DIR", help="default, classic, starship, low-ink, or a folder of your own.")
    @click.option(
        "--font",
        "fonts",
        multiple=True,
        type=options.FILE,
        metavar="FILE",
        help="A font for characters that the others lack.",
    )
    @click.option("--stamp", default="", metavar="TEXT", help="A version to print on the documents.")
    @language
    @wraps(command)
    def run(theme: str | None, fonts: Sequence[str], stamp: str, language: str, **rest: Any) -> None:
        chosen = Style(theme=theme or Style().theme, fonts=fonts, stamp=stamp, language=language)
        if "ruleset" in rest:
            rest["ruleset"] = in_language(rest["ruleset"], language)
            console.report(language_notes([rest["ruleset"].language]))
        command(style=chosen, **rest)

    return run


def deck(command: Command) -> Command:
    """Add the options that choose a deck. The command gets the planned `deck`, and the size of its `card`."""

    @click.option("--deck", "declared", metavar="ID", help="A declared deck. Default: the first.")
    @options.tables
    @options.settings
    @options.size
    @options.settle
    @card
    @wraps(command)
    def run(
        ruleset: RuleSet,
        declared: str | None,
        tables: Sequence[str],
        settings: dict[str, int],
        size: int | None,
        settle: bool | None,
        **rest: Any,
    ) -> None:
        planned = plan_deck(ruleset, choose_deck(ruleset, declared, tables, settle), settings, size)
        command(ruleset=ruleset, deck=planned, **rest)

    return run
