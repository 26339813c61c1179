"""Shortcuts in painting: what was drawn before is copied."""

from collections.abc import Callable
from functools import cache
from inspect import ismethod
from typing import Any

_Function = Callable[..., Any]
_Call = tuple[str, tuple[Any, ...]]

_PLAIN_TEXT = {"set_color", "begin_text", "set_text_matrix", "set_font_size", "show_text", "end_text"}


def shared_numbers(to_bytes: _Function) -> _Function:
    """Write each number out only once."""
    write_number = cache(to_bytes)

    def write(item: Any) -> Any:
        if type(item) is float:
            return write_number(item)
        return item if type(item) is bytes else to_bytes(item)

    return write


def shared_paths(draw: _Function) -> _Function:
    """Parse each path of an SVG only once."""
    known: dict[str, tuple[list[bytes], list[Any]]] = {}

    def draw_alike(svg: Any, node: Any, font_size: float) -> None:
        commands, path = svg.stream.stream, node.get("d", "")
        if path in known:
            commands += known[path][0]
            node.vertices += known[path][1]
        else:
            first_command, first_vertex = len(commands), len(node.vertices)
            draw(svg, node, font_size)
            known[path] = commands[first_command:], list(node.vertices)[first_vertex:]

    return draw_alike


def shared_text(draw: _Function) -> _Function:
    """Have Pango shape a text only once for each style, unless it is underlined, cut short or otherwise not plain."""
    known: dict[object, list[_Call]] = {}

    def draw_alike(stream: Any, box: Any, offset: float, overflow: str, ellipsis: str) -> None:
        layout = box.pango_layout
        key = box.text, layout.text, layout.justification_spacing, id(box.style), overflow, ellipsis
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
