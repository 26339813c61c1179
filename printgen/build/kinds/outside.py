"""The side of the GM screen that faces the players."""

from collections.abc import Mapping
from pathlib import Path

from printgen.build.kinds.kind import Document, Kind
from printgen.build.kinds.screen import write_screen
from printgen.build.writing import Made
from printgen.documents.outside import Outside, outside_tree
from printgen.pdf.render.context import Context


def _tree(document: Document) -> Outside:
    return outside_tree(document.ruleset, document.choices.tables)


def _write(outside: Outside, _: Document, paths: Mapping[str, Path], paper: str, context: Context) -> list[Made]:
    return [write_screen(outside, paths[""], context, paper=paper)]


OUTSIDE = Kind(
    name="outside",
    title="Outside of the screen",
    unit="panel",
    tree=_tree,
    write=_write,
    command=("screen", "--outside"),
    takes=("tables",),
)
