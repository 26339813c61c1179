"""Shortcuts in laying out boxes and lines."""

from collections.abc import Callable
from copy import copy
from types import SimpleNamespace
from typing import Any

from printgen.pdf.engine.library import weasyprint

_Function = Callable[..., Any]


def once_for_each_style(function: _Function) -> _Function:
    known: dict[int, tuple[Any, Any]] = {}  # each style is kept, so that no other gets its id

    def remembering(style: Any) -> Any:
        if id(style) not in known:
            known[id(style)] = function(style), style
        return known[id(style)][0]

    return remembering


def shared_lengths(resolve: _Function) -> _Function:
    """Work out the margins, padding and borders of the boxes in a line once for each style and size of block."""
    boxes = weasyprint().formatting_structure.boxes
    known: dict[object, dict[str, Any]] = {}

    def resolve_alike(box: Any, block: Any) -> None:
        if type(box) not in (boxes.TextBox, boxes.InlineBox, boxes.LineBox):
            resolve(box, block)
            return
        if (key := (id(box.style), block.width, block.height)) not in known:
            resolve(blank := SimpleNamespace(style=box.style), block)
            known[key] = vars(blank)
        vars(box).update(known[key])

    return resolve_alike


def shared_lines(split: _Function) -> _Function:
    """Have Pango measure a text only once for each style, as long as it fits its line with room to spare."""
    known: dict[object, tuple[Any, Any]] = {}

    def split_alike(text: str, style: Any, context: Any, room: float | None, spacing: float, **options: bool) -> Any:
        key = text, id(style), spacing
        if key in known and _is_whole(known[key][0], text, room):
            layout, *figures = known[key][0]
            layout = copy(layout)  # painting changes it
            layout.max_width = room
            return layout, *figures
        line = split(text, style, context, room, spacing, **options)
        if _is_whole(line, text, room):
            known[key] = line, style
        return line

    return split_alike


def _is_whole(line: Any, text: str, room: float | None) -> bool:
    layout, _, rest, width, _, _ = line
    return rest is None and layout.text == text and (room is None or width + 1 < room)


def no_background_for_text(lay_out: _Function) -> _Function:
    """Pass over runs of text, whose background is always that of the box around them."""
    text_box = weasyprint().formatting_structure.boxes.TextBox

    def lay_out_others(page: Any, box: Any, *arguments: Any, **options: Any) -> None:
        if type(box) is text_box:
            box.background = None
        else:
            lay_out(page, box, *arguments, **options)

    return lay_out_others
