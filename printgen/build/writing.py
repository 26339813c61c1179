"""What writing any PDF takes: a temporary name, a title, a check, and a record of what was made."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from printgen.base import files
from printgen.base.diagnostics import Diagnostic, Place, PrintgenError, misuse
from printgen.base.print_options import Style
from printgen.base.records import frozen
from printgen.documents.tree import Masthead, Node, leaves_of
from printgen.model.emphasis import plain
from printgen.pdf.impose.assembly import Assembly
from printgen.verify.decks import Verdict
from printgen.verify.pages import PagePlan, verify_pages

GENERATOR = "printgen"  # marks the files that a build wrote
# The kinds of file that hold a user's own work.
_SOURCE_SUFFIXES = {
    *(".yaml", ".yml", ".json", ".db", ".toml"),
    *(".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xltx", ".xls", ".ods"),
    *(".md", ".markdown", ".mdx", ".txt", ".html", ".htm", ".xhtml", ".docx", ".docm", ".dotx", ".odt"),
}


@frozen()
class Made:
    """A file that was written and verified. Only a deck has a `verdict`."""

    path: Path
    pages: int
    smallest_type: float
    warnings: tuple[Diagnostic, ...]
    verdict: Verdict | None = None


def replacing_pdf(path: Path, masthead: Masthead | None = None) -> AbstractContextManager[Path]:
    """Yield a temporary path, which takes the place of `path` if the block succeeds, unless that is a user's file."""
    if masthead and os.path.realpath(path) == os.path.realpath(masthead.place.file):
        raise misuse(f"{path} is the rule set itself", "name another file for the PDF")
    if path.suffix.lower() in _SOURCE_SUFFIXES and os.path.lexists(path):
        raise misuse(f"{path} exists, and a PDF would destroy it", "give -o a name that ends in .pdf")
    return files.replacing(path)


def save(assembly: Assembly, path: Path, masthead: Masthead, part: str, style: Style, flip: str | None = None) -> None:
    """Write a PDF whose title is the rule set's, with `part` and the stamp."""
    title = plain(": ".join(filter(None, [masthead.title, part])))
    title = f"{title} ({style.stamp})" if style.stamp else title
    assembly.save(path, title, masthead.language, flip, plain(masthead.author))


def read_back(masthead: Masthead, nodes: Sequence[Node], assembly: Assembly, path: Path, name: str) -> None:
    """Refuse a PDF that does not hold these nodes. `name` is what messages call it."""
    plans = [
        PagePlan(sheet, matrix, piece.size, piece.room or (0, 0, 0, 0), piece.placements)
        for piece, sheet, matrix in assembly.positions
    ]
    titles = [masthead.title, masthead.subtitle, masthead.author]
    if faults := verify_pages(leaves_of(nodes), titles, path, plans, name, Place(masthead.place.file)):
        raise PrintgenError(*faults)
