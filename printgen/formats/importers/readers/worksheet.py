"""One sheet of a workbook, in the same form whichever format it comes from."""

from dataclasses import dataclass, field
from typing import Any

Position = tuple[int, int]  # a row and a column, from 0
Merge = tuple[Position, Position]  # the first cell and the last


@dataclass
class Worksheet:
    name: str
    values: list[list[Any]] = field(default_factory=list)
    hidden: bool = False
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    formats: dict[Position, str] = field(default_factory=dict)  # the format codes of numbers
    shown: dict[Position, str] = field(default_factory=dict)  # numbers as shown, if the file says
    unread: list[tuple[Position | None, str, str]] = field(default_factory=list)  # each with its kind and its words


COMMENT, DRAWING, NO_VALUE = "a comment", "a picture, a chart or a text box", "a formula that has no value"
