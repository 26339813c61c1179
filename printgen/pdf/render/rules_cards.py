"""What the rules cards say."""

from printgen.base.numbers import percent, points
from printgen.documents.labels import label
from printgen.documents.wording.decks import band_names, drawing_advice, full_tab_names, settings_words, tab_names
from printgen.model.ruleset import RuleSet
from printgen.pdf.packing.flow import Block
from printgen.pdf.render.press import Press
from printgen.pdf.render.sections import key_blocks, notes_blocks, procedure_blocks, prose, section
from printgen.resolver.deck import Deck
from printgen.resolver.odds import Death, death


def rules_blocks(press: Press, deck: Deck) -> list[Block]:
    ruleset, tables = press.ruleset, [band.table for band in deck.bands]
    usage = [drawing_advice(ruleset, len(tables)), label(ruleset, "deck_is_die") * (deck.rolls is not None)]
    names = zip(tab_names(ruleset, deck.tables), full_tab_names(ruleset, deck.tables), strict=True)
    long_names = [f"{short} = {full}" for short, full in names if short != full]
    text = "\n".join([" ".join(usage), *long_names, *accuracy(ruleset, deck)])
    rows = [row for band in deck.bands for row, count in band.counts.items() if count]
    return [
        *section(
            press, label(ruleset, "using_deck"), deck.spec.place, prose(press, text, "the rules card", deck.spec.place)
        ),
        *procedure_blocks(press, tables, "cards"),
        *notes_blocks(press, tables, "cards"),
        *key_blocks(press, tables, rows),
    ]


def accuracy(ruleset: RuleSet, deck: Deck) -> list[str]:
    """How closely the deck follows the dice, a paragraph to an item."""
    bands = [(band.table, band.settings) for band in deck.bands]
    settings = ", ".join(settings_words(ruleset, bands))
    error = max(band.error for band in deck.bands)
    sentences = [
        settings and label(ruleset, "deck_settings", settings=settings),
        label(ruleset, "assumed") * any(table.assumed for table, _ in bands),
        label(ruleset, "deck_error", size=deck.size, error=points(error)) if error else label(ruleset, "deck_exact"),
    ]
    deaths = [
        label(
            ruleset,
            "deck_death",
            band=name,
            deck=_span(ruleset, death(band.shares)),
            dice=_span(ruleset, death(band.chances)),
        )
        for band, name in zip(deck.bands, band_names(ruleset, bands), strict=True)
        if error
    ]
    return [" ".join(filter(None, sentences)), *deaths]


def _span(ruleset: RuleSet, chance: Death) -> str:
    if chance.possible == chance.sure:
        return percent(chance.sure)
    return label(ruleset, "deck_death_range", least=percent(chance.sure), most=percent(chance.possible))
