"""Saves WeasyPrint from working the same thing out again and again. No shortcut changes a byte of what it writes."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from functools import cache
from types import SimpleNamespace
from typing import Any

from printgen.pdf.engine.library import weasyprint

_Function = Callable[..., Any]


@contextmanager
def shortcuts() -> Iterator[None]:
    """Wrap some of WeasyPrint's functions for the block. What they remember is forgotten at its end."""
    library = weasyprint()
    inline, line_break = library.layout.inline, library.text.line_break
    wrappers: list[tuple[Any, str, _Function]] = [
        (sys.modules["tinyhtml5.inputstream"], "characters_until_regex", lambda _: _PATTERNS),
        (library.css, "find_style_attributes", _shared_declarations),
        (inline, "resolve_percentages", _shared_lengths),
        (inline, "split_first_line", _shared_lines),
        (inline, "can_break_text", cache),
        (inline, "strut", _once_for_each_style),
        (line_break, "get_font_description", _once_for_each_style),
    ]
    with ExitStack() as stack:
        for module, name, wrap in wrappers:
            stack.callback(setattr, module, name, original := getattr(module, name))
            setattr(module, name, wrap(original))
        yield


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """The HTML parser's patterns for runs of characters. Its own cache files them under the wrong key."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, opposite = key
        self[key] = re.compile(f"[{'' if opposite else '^'}{re.escape(''.join(characters))}]+")
        return self[key]


_PATTERNS = _Patterns()


def _shared_declarations(find: _Function) -> _Function:
    """Let elements with the same attributes, and all that is inside them, share one computed style.

    WeasyPrint shares only where the declarations from `style` and `id` are the same objects, and parses each anew.
    """

    def find_alike(tree: Any, *arguments: Any) -> Iterator[Any]:
        known: dict[object, list[Any]] = {}
        for element in tree.iter():
            if (key := (element.tag, *element.items())) not in known:
                known[key] = list(find(tree.makeelement(element.tag, element.attrib), *arguments))
            for specificity, _, declarations, base_url in known[key]:
                yield specificity, element, declarations, base_url

    return find_alike


def _once_for_each_style(function: _Function) -> _Function:
    known: dict[int, tuple[Any, Any]] = {}  # each style is kept, so that no other gets its id

    def remembering(style: Any) -> Any:
        if id(style) not in known:
            known[id(style)] = function(style), style
        return known[id(style)][0]

    return remembering


def _shared_lengths(resolve: _Function) -> _Function:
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


def _shared_lines(split: _Function) -> _Function:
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
