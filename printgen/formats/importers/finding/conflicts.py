"""Finds where the dice that an author states cannot be followed. No other dice are guessed in their place."""

from printgen.base.diagnostics import Diagnostic, excerpt
from printgen.formats.importers.cells import warning
from printgen.formats.importers.finding import dice
from printgen.formats.importers.finding.draft import Draft, extent
from printgen.formats.importers.finding.formulas import MODIFIER, bounds, is_unreadable
from printgen.formats.words import dice_in
from printgen.model.dice import parse_dice


def dice_conflict(draft: Draft) -> Diagnostic | None:
    """Return the error for a table whose stated dice cannot be read, or do not fit its rows."""
    typed, roll = draft.record.dice if draft.record else draft.roll_header, dice.stated(draft)
    if (typed.strip() and not roll) if draft.record else is_unreadable(typed):
        message = f"{excerpt(draft.title)} is rolled on `{excerpt(typed)}`, which cannot be read"
        return Diagnostic("bad-dice", message, draft.place, "give its dice with --dice, such as 2d6 or 2d20kh1")
    if draft.record:
        return None
    named = roll.dice if roll else dice.announced(draft)
    if not named or (roll and not _misfits(draft)):
        return None
    return Diagnostic("dice-mismatch", _mismatch(draft, named), draft.place, _hint(draft))


def unrolled_despite_dice(drafts: list[Draft], chosen: list[Draft]) -> list[Diagnostic]:
    """Warn of each table that prints without dice because those in its title do not fit it."""
    settled = {draft.section for draft in chosen}
    return [
        warning("dice-mismatch", f"{_mismatch(draft, named)}, so it is not rolled on", draft.place, _hint(draft))
        for draft in drafts
        if draft.section not in settled
        and not dice.stated(draft)
        and (named := dice.announced(draft))
        and _is_near(draft, named)
    ]


def _is_near(draft: Draft, named: str) -> bool:
    """Tell a table with a few rows too many or too few from remarks under a title such as `Dagger (1d4)`."""
    top = extent(draft.spans)[1] if draft.spans else _total(draft)
    reach = bounds(named) or (0, 0)
    return (bool(draft.spans) or top > 4) and 0.7 * reach[1] <= top <= 1.4 * reach[1]


def _misfits(draft: Draft) -> bool:
    """Return whether the rows go past the dice in a way that no modifier explains."""
    named = dice.roll_of(draft, None).dice
    if MODIFIER in named or not (reach := bounds(named)):
        return False
    parse_dice(named).check_limits({}, draft.place)
    if draft.kind != "ranges":
        return sum(line.weight for line in draft.lines) > reach[1] - reach[0] + 1
    spans = draft.spans
    if "+" in draft.roll_header or any(span.lo is None for span in spans):
        return False
    reached = sum(span.start <= reach[1] and span.end >= reach[0] for span in spans)
    as_one_die = reach[0] > 1 and extent(spans) == (1, reach[1])
    return as_one_die or (reached < 2 <= len(spans) and all(span.hi is not None for span in spans))


def _mismatch(draft: Draft, named: str) -> str:
    lo, hi = extent(draft.spans)
    rows = f"its rolls run from {lo} to {hi}" if draft.spans else f"its rows count {_total(draft)}"
    offered = [] if dice_in(draft.roll_header) else [each for text in dice.nearby(draft) for each in dice_in(text)]
    return f"{excerpt(draft.title)} names {' and '.join(list(dict.fromkeys([named, *offered]))[:6])}, but {rows}"


def _total(draft: Draft) -> int:
    return sum(line.weight for line in draft.lines)


def _hint(draft: Draft) -> str:
    fitting = dice.usual(draft) or f"1d{extent(draft.spans)[1] if draft.spans else _total(draft)}"
    return f"mend the rows, or give the dice, as in --dice {fitting}"
