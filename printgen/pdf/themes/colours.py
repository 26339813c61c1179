"""Each colour with the tints that go with it."""

from collections.abc import Sequence
from typing import Any

from printgen.documents.leaves import Colour

_CONTRAST = 4.5  # against white, as WCAG asks of small text
_BLACK, _WHITE = "#000000", "#ffffff"


class Palette:
    """`own` is the rule set's main colour, if it has one, and `theme` holds the values of theme.toml."""

    def __init__(self, own: str, theme: dict[str, Any]) -> None:
        self._main, self._theme = own or theme["colour"], theme
        self._known: dict[Colour, dict[str, str]] = {}
        self.main = self.shades(Colour())

    def shades(self, colour: Colour) -> dict[str, str]:
        """Return a colour as templates get it: its CSS class, and its darker and lighter shades."""
        if colour not in self._known:
            self._known[colour] = self._shades(colour)
        return self._known[colour]

    def _shades(self, colour: Colour) -> dict[str, str]:
        palette = self._theme["palette"]
        full = self._ink(colour.own or (self._main if colour.family is None else palette[colour.family % len(palette)]))
        return {
            "class": f"c{full[1:]}",
            "full": full,
            "deep": mixed(full, _BLACK, 0.35),
            "shade": mixed(full, _BLACK, 0.17),
            "tint": mixed(full, _WHITE, 0.84),
            "wash": mixed(full, _WHITE, 0.93),
        }

    def _ink(self, colour: str) -> str:
        """Return the colour as it prints: dark enough to carry white text."""
        if self._theme["monochrome"]:
            return "#000000"
        while 1.05 / (_luminance(_channels(colour)) + 0.05) < _CONTRAST:
            colour = mixed(colour, _BLACK, 0.08)
        return colour.lower()


def _channels(colour: str) -> Sequence[int]:
    return bytes.fromhex(colour[1:])


def mixed(colour: str, other: str, share: float) -> str:
    """Return a colour with that share of another in it."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(channel + (toward - channel) * share) for channel, toward in pairs).hex()


def _luminance(channels: Sequence[int]) -> float:
    linear = [c / 255 / 12.92 if c <= 10 else float(((c / 255 + 0.055) / 1.055) ** 2.4) for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
