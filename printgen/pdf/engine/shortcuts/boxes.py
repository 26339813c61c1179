"""Shortcuts in laying out boxes."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from printgen.pdf.engine.library import weasyprint

_Function = Callable[..., Any]

_CORNERS = [f"border_{edge}_{side}_radius" for edge in ("top", "bottom") for side in ("left", "right")]


def shared_lengths(resolve: _Function) -> _Function:
    """Work out a box's margins, padding and borders once for each style and size of the block that holds it."""
    placeholder = weasyprint().layout.absolute.AbsolutePlaceholder
    known: dict[object, dict[str, Any]] = {}

    def resolve_alike(box: Any, block: Any) -> None:
        if type(box) is placeholder or box.style["border_collapse"] == "collapse":
            resolve(box, block)
            return
        size = block if isinstance(block, tuple) else (block.width, block.height)
        if (key := (id(box.style), size)) not in known:
            resolve(blank := SimpleNamespace(style=box.style), size)
            known[key] = vars(blank)
        vars(box).update(known[key])

    return resolve_alike


def shared_blanks(lay_out: _Function) -> _Function:
    """Find out only once for each style that it has no background, no rounded corner and no picture in its border."""
    text_box, blank = weasyprint().formatting_structure.boxes.TextBox, dict[int, Any]()

    def lay_out_others(page: Any, box: Any, *arguments: Any, **options: Any) -> None:
        if type(box) is text_box:  # its background is that of the box around it
            box.background = None
        elif id(box.style) in blank and len(arguments) == 1 and not options:
            box.background = None
            for corner in _CORNERS:
                setattr(box, corner, (0, 0))
            for child in box.all_children():
                lay_out_others(page, child, *arguments)
        else:
            lay_out(page, box, *arguments, **options)
            if _is_blank(box):
                blank[id(box.style)] = box.style

    return lay_out_others


def _is_blank(box: Any) -> bool:
    style = box.style
    return (
        box.background is None
        and style["border_image_source"][0] == style["mask_border_source"][0] == "none"
        and all((0, "px") in style[corner] for corner in _CORNERS)
    )
