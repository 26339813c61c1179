"""Tables with weights, or with no numbers at all."""

import re
import unicodedata
from fractions import Fraction
from math import gcd, lcm

from printgen.base.diagnostics import Diagnostic, excerpt
from printgen.formats import words
from printgen.formats.importers.cells import Cells, filled, warning
from printgen.formats.importers.finding.columns import Column, columns_of
from printgen.formats.importers.finding.dice import COMMON
from printgen.formats.importers.finding.draft import Draft, Line
from printgen.formats.importers.finding.stacks import keyed

_WEIGHT = re.compile(r"[x×]? ?([0-9]{1,9}(?:[.,][0-9]{1,18}|/[1-9][0-9]{0,5})?) ?[%x×]?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")  # or a fraction: `1.500` is either
_HEADERS = words.TITLE | words.TEXT | words.WEIGHT | words.TABLE


def read_unnumbered(rows: list[Cells], header: bool | None) -> list[Draft]:
    """Read a table without rolls. `header` says whether it has one, if that is known."""
    rows, above = [row for row in rows if filled(row)], list[str]()
    wide = sum(len(filled(row)) > 1 for row in rows) * 2 >= len(rows)
    while len(rows) > 1 and len(above) < 8 and wide and len(filled(rows[0])) == 1:
        above.append(filled(rows.pop(0))[0].text)
    tops = ([cell.text.lower() for cell in row if not any(_weight(each.text) for each in row)] for row in rows[:3])
    named = [at for at, texts in enumerate(tops) if words.WEIGHT.intersection(texts)]
    if named and wide and any(_weight(cell.text) for cell in rows[-1]):
        above += [" ".join(cell.text for cell in filled(row)) for row in rows[: named[-1]]]
        rows = rows[named[-1] :]
    if len(rows) < 2:
        return []
    columns = [column for column in columns_of(rows) if filled(column.cells)]
    weights = _weights_column(columns)
    results = [column for column in columns if column is not weights]
    first = [cell.text for cell in filled(rows[0])]
    known = not _weight(weights.cells[0].text) if weights else header
    headed = _looks_headed(first, len(rows)) if known is None else known
    lines = [
        Line(
            weights.cells[at] if weights and weights.cells[at].text else filled(row)[0],
            [each.cells[at] for each in results],
        )
        for at, row in enumerate(rows)
        if at or not headed
    ]
    headers = [column.cells[0].text if headed else "" for column in results]
    draft = Draft(lines, "weights" if weights else "list", headers=headers, above=above)
    if known is None:
        taken, other = ("a header", "--no-header") if headed else ("a result", "--header")
        message = f"the first row, `{excerpt(' '.join(first))}`, is read as {taken}"
        draft.found.append(warning("header", message, filled(rows[0])[0].place, f"if it is not, give {other}"))
    if weights and headed:
        draft.roll_header = weights.cells[0].text
    drafts = keyed(draft) or [draft]
    for each in drafts if weights else ():
        read_weights(each)
    return [each for each in drafts if each.lines]


def _looks_headed(first: list[str], rows: int) -> bool:
    if any(words.says(text, _HEADERS) or (words.names_roll(text) and len(words.words(text)) < 2) for text in first):
        return True
    return rows - 1 in COMMON and rows not in COMMON and all(len(text) < 30 and text[-1] not in ".!" for text in first)


def _weight(text: str) -> Fraction | None:
    match = _WEIGHT.fullmatch(unicodedata.normalize("NFKC", text))
    return Fraction(match[1].replace(",", ".")).limit_denominator(10_000) if match else None


def _weights_column(columns: list[Column]) -> Column | None:
    """Return the column so named; or else one of percentages, or the only one of numbers beside the results."""
    priced = any(words.says(column.cells[0].text, words.PRICE) for column in columns)
    for column in columns if len(columns) > 1 else ():
        header, *cells = (cell.text for cell in column.cells)
        if priced and words.says(header, words.MASS):  # in a price list, it is what the thing weighs
            continue
        if sum(text[:1].isdigit() or _weight(text) is not None for text in cells) * 2 > len(cells):
            unnamed = _weight(header) is not None and len(columns) == 2
            if words.says(header, words.WEIGHT) or header == "%" or unnamed or all("%" in text for text in cells):
                return column
    return None


def total_percent(draft: Draft) -> Fraction | None:
    """Return the sum of the weights, if they are all percentages."""
    if not all(line.roll.text.endswith("%") for line in draft.lines):
        return None
    return sum(filter(None, (_weight(line.roll.text) for line in draft.lines)), Fraction(0))


def read_weights(draft: Draft) -> None:
    """Set each line's weight. Fractions are scaled up to whole numbers."""
    weights = [_weight(line.roll.text) for line in draft.lines]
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
            draft.found.append(warning("left-out", "this row weighs nothing, and is left out", line.roll.place))
    total = sum(filter(None, weights))
    if all(line.roll.text.endswith("%") for line in draft.lines) and total != 100:
        message = f"the percentages add up to {float(total):g}, and are read as shares of that"
        draft.found.append(warning("weights", message, draft.place))
    draft.lines = [line for line, weight in zip(draft.lines, weights, strict=True) if weight != 0]
