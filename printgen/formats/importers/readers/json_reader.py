"""JSON to entries, in the shape that the YAML reader gives: numbers stay text, and each object knows its line."""

import json
import re
from collections import deque
from typing import Any

from printgen.base import limits
from printgen.base.diagnostics import Place, fault
from printgen.formats.entries import Entry

_STRING = re.compile(r'"(?>(?:[^"\\\n]++|\\.)*)"?')
_SPACE = re.compile(r"\s*")


def read_json(text: str, file: str) -> list[Any]:
    """Every value in the file. A pack's database holds one on each line."""
    starts = _object_lines(text, file)

    def entry(pairs: list[tuple[str, Any]]) -> Entry:
        made = Entry(Place(file, starts.popleft()))
        for key, value in pairs:
            if key in made:
                raise fault("duplicate-key", f"`{key}` is given twice", made.place, "remove one")
            made[key] = "" if value is None else str(value).lower() if isinstance(value, bool) else value
        return made

    decoder = json.JSONDecoder(object_pairs_hook=entry, parse_int=str, parse_float=str, parse_constant=str)
    values, at = [], 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            value, at = decoder.raw_decode(text, space.end())
            values.append(value)
            limits.VALUES.check(len(values), Place(file))
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON at column {error.colno}: {error.msg.removesuffix(' at')}"
        raise fault("json", message, Place(file, error.lineno), "export the table again") from error
    return values


def _object_lines(text: str, file: str) -> deque[int]:
    """The line on which each object starts, in the order in which they end."""
    bare = _STRING.sub("", text)
    limits.VALUES.check(bare.count(","), Place(file))
    lines: deque[int] = deque()
    opened: list[int] = []
    line, done = 1, 0
    for number, match in enumerate(re.finditer(r"[\[\]{}]", bare)):
        line, done = line + bare.count("\n", done, match.start()), match.start()
        if match[0] in "[{":
            opened.append(line)
            limits.NESTING.check(len(opened), Place(file, line))
            limits.VALUES.check(number // 2, Place(file))
        elif opened:
            start = opened.pop()
            if match[0] == "}":
                lines.append(start)
    return lines
