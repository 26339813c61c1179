"""Which dice a table is rolled on: those that its file names, or else those that its rolls suggest."""

import re
from dataclasses import dataclass
from functools import lru_cache

from printgen.formats import words
from printgen.formats.importers.finding.draft import Draft, extent
from printgen.formats.words import dice_in
from printgen.model.dice import Digits, parse_dice
from printgen.model.ranges import Range

COMMON = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000, 10_000)
_POOLED = (6, 4, 8, 10, 12, 20)
MODIFIER = "modifier"


@dataclass(frozen=True)
class Roll:
    """`how` says where the dice come from, unless they head the rolls."""

    dice: str
    how: str = ""
    doubtful: bool = False


@lru_cache(maxsize=256)
def bounds(dice: str) -> tuple[int, int] | None:
    try:
        lo, hi = parse_dice(dice).bounds({MODIFIER: (0, 0)})
    except (ValueError, KeyError):
        return None
    return int(lo), int(hi)


def stated(draft: Draft) -> Roll | None:
    if draft.record:
        return _formula(draft.record.dice)
    if named := dice_in(draft.roll_header):
        return Roll(named[0])
    if draft.roll_header.endswith("%") and draft.kind == "ranges":
        return Roll("d100")
    near = [draft.caption, draft.key, *draft.above[::-1][: 1 if draft.listed else 4], draft.heading]
    if len(draft.headers) == 1 and draft.kind == "list":
        near += draft.headers
    named = [dice for text in near for dice in dice_in(text[:2000])]
    asked = [dice for text in near[:3] for dice in dice_in(_asked_for(text))]
    spans, total = draft.spans, sum(line.weight for line in draft.lines)
    for dice in named:
        if _covers(_as_numbered(dice, draft).dice, spans) if spans else _totals(dice) == total:
            return Roll(dice, "as the text above it says")
    lo, hi = extent(spans)
    for dice in asked if draft.kind == "ranges" and not draft.listed else ():
        if (reach := bounds(dice)) and (hi == reach[1] or (lo <= reach[0] + 1 and hi * 0.6 <= reach[1] <= hi * 1.3)):
            return Roll(dice, "as the text above it says")
    return None


def _totals(dice: str) -> int:
    if not (reach := bounds(dice)):
        return 0
    parsed = parse_dice(dice)
    return int(parsed.sides**parsed.places) if isinstance(parsed, Digits) else reach[1] - reach[0] + 1


def _asked_for(text: str) -> str:
    """Return a title, or the part of a sentence that says to roll."""
    if len(text) < 50 and not text.endswith("."):
        return text
    tokens = text[:2000].split()
    return " ".join(" ".join(tokens[at : at + 4]) for at, token in enumerate(tokens) if token.lower() in words.ROLL)


def _formula(text: str) -> Roll | None:
    """Whatever a tabletop adds from a character's sheet, such as `@bonus`, is the modifier."""
    dice = re.sub(r" ?\+ ?(?:@[\w.]+|(?![dD][0-9%])[^\W\d]\w*)", f" + {MODIFIER}", text.strip(), count=1)
    if bounds(dice):
        return Roll(dice)
    named = dice_in(text)
    if len(named) == 1 and re.fullmatch(r"[\w%()*+ ]+", text) and ("*10" in text.replace(" ", "") or text.isalnum()):
        return Roll(named[0])
    return None


def _covers(dice: str, spans: list[Range]) -> bool:
    if not (reach := bounds(dice)):
        return False
    lo, hi = extent(spans)
    bottom = reach[0] == lo or (reach[0] < lo and any(span.lo is None for span in spans))
    return bottom and (reach[1] == hi or (hi * 1.3 >= reach[1] >= hi - 1 and any(span.hi is None for span in spans)))


def usual(draft: Draft) -> str | None:
    """Return the everyday dice that give just these rolls."""
    spans = draft.spans
    lo, hi = extent(spans)
    pools = [f"{count}d{faces}" for count in range(2, 7) for faces in _POOLED]
    tries = [_digits(spans), *(dice for dice in pools if bounds(dice) == (lo, hi))]
    tries += [*(f"d{faces}{less}" for less in ("", " - 1") for faces in COMMON), *pools]
    return next((dice for dice in tries if dice and _covers(dice, spans)), None)


def _digits(spans: list[Range]) -> str | None:
    """Return d66 or the like, if every number is made of such digits."""
    lo, hi = extent(spans)
    numbers = [str(end) for span in spans for end in (span.lo, span.hi) if end is not None]
    side = max("".join(numbers), default="")
    if len(str(lo)) != len(str(hi)) or not 10 < lo <= hi < 10_000 or side not in "468" or "0" in "".join(numbers):
        return None
    low_first = all(list(number) == sorted(number) for number in numbers) and len(numbers) > 2 * int(side)
    gapped = not any(int("2" + "1" * (len(str(lo)) - 1)) in span for span in spans)
    return f"d{side * len(str(lo))}" + (" sorted" if low_first and gapped else "")


def _as_numbered(dice: str, draft: Draft) -> Roll:
    """The same dice are read in several ways: a d100 from 00 or from 01, two d6 as a sum or as digits."""
    if not draft.spans or not (reach := bounds(dice)):
        return Roll(dice)
    (lo, hi), digits, parsed = extent(draft.spans), _digits(draft.spans), parse_dice(dice)
    if isinstance(parsed, Digits):
        if lo < reach[0] - 1:
            return Roll(f"1{dice}", "one die, since its rolls start at 1")
        return Roll(digits, "low die first, to judge by its rolls") if digits == f"{dice} sorted" else Roll(dice)
    if digits and _covers(digits, draft.spans) and (reach[1] < lo or reach[1] == hi):
        return Roll(digits, "one die for each digit, to judge by its rolls")
    if (
        parsed.faces
        and reach == (1, parsed.faces)
        and lo == 0
        and hi < parsed.faces
        and all(s.hi is not None for s in draft.spans)
    ):
        return Roll(f"{dice} - 1", "since its rolls start at 0")
    return Roll(dice)


def roll_of(draft: Draft, given: str | None) -> Roll:
    roll = Roll(given) if given else stated(draft)
    if roll is None:
        return _inferred(draft)
    numbered = _as_numbered(roll.dice, draft)
    return numbered if numbered.how else roll


def _inferred(draft: Draft) -> Roll:
    spans, (lo, hi) = draft.spans, extent(draft.spans)
    formula = draft.record.dice if draft.record else ""
    how = f"inferred from its rolls, {lo} to {hi}"
    if formula:
        how += f", as `{formula[:40]}` cannot be read"
    if dice := usual(draft) or _digits(spans):
        return Roll(dice, how, bool(formula) or not re.fullmatch(r"d[0-9]+( .*)?|[23]d6", dice))
    ranged, top = len(spans) * 2 <= hi, 10 ** len(str(hi))
    if lo <= 1 and ranged and 100 < hi < 200:
        return Roll("d100", how, True)
    if lo <= 1 and hi >= top * (0.5 if ranged else 0.9) and re.match("0[0-9]", draft.lines[0].roll.text):
        return Roll(f"d{top} - 1" if lo == 0 else f"d{top}", how, True)  # its last rows are missing
    if lo == 0 and hi in COMMON:
        return Roll(f"d{hi}", how, True)
    if lo > 1 and hi % lo == 0 and hi // lo > 2 and lo < 7:
        return Roll(f"{lo}d{hi // lo}", how, True)
    if lo > 1 and (hi in COMMON or lo < hi // 2) and lo > 3:
        return Roll(f"d{hi}" if hi in COMMON else f"1d{hi}", how, True)  # its first rows are missing
    faces = hi - lo + 1
    dice = f"1d{faces}" if isinstance(parse_dice(f"d{faces}"), Digits) else f"d{faces}"
    return Roll(dice if lo == 1 else f"{dice} {'+' if lo > 1 else '-'} {abs(lo - 1)}", how, True)
