"""The `build` command."""

from collections.abc import Callable
from pathlib import Path

import click

from printgen.base.languages import language_notes
from printgen.base.print_options import Style
from printgen.cli import console, options, print_options
from printgen.cli.printing import report_made
from printgen.documents.labels import in_language
from printgen.formats import source
from printgen.model.ruleset import RuleSet


@click.command()
@click.argument("names", metavar="[RULESET]...", nargs=-1)
@click.option(
    "-o", "--output", type=options.FILE, default="output", show_default=True, metavar="DIR", help="The folder to fill."
)
@click.option(
    "--paper",
    "papers",
    multiple=True,
    default=["letter"],
    show_default=True,
    metavar="P",
    help="Repeat it for more than one.",
)
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Processes to use. Default: one for each core.")
@print_options.style
@options.opener
def build(
    names: tuple[str, ...],
    output: Path,
    papers: tuple[str, ...],
    jobs: int | None,
    style: Style,
    open_ruleset: Callable[[str], RuleSet],
) -> None:
    """Print every document of the rule sets, verified. Default: all the bundled ones.

    Also writes index.html, each deck's odds as JSON, and SHA256SUMS. Skips each PDF that is up to date. Removes what
    an earlier build wrote and this one does not.
    """
    from printgen.build.manifest import GALLERY
    from printgen.build.publish import publish

    rulesets = [options.report_and_check(open_ruleset(name)) for name in dict.fromkeys(names or source.bundled())]
    rulesets = [in_language(ruleset, style.language) for ruleset in rulesets]
    console.report(language_notes(ruleset.language for ruleset in rulesets))
    for made in publish(rulesets, output, papers, style, jobs, console.say):
        report_made(made)
    console.say(f"{output / GALLERY}: the gallery")


COMMANDS = (build,)
