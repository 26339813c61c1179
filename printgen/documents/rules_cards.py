"""What the rules cards say. The counts are given, so that `verify` can bring its own."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from printgen.base.diagnostics import Place
from printgen.base.numbers import percent, points
from printgen.documents import notes
from printgen.documents.card_notes import card_notes
from printgen.documents.labels import label
from printgen.documents.tree import Node
from printgen.documents.wording.decks import (
    Bands,
    band_names,
    drawing_advice,
    full_tab_names,
    settings_words,
    tab_names,
)
from printgen.model.ruleset import Row, RuleSet
from printgen.resolver.odds import Death, death, standing_chances

Counts = Sequence[Mapping[Row, int]]  # for each band, the cards of each row


def rules_tree(ruleset: RuleSet, bands: Bands, counts: Counts, is_die: bool, place: Place) -> tuple[Node, ...]:
    """Return the sections of the rules cards. A deck `is_die` if each card's number is a roll."""
    tables = [table for table, _ in bands]
    usage = drawing_advice(ruleset, len(bands))
    if is_die:
        usage += f" {label(ruleset, 'deck_is_die')}"
    names = zip(tab_names(ruleset, bands), full_tab_names(ruleset, bands), strict=True)
    long_names = [f"{short} = {full}" for short, full in names if short != full]
    text = "\n".join([usage, *long_names, *accuracy(ruleset, bands, counts)])
    rows = [row for band in counts for row, count in band.items() if count]
    return (
        notes.section(label(ruleset, "using_deck"), place, notes.paragraphs(text, "the rules card", place)),
        *notes.procedure(ruleset, tables, "cards"),
        *notes.note_sections(ruleset, tables, "cards"),
        *card_notes(ruleset, tables),
        *notes.key(ruleset, tables, rows),
    )


def accuracy(ruleset: RuleSet, bands: Bands, counts: Counts) -> list[str]:
    """Return paragraphs that say how closely a deck follows the dice."""
    size = sum(counts[0].values())
    by_dice = [standing_chances(table, settings) for table, settings in bands]
    by_cards = [{row: Fraction(count, size) for row, count in band.items()} for band in counts]
    error = max(abs(cards[row] - dice[row]) for dice, cards in zip(by_dice, by_cards, strict=True) for row in dice)
    sentences = []
    if settings := ", ".join(settings_words(ruleset, bands)):
        sentences.append(label(ruleset, "deck_settings", settings=settings))
    if any(table.assumed for table, _ in bands):
        sentences.append(label(ruleset, "assumed"))
    if not error:
        return [" ".join([*sentences, label(ruleset, "deck_exact")])]
    deaths = [
        label(ruleset, "deck_death", band=name, deck=_span(ruleset, death(cards)), dice=_span(ruleset, death(dice)))
        for name, dice, cards in zip(band_names(ruleset, bands), by_dice, by_cards, strict=True)
    ]
    return [" ".join([*sentences, label(ruleset, "deck_error", size=size, error=points(error))]), *deaths]


def _span(ruleset: RuleSet, chance: Death) -> str:
    if chance.possible == chance.sure:
        return percent(chance.sure)
    return label(ruleset, "deck_death_range", least=percent(chance.sure), most=percent(chance.possible))
