"""Paints plain backgrounds and borders as filled shapes, and letters in runs.

WeasyPrint paints each shape through one or two clipping paths, and each letter as a string of its own. Those are slow
to write, to read back and to print.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from printgen.pdf.engine.library import weasyprint, wrapped

_Function = Callable[..., None]
_SIDES = ("top", "right", "bottom", "left")


def plain_paint() -> AbstractContextManager[None]:
    """Paint in this way for a block. All that is not plain is left to WeasyPrint."""
    library = weasyprint()
    return wrapped(
        [
            (library.draw, "draw_background", _filling_backgrounds),
            (library.draw, "draw_border", _filling_borders),
            (library.pdf.stream.Stream, "show_text", _joining_letters),
        ]
    )


def _joining_letters(show: _Function) -> _Function:
    return lambda stream, glyphs: show(stream, glyphs.replace(">0<", ""))  # a kern of 0 between two strings


def _filling_backgrounds(draw_any: _Function) -> _Function:
    add_outline = weasyprint().draw.border.rounded_box

    def draw(stream: Any, background: Any, **options: Any) -> None:
        if background is None:
            return
        if options or not _is_one_flat_shape(background):
            draw_any(stream, background, **options)
            return
        with stream.stacked():
            stream.set_color(background.color)
            add_outline(stream, background.layers[0].clipped_boxes[0])
            stream.fill()

    return draw


def _is_one_flat_shape(background: Any) -> bool:
    if len(background.layers) != 1 or background.style["box_shadow"]:
        return False
    (layer,) = background.layers
    return layer.image is None and [tuple(box[:4]) for box in layer.clipped_boxes] == [tuple(layer.painting_area)]


def _filling_borders(draw_any: _Function) -> _Function:
    colour_of = weasyprint().draw.color.get_color

    def draw(stream: Any, box: Any) -> None:
        widths = box.border_top_width, box.border_right_width, box.border_bottom_width, box.border_left_width
        if not (any(widths) or box.style["column_rule_width"] or box.style["border_image_source"][0] != "none"):
            return
        sides = [side for side, width in zip(_SIDES, widths, strict=True) if width]
        if not _has_plain_border(box, sides):
            draw_any(stream, box)
            return
        by_colour: dict[Any, list[str]] = {}  # sides that are filled together show no seam between them
        for side in sides:
            if (colour := colour_of(box.style, f"border_{side}_color")).alpha:
                by_colour.setdefault(colour, []).append(side)
        for colour, alike in by_colour.items():
            with stream.stacked():
                stream.set_color(colour)
                _add_sides(stream, box, alike)
                stream.fill()

    return draw


def _has_plain_border(box: Any, sides: list[str]) -> bool:
    """Return whether the border is visible, solid and square, with no picture in it and no rules between columns."""
    style = box.style
    return (
        style["visibility"] == "visible"
        and style["border_image_source"][0] == "none"
        and not style["column_rule_width"]
        and all(style[f"border_{side}_style"] == "solid" for side in sides)
        and all(0 in radii for radii in box.rounded_border_box()[4:])
    )


def _add_sides(stream: Any, box: Any, sides: list[str]) -> None:
    outer = _corners(box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())
    inner = _corners(box.padding_box_x(), box.padding_box_y(), box.padding_width(), box.padding_height())
    for start in map(_SIDES.index, sides):
        end = (start + 1) % 4
        stream.move_to(*outer[start])
        for corner in (outer[end], inner[end], inner[start]):
            stream.line_to(*corner)


def _corners(x: float, y: float, width: float, height: float) -> list[tuple[float, float]]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
