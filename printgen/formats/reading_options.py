"""The options that settle how a file is read."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from printgen.base.diagnostics import PrintgenError, misuse
from printgen.base.records import frozen

NO_COLUMN = "none"  # as `roll_column`: no column holds rolls or weights


@frozen()
class ReadingOptions:
    encoding: str | None = None
    dice: Mapping[str, str] = field(default_factory=dict)  # by table id; under "" for all tables
    columns: Literal["parts", "alternatives"] | None = None
    gaps: Literal["error", "reroll"] | None = None
    header: bool | None = None  # whether a table without numbers starts with a header
    roll_column: str | None = None  # the header of the column that holds the rolls or the weights
    every_table: bool = False
    rolled: tuple[str, ...] = ()  # titles of tables and lists to roll on
    reference: tuple[str, ...] = ()  # titles of those not to

    def mistake(self, option: str, message: str, hint: str) -> PrintgenError:
        """Return the error for an option that does not fit the file. The message follows the option's name."""
        return misuse(f"--{option} {message}", hint)
