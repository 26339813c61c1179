"""Each colour with the tints that go with it."""

from collections.abc import Sequence
from typing import Any

from printgen.model.ruleset import RuleSet, Table

_CONTRAST = 4.5  # against white, as WCAG asks of small text


class Palette:
    def __init__(self, ruleset: RuleSet, theme: dict[str, Any]) -> None:
        self._theme = theme
        self.main = self.ink(ruleset.look.colour or theme["colour"])
        families = {key: n for n, key in enumerate(dict.fromkeys(table.group or table.id for table in ruleset.tables))}
        self._tables = {
            table: self.ink(table.colour or theme["palette"][families[table.group or table.id] % len(theme["palette"])])
            for table in ruleset.tables
        }
        if len(families) == 1:
            self._tables = {table: self.ink(table.colour or self.main) for table in ruleset.tables}
        decks = [self.ink(deck.colour) for deck in ruleset.decks if deck.colour]
        self.all = [shades(colour) for colour in dict.fromkeys([self.main, *self._tables.values(), *decks])]

    def of(self, table: Table) -> str:
        return self._tables[table]

    def ink(self, colour: str) -> str:
        """The colour as it prints: dark enough to carry white text."""
        if self._theme["monochrome"]:
            return "#000000"
        while 1.05 / (_luminance(_channels(colour)) + 0.05) < _CONTRAST:
            colour = _mix(colour, 0, 0.08)
        return colour.lower()


def shades(colour: str) -> dict[str, str]:
    return {
        "class": f"c{colour[1:]}",
        "full": colour,
        "deep": _mix(colour, 0, 0.35),
        "shade": _mix(colour, 0, 0.17),
        "tint": _mix(colour, 255, 0.84),
        "wash": _mix(colour, 255, 0.93),
    }


def _channels(colour: str) -> Sequence[int]:
    return bytes.fromhex(colour[1:])


def _mix(colour: str, toward: int, share: float) -> str:
    return "#" + bytes(round(channel + (toward - channel) * share) for channel in _channels(colour)).hex()


def _luminance(channels: Sequence[int]) -> float:
    linear = [c / 255 / 12.92 if c <= 10 else float(((c / 255 + 0.055) / 1.055) ** 2.4) for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
