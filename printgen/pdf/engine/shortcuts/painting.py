"""Shortcuts in painting: what was drawn before is copied."""

from collections.abc import Callable
from functools import cache
from typing import Any

_Function = Callable[..., Any]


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
