"""Characters that need care in print: emoji, and scripts that run from right to left."""

import re
import unicodedata
from string import ascii_uppercase

# Only a character outside these makes anyone read a font to see whether it is there. The text font has them all.
RARE = re.compile("[^\t\n -~\u00a0-\u017f–—‘’“”„†‡•…⁴-⁹−≤≥]")
PICTURES = "[\u231a-\u2bff\u3297\u3299\U0001f000-\U0001faff]"  # emoji, and the symbols among them

_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\u200e\u200f]")
_SKIN_TONE, _KEYCAP, _GENDER = "(?<=\\S)[\U0001f3fb-\U0001f3ff]", "\u20e3", "\u200d[♀♂]"
_JOINER = f"\u200d(?={PICTURES})"
_MODIFIERS = re.compile("|".join([_SKIN_TONE, _KEYCAP, _GENDER, _JOINER]))
_FLAG_LETTERS = dict(enumerate(ascii_uppercase, 0x1F1E6))


def in_one_ink(text: str) -> str:
    """Return a text without what colours or varies its emoji. A joined one falls apart, and a flag is its letters.

    The emoji font draws many variants with one glyph, which could not be read back as each of them.
    """
    if not RARE.search(text):
        return text
    return _MODIFIERS.sub("", _SELECTORS.sub("", text)).translate(_FLAG_LETTERS)


def is_right_to_left(character: str) -> bool:
    return character.isprintable() and unicodedata.bidirectional(character) in ("R", "AL", "AN")
