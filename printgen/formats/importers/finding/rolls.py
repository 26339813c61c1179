"""Reads a column of rolls. A cell that cannot be read alone, such as `00` or a date, is read by its neighbours."""

import re
from datetime import date, timedelta

from printgen.base.diagnostics import Diagnostic, excerpt
from printgen.formats.importers.cells import Cell, warning
from printgen.formats.importers.finding.draft import LOW, Line
from printgen.formats.words import follows, span_of
from printgen.model.ranges import Range

_MONTHS = (
    "jan january janv ene gen, feb february févr fév fev, mar march mär mrz mars mrt, apr april avr abr, "
    "may mai mag mei, jun june juin giu, jul july juil lug, aug august août ago, sep sept september set, "
    "oct october okt out ott, nov november, dec december dez déc dic"
)
_MONTH_NAMES = {name: number for number, names in enumerate(_MONTHS.split(","), 1) for name in names.split()}
_NAMED_MONTH = re.compile(
    r"(?:([0-9]{1,2})[-./ ]{0,2})?([^\W\d]{3,9})\.?(?:[-./ ]([0-9]{1,2}))?(?:[-./, ]{1,2}[0-9]{4})?"
)
_NUMERIC_DATE = re.compile(r"([0-9]{1,4})[-./]([0-9]{1,2})[-./]([0-9]{1,4})(?:[ T]0?0:00.*)?")
_SERIALS = range(10_959, 73_051)  # 1930 to 1999, where `1-30` to `12-99` land, and on to 2099
_SERIAL_ZERO = date(1899, 12, 30)
_LIST = re.compile(r" ?(?:[,;/&]|\b(?:or|and|o|ou|oder|und|et|y)\b) ?")


def is_damaged(cell: Cell) -> bool:
    """Return whether a cell that is no range was clearly meant as one."""
    return len(cell.text) <= 32 and bool(_dates(cell) or re.fullmatch(r"[0-9]+(?:(?:\W{1,3}| or )[0-9]+)+", cell.text))


def is_serial(span: Range | None) -> bool:
    return span is not None and span.lo == span.hi and span.lo in _SERIALS


def read_rolls(lines: list[Line], zero_is_zero: bool = False) -> None:
    """Fill in each line's spans, and what there is to say about them."""
    spans = [span_of(line.roll.text) for line in lines]
    if any(span and span.end < 100 for span in spans) and not any(span and 2000 < span.end < 10_000 for span in spans):
        spans = [None if is_serial(span) else span for span in spans]
    before: Range | None = None
    from_zero = False
    for at, (line, span) in enumerate(zip(lines, spans, strict=True)):
        after = spans[at + 1] if at + 1 < len(lines) else None
        zeros = line.roll.text.strip("*#'().: ")
        if span and zeros and not zeros.strip("0"):
            top = 10 ** len(zeros)
            wraps = before is not None and before.hi == top - 1 and not from_zero
            starts = after is not None and after.lo == 1
            zero = zero_is_zero or (not wraps and (starts or from_zero or top == 10))
            span = Range(0, 0) if zero else Range(top, top)
        if span:
            line.spans = [span]
        else:
            ahead = [after] if after else _guesses(lines[at + 1].roll) if at + 1 < len(lines) else []
            _repair(line, before, ahead)
        if line.spans:
            restarts = before is None or line.spans[0].start < before.start
            before, from_zero = line.spans[0], line.spans[0].lo == 0 if restarts else from_zero


def _repair(line: Line, before: Range | None, ahead: list[Range]) -> None:
    roll, typed = line.roll, excerpt(line.roll.text)

    def fits(guess: Range) -> bool:
        joins = guess.start <= LOW or (before is not None and follows(before, guess))
        return joins and (
            not ahead or any(follows(guess, each) or each.start <= min(guess.start, LOW) for each in ahead)
        )

    fitting = [guess for guess in dict.fromkeys(_guesses(roll)) if fits(guess)]
    fitting = [guess for guess in fitting if before and follows(before, guess)] or fitting
    listed = [span_of(part) for part in _LIST.split(roll.text)]
    if _dates(roll):
        cause, hint = (
            f"a spreadsheet has turned this roll into a date, `{typed}`",
            "format the column as text, and retype it",
        )
        if len(fitting) == 1:
            line.spans = fitting
            line.found.append(warning("date", f"{cause}. It is read as {fitting[0]}, which fits", roll.place, hint))
        else:
            line.found.append(Diagnostic("date", cause, roll.place, hint))
    elif len(listed) > 1 and all(listed) and not (fitting and fitting[0].end - fitting[0].start > 1):
        for span in filter(None, listed):
            if line.spans and line.spans[-1].end + 1 == span.start:
                span = Range(line.spans.pop().lo, span.hi)
            line.spans.append(span)
    elif fitting:
        line.spans = fitting[:1]
        message = f"the roll `{typed}` is read as {fitting[0]}, which fits between its neighbours"
        line.found.append(warning("mended-range", message, roll.place, f"write {fitting[0]}"))
    else:
        hint = "write a roll such as 7, 01-05, 96-00, 40+ or `2 or less`"
        line.found.append(Diagnostic("bad-range", f"cannot read the roll `{typed}`", roll.place, hint))


def _guesses(cell: Cell) -> list[Range]:
    if dates := _dates(cell):
        # `2-5` becomes a day and a month in either order, and `1-40` the first of January 1940.
        pairs = [
            pair for day, month, year in dates for pair in (sorted((day, month)), (month, year if day == 1 else 0))
        ]
        return [Range(lo, hi) for lo, hi in pairs if lo < hi]
    two = re.fullmatch(r"([0-9]{1,6})[^\w+]{1,3}([0-9]{1,6})|([0-9]+) or ([0-9]+)", cell.text[:32])
    span = span_of("-".join(filter(None, two.groups()))) if two else None
    return [span] if span else []


def _dates(cell: Cell) -> list[tuple[int, int, int]]:
    """Return each day, month and two-digit year that the cell could stand for."""
    text = cell.text[:40].lower()
    if re.fullmatch(r"[0-9]{5}(\.0+)?", text) and int(text[:5]) in _SERIALS:
        text = str(_SERIAL_ZERO + timedelta(int(text[:5])))
    if match := _NUMERIC_DATE.fullmatch(text):
        first, second, third = map(int, match.groups())
        if len(match[1]) == 4:
            return [(third, second, first % 100)]
        if len(match[3]) == 4 or (len(match[3]) == 2 and third > second + 1 and max(first, second) <= 31):
            return [(first, second, third % 100), (second, first, third % 100)]
    if (match := _NAMED_MONTH.fullmatch(text)) and (match[1] or match[3]) and match[2] in _MONTH_NAMES:
        number, month = int(match[1] or match[3]), _MONTH_NAMES[match[2]]
        return [(number, month, 0)] if match[1] else [(number, month, 0), (1, month, number)]
    return [(0, 0, 0)] if cell.dated else []
