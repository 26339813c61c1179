"""The options that settle how a file is read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class ReadingOptions:
    encoding: str | None = None
    dice: Mapping[str, str] = field(default_factory=dict)  # by table id; under "" for all tables
    columns: Literal["parts", "alternatives"] | None = None
    gaps: Literal["error", "reroll"] | None = None
    header: bool | None = None  # whether a table without numbers starts with a header
    every_table: bool = False
