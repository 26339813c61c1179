"""Shortcuts in measuring and painting text: Pango sees the same words in the same type only once."""

from collections.abc import Callable
from copy import copy
from inspect import ismethod
from typing import Any

_Function = Callable[..., Any]
_Call = tuple[str, tuple[Any, ...]]
Lines = dict[object, Any]  # the first line of each text, as Pango measured it

_MOST_LINES = 20_000
_PLAIN_TEXT = {"set_color", "begin_text", "set_text_matrix", "set_font_size", "show_text", "end_text"}
# All that decides how a text is shaped and broken.
_TYPE_PROPERTIES = [
    *(f"font_{name}" for name in ("family", "size", "style", "weight", "stretch", "kerning", "language_override")),
    *(f"font_variant_{name}" for name in ("alternates", "caps", "east_asian", "ligatures", "numeric", "position")),
    *("font_feature_settings", "font_variation_settings", "lang", "direction", "text_decoration_line"),
    *("letter_spacing", "word_spacing", "white_space", "tab_size", "overflow_wrap", "word_break"),
    *("hyphens", "hyphenate_character", "hyphenate_limit_chars", "hyphenate_limit_zone"),
]


def once_for_each_style(function: _Function) -> _Function:
    known: dict[int, tuple[Any, Any]] = {}  # each style is kept, so that no other gets its id

    def remembering(style: Any) -> Any:
        if id(style) not in known:
            known[id(style)] = function(style), style
        return known[id(style)][0]

    return remembering


def _type_of(style: Any) -> str:
    return repr([style[name] for name in _TYPE_PROPERTIES])


def shared_lines(split: _Function, known: Lines) -> _Function:
    """Measure a text only once in each type and room, or in any room that holds it with some to spare."""
    type_of = once_for_each_style(_type_of)
    if len(known) > _MOST_LINES:
        known.clear()

    def split_alike(text: str, style: Any, context: Any, room: float | None, spacing: float, **options: bool) -> Any:
        anywhere = text, type_of(style), spacing
        here = *anywhere, room, *options.items()
        line = known.get(anywhere)
        if not (line and _is_whole(line, text, room)) and not (line := known.get(here)):
            line = split(text, style, context, room, spacing, **options)
            known[anywhere if _is_whole(line, text, room) else here] = line
        layout, *figures = line
        layout = copy(layout)  # painting changes it
        layout.max_width = room
        return layout, *figures

    return split_alike


def _is_whole(line: Any, text: str, room: float | None) -> bool:
    layout, _, rest, width, _, _ = line
    return rest is None and layout.text == text and (room is None or width + 1 < room)


def shared_text(draw: _Function) -> _Function:
    """Shape a text only once in each type and colour, unless it is underlined, cut short or otherwise not plain."""
    known: dict[object, list[_Call]] = {}
    look_of = once_for_each_style(lambda style: f"{_type_of(style)} {style['color']!r} {style['visibility']}")

    def draw_alike(stream: Any, box: Any, offset: float, overflow: str, ellipsis: str) -> None:
        layout = box.pango_layout
        key = box.text, layout.text, layout.justification_spacing, look_of(box.style), overflow, ellipsis
        if key in known:
            here = 1, 0, 0, -1, box.position_x, box.position_y + box.baseline
            for name, arguments in known[key]:
                getattr(stream, name)(*(here if name == "set_text_matrix" else arguments))
            return
        draw(recorder := _Recorder(stream), box, offset, overflow, ellipsis)
        calls = [call for call in recorder.calls if call[0] != "add_font"]  # the document has the font from now on
        if (overflow, ellipsis) == ("clip", "none") and all(name in _PLAIN_TEXT for name, _ in calls):
            known[key] = calls

    return draw_alike


class _Recorder:
    """Stands in for a PDF stream, and notes each call that it passes on."""

    def __init__(self, stream: Any) -> None:
        self._stream, self.calls = stream, list[_Call]()

    def __getattr__(self, name: str) -> Any:
        if not ismethod(method := getattr(self._stream, name)):
            return method

        def record(*arguments: Any, **options: Any) -> Any:
            self.calls.append((name, arguments))
            return method(*arguments, **options)

        return record
