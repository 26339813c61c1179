"""The words of a table's heading: its dice, ranges, settings and remarks."""

import re
from math import ceil

from printgen.documents.labels import label
from printgen.model.dice import Dice, Digits, Settings, Sum
from printgen.model.ranges import Range
from printgen.model.ruleset import RuleSet, Table
from printgen.resolver.check import gaps

_COMMON_DICE = (4, 6, 8, 10, 12, 20, 100)
_OWNED_DICE = (1, 2, 3, *_COMMON_DICE, 1000, 10_000)


def range_text(ruleset: RuleSet, table: Table, span: Range) -> str:
    """Write a range. Percentile rolls are written as the dice show them: 01 to 00."""
    width = {100: 2, 1000: 3, 10_000: 4}.get(table.dice.faces or 0, 0)
    wraps = width and not table.dice.parameters and table.rising[-1].range.hi == table.dice.faces

    def number(roll: int) -> str:
        if roll < 0:
            return f"−{-roll}"
        return "0" * width if wraps and roll == table.dice.faces else str(roll).zfill(width)

    if span.lo is None:
        return label(ruleset, "or_less", roll=number(span.hi or 0))
    if span.hi is None:
        return f"{number(span.lo)}+"
    return number(span.lo) if span.lo == span.hi else f"{number(span.lo)}–{number(span.hi)}"


def dice_text(ruleset: RuleSet, dice: Dice, counted: bool = False) -> str:
    if isinstance(dice, Digits):
        name = dice.text.split()[0]
        return label(ruleset, "low_first", dice=name) if dice.ordered else name

    def kept(match: re.Match[str]) -> str:
        return label(
            ruleset, "keep_lowest" if match[2].lower() == "l" else "keep_highest", dice=match[1], count=match[3]
        )

    def titled(match: re.Match[str]) -> str:
        return ruleset.parameters[match[0]].title if match[0] in dice.parameters else match[0]

    text = re.sub(r"(d[0-9%]+) ?k([hl]?)([0-9]+)", kept, dice.text, flags=re.IGNORECASE)
    text = re.sub(r"\((\w+)\)d", r"\1 × d", text)
    text = re.sub(r" ?[*×] ?| x ", " × ", text)
    text = re.sub(r"\w+", titled, text).replace("-", "−")
    return f"1{text}" if counted and re.match(r"d[0-9]", text) else text


def setting_value(table: Table, name: str, value: int) -> str:
    """Write a parameter's value, with its sign if it is added to the roll as it is."""
    added = isinstance(table.dice, Sum) and any(name == term and abs(factor) == 1 for factor, term in table.dice.terms)
    return f"{value:+}" if added else str(value)


def settings_text(ruleset: RuleSet, table: Table, settings: Settings) -> str:
    named = [name for name in table.dice.parameters if name in settings]
    return ", ".join(f"{ruleset.parameters[name].title} {setting_value(table, name, settings[name])}" for name in named)


def remarks(ruleset: RuleSet, table: Table) -> list[str]:
    """Return what a reader must know before rolling on the table."""
    found = [table.text, label(ruleset, "assumed") if table.assumed else "", _real_dice(ruleset, table)]
    if table.reroll_gaps and (missing := gaps(ruleset, table)):
        found.append(label(ruleset, "gaps", rolls=", ".join(range_text(ruleset, table, gap) for gap, _, _ in missing)))
    return [remark for remark in found if remark]


def clamp_text(ruleset: RuleSet, table: Table) -> str:
    ends = {"clamp_low": table.clamp.lo, "clamp_high": table.clamp.hi} if table.clamp else {}
    return " ".join(label(ruleset, name, roll=end) for name, end in ends.items() if end is not None)


def _real_dice(ruleset: RuleSet, table: Table) -> str:
    """Say how to roll a die that nobody owns: a d10 for each digit, and the smallest common die for the highest."""
    faces = table.dice.faces
    if not faces or faces in _OWNED_DICE:
        return ""
    scale, terms = 1, []
    while faces > scale * 20 and not 80 < faces <= 100:
        terms.append("d10" if scale == 1 else f"{scale} × (d10 − 1)")
        scale *= 10
    die = next(die for die in _COMMON_DICE if die >= ceil(faces / scale))
    terms.append(f"d{die}" if scale == 1 else f"{scale} × (d{die} − 1)")
    name = "real_dice" if die * scale == faces else "real_dice_over"
    return label(ruleset, name, dice=f"d{faces}", formula=" + ".join(terms), roll=faces)
