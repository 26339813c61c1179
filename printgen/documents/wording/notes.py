"""Which notes a document prints, and the grids that are computed for them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from printgen.base.numbers import decimal, percent
from printgen.documents.labels import label
from printgen.documents.wording.rolls import range_text
from printgen.model.dice import distribution
from printgen.model.ruleset import Note, RuleSet, Statistics, Table
from printgen.resolver.chain import Roll, final_totals, visits


def printed(ruleset: RuleSet, notes: Iterable[Note], tables: Sequence[Table], document: str) -> list[Note]:
    chosen = {table.id for table in tables}
    filled = (note for note in notes if note.title or note.text.strip() or note.rows or note.statistics)
    wanted = [note for note in filled if document in note.documents and (not note.tables or chosen & set(note.tables))]
    return [_with_statistics(ruleset, note, note.statistics) if note.statistics else note for note in wanted]


def paragraphs(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _with_statistics(ruleset: RuleSet, note: Note, wanted: Statistics) -> Note:
    table, parameter = ruleset.table(wanted.table), ruleset.parameters[wanted.over]
    values = range(int(parameter.allowed.start), int(parameter.allowed.end) + 1)
    settings = [ruleset.settings({parameter.id: value}) for value in values]
    stages = {"before_rerolls": [_first_totals(table, each) for each in settings]}
    after = [final_totals(ruleset, table, each) for each in settings]
    if after != stages["before_rerolls"]:
        stages["after_rerolls"] = after
    rows: list[tuple[str, ...]] = []
    for stage, columns in stages.items():
        rows += [(label(ruleset, stage),)] * (len(stages) > 1)
        means = (
            sum(total * share for total, share in totals.items()) / Fraction(sum(totals.values()) or 1)
            for totals in columns
        )
        rows.append((label(ruleset, "average"), *map(decimal, means)))
        for span in wanted.ranges:
            shares = (
                sum((share for total, share in totals.items() if total in span), Fraction(0)) for totals in columns
            )
            rows.append((range_text(ruleset, table, span), *map(percent, shares)))
    text = note.text
    if (limit := parameter.reachable.hi) != parameter.allowed.hi:
        # The average number of rolls made at the limit bounds the chance of making any.
        chance = max(
            sum(
                times
                for roll, times in visits(ruleset, Roll.first(table, each)).items()
                if roll.settings[parameter.id] == limit
            )
            for each in settings
        )
        if chance:
            odds = (
                f"1e-{len(str(int(1 / chance))) - 1}"
                if chance < Fraction(1, 10_000)
                else percent(Fraction(int(chance * 100) + 1, 100))
            )
            text += "\n" + label(ruleset, "bound", parameter=parameter.title, limit=limit, chance=odds)
    return replace(note, text=text, columns=(parameter.title, *map(str, values)), rows=tuple(rows))


def _first_totals(table: Table, settings: dict[str, int]) -> dict[int, Fraction]:
    weights = distribution(table.dice, settings)
    everything = sum(weights.values())
    return {total: Fraction(ways, everything) for total, ways in weights.items()}
