"""What `roll` shows of each step of a result."""

from fractions import Fraction

from printgen.base.numbers import percent
from printgen.documents.wording.rolls import range_text, settings_text
from printgen.documents.wording.rows import card_lines, healing_text
from printgen.model.ruleset import RuleSet
from printgen.resolver.rolling import Recovery, Throw


def roll_lines(ruleset: RuleSet, step: Throw | Recovery) -> list[str]:
    return _throw_lines(ruleset, step) if isinstance(step, Throw) else [_recovery_line(step)]


def _throw_lines(ruleset: RuleSet, throw: Throw) -> list[str]:
    """Return the lines for one throw: what was rolled, the row that it gave, and what follows from it."""
    table, row = throw.table, throw.row
    how = ", ".join(filter(None, [table.dice.text, settings_text(ruleset, table, throw.settings)]))
    rolled = f"rolled {throw.total}"
    if throw.dice != [throw.total]:
        rolled += f" (dice: {' '.join(map(str, throw.dice))})"
    result = f"{range_text(ruleset, table, row.range)} {row.title}".strip() if row else "no row"
    if row and throw.outcome == "subroll":
        return [f"Sub-roll ({how}): {rolled} -> {result} {row.text}".strip()]
    head = f"{table.title} ({how}): {rolled} -> {result}"
    if row and throw.outcome == "applies":
        lines = [line for line in card_lines(ruleset, table, row) if line.kind != "subroll"]
        return [head, *(f"  {line}" for line in lines)]
    return [f"{head}; {'roll again' if throw.outcome == 'again' else 'counts as nothing'}"]


def _recovery_line(step: Recovery) -> str:
    healing = step.healing
    which = healing.title
    if step.among > 1:
        which += f" ({percent(Fraction(1, step.among))} chance)"
    time = healing_text(healing) if step.time is None else f"{healing.time} -> {step.time} {healing.unit}".strip()
    return f"Healing: {which}, {time}"
