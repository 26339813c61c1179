"""Reads `2d6 + 1`, `(dice)d6kh3`, `d100 + modifier` and `d66`."""

import re

from printgen.model.dice.expression import Dice, Digits, Pool, Sum

_NAME = r"[^\W\d]\w*"
_DIGITS = re.compile(r"d(6{2,4}|4{2,4}|8{2,4})( sorted)?", re.IGNORECASE)
_POOL = re.compile(rf"(?:([0-9]+)|\(({_NAME})\))?d([0-9]+|%)(?: ?k([hl]?)([0-9]+))?", re.IGNORECASE)
_CAPITAL = re.compile(r"(?<![\w(])([0-9]*)D(?=(?:[0-9]+|%)(?:[kK][hlHL]?[0-9]+)?(?!\w))")  # a die's, not a name's


def parse_dice(text: str) -> Dice:
    """Read dice, or raise ValueError. The caller checks the limits, once it knows the parameters."""
    text = " ".join(text.replace("−", "-").replace("–", "-").split())
    if re.search(r"[0-9]{16}", text):
        raise ValueError("a number in it is over the limit of 15 digits")
    if match := _DIGITS.fullmatch(text):
        return Digits(text.lower(), int(match[1][0]), len(match[1]), bool(match[2]))
    pools, terms, constant = [], [], 0
    parts = re.split(r" ?([-+]) ?", text if text.startswith(("-", "+")) else f"+{text}")[1:]
    for operator, term in zip(parts[::2], parts[1::2], strict=True):
        sign = -1 if operator == "-" else 1
        if match := _POOL.fullmatch(term):
            pools.append(_pool(match, sign))
        elif re.fullmatch(r"[0-9]+", term):
            constant += sign * int(term)
        elif re.fullmatch(_NAME, term):
            terms.append((sign, term))
        else:
            raise ValueError("it is not a sum of dice, numbers and parameters")
    if not pools:
        raise ValueError("it has no dice")
    return Sum(_CAPITAL.sub(r"\1d", text), tuple(pools), constant, tuple(terms))


def _pool(match: re.Match[str], sign: int) -> Pool:
    number, name, faces, end, keep = match.groups()
    count = name or int(number or 1)
    pool = Pool(count, 100 if faces == "%" else int(faces), int(keep) if keep else None, end in ("l", "L"), sign)
    if 0 in (pool.count, pool.faces, pool.keep):
        raise ValueError("the dice, their faces and the number kept must each be at least 1")
    return pool
