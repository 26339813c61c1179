"""Finds and reads a column of weights."""

import re
import unicodedata
from fractions import Fraction
from math import gcd, lcm

from printgen.base.diagnostics import Diagnostic, excerpt
from printgen.formats import words
from printgen.formats.importers.cells import warning
from printgen.formats.importers.finding.columns import Column
from printgen.formats.importers.finding.draft import Draft

_WEIGHT = re.compile(r"[x×]? ?([0-9]{1,9}(?:[.,][0-9]{1,18}|/[1-9][0-9]{0,5})?)([eE][-+]?0?[0-9])? ?[%x×]?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")  # or a fraction: `1.500` is either


def weight_of(text: str) -> Fraction | None:
    match = _WEIGHT.fullmatch(unicodedata.normalize("NFKC", text))
    if not match:
        return None
    return (Fraction(match[1].replace(",", ".")) * Fraction(f"1{match[2] or ''}")).limit_denominator(10_000)


def weights_column(columns: list[Column]) -> Column | None:
    """Return the column that is likeliest to hold weights, if any does."""
    if len(columns) < 2:
        return None
    priced = any(words.says(column.cells[0].text, words.PRICE) for column in columns)
    scores = [_score(column, priced, len(columns) == 2) for column in columns]
    return columns[scores.index(max(scores))] if max(scores) else None


def _score(column: Column, priced: bool, beside_one: bool) -> int:
    """Return 2 for a column of odds, 1 for one that counts copies, and 0 for any other."""
    header, *cells = (cell.text for cell in column.cells)
    if priced and words.says(header, words.MASS):  # in a price list, it is what the thing weighs
        return 0
    if sum(text[:1].isdigit() or weight_of(text) is not None for text in cells) * 2 <= len(cells):
        return 0
    unnamed = beside_one and weight_of(header) is not None
    if words.says(header, words.WEIGHT) or header == "%" or unnamed or all("%" in text for text in cells):
        return 2
    return 1 if words.says(header, words.COUNT) and not any(map(words.dice_in, cells)) else 0


def total_percent(draft: Draft) -> Fraction | None:
    """Return the sum of the weights, if they are all percentages."""
    if "%" not in draft.roll_header and not all(line.roll.text.endswith("%") for line in draft.lines):
        return None
    return sum(filter(None, (weight_of(line.roll.text) for line in draft.lines)), Fraction(0))


def read_weights(draft: Draft) -> None:
    """Set each line's weight. Fractions are scaled up to whole numbers."""
    weights = [weight_of(line.roll.text) for line in draft.lines]
    scale = lcm(*(weight.denominator for weight in weights if weight))
    common = gcd(*(int(weight * scale) for weight in weights if weight)) if scale > 1 else 1
    for line, weight in zip(draft.lines, weights, strict=True):
        line.weight = int((weight or 0) * scale) // common
        if weight is None:
            message = f"this row needs a weight, and `{excerpt(line.roll.text)}` is none"
            draft.found.append(Diagnostic("bad-weight", message, line.roll.place, "write one such as 3, 12.5% or 1/6"))
        elif _THOUSANDS.fullmatch(typed := line.roll.text):
            message = f"the weight `{typed}` could have a decimal mark or a thousands separator"
            hint = f"write {typed[:-4]}{typed[-3:]}, or {typed}0 for the fraction"
            draft.found.append(Diagnostic("bad-weight", message, line.roll.place, hint))
        elif not weight:
            message = f"the row `{excerpt(' '.join(cell.text for cell in line.cells))}` weighs nothing, and is left out"
            draft.found.append(warning("left-out", message, line.roll.place))
    total = sum(filter(None, weights))
    if all(line.roll.text.endswith("%") for line in draft.lines) and total != 100:
        message = f"the percentages add up to {float(total):g}, and are read as shares of that"
        draft.found.append(warning("weights", message, draft.place))
    draft.lines = [line for line, weight in zip(draft.lines, weights, strict=True) if weight != 0]
