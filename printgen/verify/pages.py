"""Checks that every word of a screen or a booklet reached its pages."""

from collections.abc import Sequence
from pathlib import Path

import pypdfium2

from printgen.base.diagnostics import Diagnostic
from printgen.documents.leaves import GridRow, Paragraph, Result
from printgen.documents.tree import Node, leaves_of
from printgen.verify import text

_HINT = "if you use a theme of your own, it must print each part of a row, in order"


def verify_pages(nodes: Sequence[Node], path: Path, name: str) -> list[Diagnostic]:
    with pypdfium2.PdfDocument(path) as pdf:
        shown = "".join(text.printed(page.get_textpage().get_text_bounded()) for page in pdf)
    return [
        Diagnostic("lost-text", f"{leaf.what} did not reach the {name} whole", leaf.place, _HINT)
        for leaf in leaves_of(nodes)
        if isinstance(leaf, Result | Paragraph | GridRow)
        and not all(text.written(part) in shown for part in leaf.words())
    ]
