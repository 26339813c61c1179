"""The dice formulas of Foundry and Datasworn, in printgen's notation."""

import re

from printgen.base.diagnostics import Place, excerpt, fault
from printgen.base.slugs import slug
from printgen.formats.reading_options import ReadingOptions
from printgen.model.dice import parse_dice

_LABEL = re.compile(r"\[[^\[\]]*\]")  # as in 1d6[fire]
_POOL = re.compile(r"\b([0-9]{0,9})d([0-9]{1,9})(kh|kl|k|dh|dl|d)([0-9]{0,9})\b", re.IGNORECASE)
_FROM_SHEET = re.compile(r" ?\+ ?(?:@[\w.]+|(?![dD][0-9%])[^\W\d]\w*)")  # such as `+ @bonus`: the modifier
_DIGITS = re.compile(r"1?d([468])(?:(?:\*1000\+1?d\1)?\*100\+1?d\1)?\*10\+1?d\1")  # as in 1d6*10+1d6


def has_given_dice(title: str, choices: ReadingOptions) -> bool:
    return "" in choices.dice or slug(title) in choices.dice


def read_formula(formula: str, title: str, place: Place, choices: ReadingOptions) -> str:
    """Return the dice. Raise a fault if they cannot be read, unless `--dice` takes their place."""
    dice = _POOL.sub(_kept, _LABEL.sub("", formula)).strip()
    if not re.search(r"\+[^()]*\) *\*", dice) and (digits := _DIGITS.fullmatch(re.sub(r"[ ()]", "", dice.lower()))):
        return "d" + digits[1] * digits[0].count("d")
    if enclosed := re.fullmatch(r"\(([^()]*)\)", dice):
        dice = enclosed[1]
    if not formula or _is_readable(_FROM_SHEET.sub("", dice, count=1)):
        return dice
    if has_given_dice(title, choices):
        return ""
    hint = f"give dice with the same odds, as in --dice {slug(title)}=2d6"
    raise fault("bad-dice", f"the formula `{excerpt(formula)}` of {title or 'this table'} cannot be read", place, hint)


def _kept(pool: re.Match[str]) -> str:
    """Say how many dice are kept. Foundry keeps or drops one unless told, and drops the lowest."""
    size, action, count = int(pool[1] or 1), pool[3].lower(), int(pool[4] or 1)
    end = "l" if action in ("kl", "dh") else "h"
    return f"{size}d{pool[2]}k{end}{count if action.startswith('k') else size - count}"


def _is_readable(dice: str) -> bool:
    try:
        return not parse_dice(dice).parameters
    except ValueError:
        return False
