"""Data goes to stdout; messages and progress go to stderr."""

import re
import time
from collections.abc import Callable, Iterable, Sequence

import click

from printgen.base.diagnostics import Diagnostic, Place, fault
from printgen.cli import github

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def write(data: str) -> None:
    """Data for another program, to the letter."""
    try:
        click.echo(data, nl=False, color=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise fault("unwritable", f"cannot write it: {error.strerror}", Place("standard output")) from error


def show(text: str = "") -> None:
    write(_visible(text) + "\n")


def say(text: str) -> None:
    click.echo(_visible(text), err=True)


def progress() -> Callable[[str], None]:
    """Says what is under way, once a second at most, so that quick work says nothing."""
    last = time.monotonic()

    def tell(message: str) -> None:
        nonlocal last
        if time.monotonic() - last >= 1:
            last = time.monotonic()
            say(f"  {message} ...")

    return tell


def report(diagnostics: Iterable[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        say(str(diagnostic))
        annotate([diagnostic])


def annotate(diagnostics: Iterable[Diagnostic]) -> None:
    """Under GitHub Actions, show each on its line. The runner reads stderr too, so stdout stays data."""
    for diagnostic in diagnostics if github.active() else ():
        click.echo(_printable(github.annotation(diagnostic)), err=True)


def columns(rows: Sequence[Sequence[str]], align: str) -> str:
    """`align` holds < or > for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = (
        "  ".join(f"{cell:{side}{width}}" for cell, side, width in zip(row, align, widths, strict=True)) for row in rows
    )
    return "\n".join(f"  {line}".rstrip() for line in lines)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _visible(text: str) -> str:
    """A user's text must not drive the terminal, or GitHub's runner."""
    return _printable(github.inert(text) if github.active() else text)


def _printable(text: str) -> str:
    return _CONTROL.sub(lambda match: f"\\x{ord(match[0]):02x}", text)
