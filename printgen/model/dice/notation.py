"""Reads `2d6 + 1`, `(dice)d6kh3`, `d100 + 10*wounds`, `d66`, `W20` and `2d6 x 10`."""

import re
from collections.abc import Container
from dataclasses import replace

from printgen.model.dice.expression import Dice, Digits, Pool, Sum

_LARGEST_FACTOR = 1000
_NAME = r"[^\W\d]\w*"
_DIGITS = re.compile(r"d(6{2,4}|4{2,4}|8{2,4})( sorted)?", re.IGNORECASE)
_POOL = re.compile(rf"(?:([0-9]+)|\(({_NAME})\))?d([0-9]+|%)(?: ?k([hl]?)([0-9]+))?", re.IGNORECASE)
_MULTIPLE = re.compile(rf"([0-9]+)(?: ?[*×] ?| x )({_NAME})|({_NAME})(?: ?[*×] ?| x )([0-9]+)")
_TIMES = r" ?[*×xX] ?([1-9][0-9]{0,6})"
_SCALED_POOL, _SCALED_SUM = re.compile(rf"(.*?[0-9%]){_TIMES}"), re.compile(rf"\(([^()]+)\){_TIMES}")

DIE_LETTERS = "dDwWkKtTдДкК"  # die, Würfel, kość, tärning and the like
_DIE = re.compile(
    rf"(?:^|(?<=[-+()])|(?<=[-+(] ))(?P<count>[0-9]*)(?P<letter>[{DIE_LETTERS}])"
    r"(?P<rest>(?:[0-9]+|%)(?:[kK][hlHL]?[0-9]+)?(?:[xX][0-9]+)?)(?!\w)"
)

# In running text, `K9` and `T4` are no dice. Without a count, only some letters and sizes are.
_SPACE = "[ \u00a0]"
_BARE_DIE = "[wWkKдДкК](?:1000?|666?|[123]0|12|[23468])"
_POOL_IN_TEXT = rf"(?:[0-9]*[dD](?:[0-9]+|%)|[0-9]+(?![dD])[{DIE_LETTERS}][0-9]+|{_BARE_DIE})(?:k[hl]?[0-9]+)?"
_SUM_IN_TEXT = rf"{_POOL_IN_TEXT}(?:(?:[-+−]|{_SPACE}\+{_SPACE})(?:{_POOL_IN_TEXT}|[0-9]+))*"
DICE_IN_TEXT = (
    rf"(?:{_SUM_IN_TEXT}|\({_SUM_IN_TEXT}\)(?={_SPACE}?[*×xX]{_SPACE}?[1-9]))"
    rf"(?:{_SPACE}?[*×xX]{_SPACE}?[1-9][0-9]*(?:[,.][0-9]{{3}})*(?:[-+−][0-9]+)?)?"
)


def parse_dice(text: str, names: Container[str] = ()) -> Dice:
    """Read dice, or raise ValueError. The caller checks the limits, once it knows the parameters.

    `names` are those of parameters, which may look like dice: `w1`.
    """
    typed = " ".join(text.replace("−", "-").replace("–", "-").split())
    if re.search(r"[0-9]{16}", typed):
        raise ValueError("a number in it is over the limit of 15 digits")
    text = with_letter(typed, "d", names)
    letter = next((match["letter"] for match in _DIE.finditer(typed) if match[0] not in names), "d")
    if match := _DIGITS.fullmatch(text):
        return Digits(text.lower(), int(match[1][0]), len(match[1]), bool(match[2]), letter=letter)
    if match := _SCALED_SUM.fullmatch(text):
        inner, scale = _sum(match[1].strip()), int(match[2])
        if inner.terms:
            raise ValueError("only dice and numbers can be multiplied together")
        return Sum(text, inner.pools, inner.constant * scale, scale=inner.scale * scale, letter=letter)
    return replace(_sum(text), letter=letter)


def with_letter(text: str, letter: str, names: Container[str] = ()) -> str:
    """Return dice with another letter for each die: `2W6` for `2d6`."""
    return _DIE.sub(lambda match: match[0] if match[0] in names else match["count"] + letter + match["rest"], text)


def _sum(text: str) -> Sum:
    pools, scales, terms, constant = [], set(), [], 0
    parts = re.split(r" ?([-+]) ?", text if text.startswith(("-", "+")) else f"+{text}")[1:]
    for operator, term in zip(parts[::2], parts[1::2], strict=True):
        sign = -1 if operator == "-" else 1
        scaled = _SCALED_POOL.fullmatch(term)
        if match := _POOL.fullmatch(scaled[1] if scaled else term):
            pools.append(_pool(match, sign))
            scales.add(int(scaled[2]) if scaled else 1)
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
    if len(scales) > 1:
        raise ValueError("all its dice must be multiplied alike")
    return Sum(text, tuple(pools), constant, tuple(terms), scales.pop())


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
