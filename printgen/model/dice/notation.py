"""Reads `2d6 + 1`, `(dice)d6kh3`, `d100 + 10*wounds` and `d66`."""

import re

from printgen.model.dice.expression import Dice, Digits, Pool, Sum

_LARGEST_FACTOR = 1000
_NAME = r"[^\W\d]\w*"
_DIGITS = re.compile(r"d(6{2,4}|4{2,4}|8{2,4})( sorted)?", re.IGNORECASE)
_POOL = re.compile(rf"(?:([0-9]+)|\(({_NAME})\))?d([0-9]+|%)(?: ?k([hl]?)([0-9]+))?", re.IGNORECASE)
_MULTIPLE = re.compile(rf"([0-9]+)(?: ?[*×] ?| x )({_NAME})|({_NAME})(?: ?[*×] ?| x )([0-9]+)")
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
        elif (match := _MULTIPLE.fullmatch(term)) and not _POOL.fullmatch(match[2] or match[3]):
            terms.append((sign * _factor(match[1] or match[4]), match[2] or match[3]))
        else:
            raise ValueError("it is not a sum of dice, numbers and parameters")
    if not pools:
        raise ValueError("it has no dice")
    return Sum(_CAPITAL.sub(r"\1d", text), tuple(pools), constant, tuple(terms))


def _factor(digits: str) -> int:
    if not 1 <= int(digits) <= _LARGEST_FACTOR:
        raise ValueError(f"a parameter can be multiplied by 1 to {_LARGEST_FACTOR:,}")
    return int(digits)


def _pool(match: re.Match[str], sign: int) -> Pool:
    number, name, faces, end, keep = match.groups()
    count = name or int(number or 1)
    pool = Pool(count, 100 if faces == "%" else int(faces), int(keep) if keep else None, end in ("l", "L"), sign)
    if 0 in (pool.count, pool.faces, pool.keep):
        raise ValueError("the dice, their faces and the number kept must each be at least 1")
    return pool
