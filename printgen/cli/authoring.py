"""The `init` and `preview` commands."""

import shlex
from pathlib import Path

import click

from printgen.base.print_options import Style
from printgen.cli import console, options, print_options
from printgen.formats.reading_options import ReadingOptions


@click.command()
@click.argument("folder", metavar="[DIR]", type=options.FILE, default=".")
@click.option("--printgen-url", "url", default="", metavar="URL", help="The git URL that the workflow installs from.")
def init(folder: Path, url: str) -> None:
    """Start a project: a small rule set, and a GitHub workflow that publishes it. Overwrites nothing."""
    from printgen.build.project import RULESET, WORKFLOW, start_project

    for path in start_project(folder, url):
        console.say(f"wrote {path}")
    if not url:
        console.say(
            f"Before you push, set printgen's git URL in {WORKFLOW} or as the repository variable PRINTGEN_URL."
        )
    console.say(f"Next: printgen preview {shlex.quote(str(folder / RULESET))}")


@click.command()
@click.argument("name", metavar="RULESET")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8000, or else any free one.")
@click.option("--open", "launch", is_flag=True, help="Open the page in a browser.")
@print_options.paper
@click.option("--card", default="poker", show_default=True, metavar="C", help="A card size, as for `deck`.")
@print_options.style
@options.reading
def preview(
    name: str, port: int | None, launch: bool, paper: str, card: str, style: Style, choices: ReadingOptions
) -> None:
    """Show the documents in a browser, anew each time the rule set or its theme is saved.

    Prints the page's address, which only this computer can reach. Ctrl-C stops it.
    """
    from printgen.preview.session import previewing
    from printgen.preview.subject import Subject

    with previewing(Subject(name, choices, style, paper, card), port, console.report) as session:
        console.say(f"Watching {name}. Ctrl-C stops the preview.")
        console.show(session.url)
        if launch:
            click.launch(session.url)
        session.run()


COMMANDS = (init, preview)
