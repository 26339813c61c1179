"""Every fixed word that prints. A rule set replaces any of them under `labels`."""

import re

from printgen.model.ruleset import RuleSet

# A deck records this and the labels, and is held to its exact words only while both are unchanged. Raise it
# whenever the same rule set and labels would put other words on a card.
EDITION = 2

LABELS = {
    # rows
    "heals": "Heals",
    "or": "or",
    "choose": "Choose:",
    "even_split": "50/50",
    "even_odds": "even odds",
    "subroll": "Roll {dice}:",
    "see": "See",
    "or_less": "≤{roll}",
    "then_again": "Roll again.",
    "then_times": "Roll {times} more times.",
    "then_table": "Roll on {table}.",
    "then_table_times": "Roll {times} times on {table}.",
    "then_with": "Use {settings}.",
    "then_ignore": "{rolls}: no result.",
    "then_reroll": "{rolls}: roll again.",
    "then_optional": "If you wish:",
    "then_shuffle": "Put this card back and shuffle before each new draw.",
    "then_band": "Put this card back, shuffle and draw again for {band}.",
    "then_elsewhere": "Find {table} on the screen or in the booklet.",
    "then_other_deck": "Find {table} on the screen, in the booklet or in the {deck} deck.",
    "then_dice": "Use real dice and the table for that, not this deck.",
    # tables
    "keep_highest": "{dice}, best {count}",
    "keep_lowest": "{dice}, worst {count}",
    "low_first": "{dice}, low die first",
    "assumed": "Equal odds are assumed.",
    "assumed_short": "Odds assumed",
    "gaps": "Roll again on {rolls}.",
    "clamp_low": "Read a total under {roll} as {roll}.",
    "clamp_high": "Read a total over {roll} as {roll}.",
    "real_dice": "For {dice}, roll {formula}.",
    "real_dice_over": "For {dice}, roll {formula}; roll again over {roll}.",
    "continued": "continued",
    "roll": "Roll",
    "result": "Result",
    "odds": "Odds",
    "odds_at": "Odds are for {settings}.",
    "fatal_chance": "Fatal: {chance}.",
    "fatal_chance_range": "Fatal: {chance}, or up to {most} if conditions are met.",
    # keys and statistics
    "procedure": "Procedure",
    "key": "Key",
    "key_fatal": "This result kills, unless its text offers a way out.",
    "key_perilous": "This result may kill.",
    "key_erratum": "Repaired or guessed: see the booklet’s errata.",
    "before_rerolls": "Before re-rolls",
    "after_rerolls": "After re-rolls",
    "bound": "These odds follow re-rolls up to {parameter} {limit}. The chance of getting that far is under {chance}.",
    # cards
    "rules": "Rules",
    "using_deck": "Using the deck",
    "deck_draw": "Shuffle, draw one card, and read it.",
    "deck_draw_band": "Shuffle, draw one card, and read the band that applies.",
    "deck_one_band": "One draw serves one band: for another, put the card back, shuffle and draw again.",
    "deck_return": "Put it back before the next draw: the odds hold only while the deck is whole.",
    "deck_is_die": "A card’s number is the roll, so the deck also serves as the die.",
    "deck_settings": "This deck is right only for {settings}.",
    "deck_exact": "The cards give exactly the odds of the dice.",
    "deck_error": "With {size} cards, a result’s chance is out by at most {error} percentage points.",
    "deck_death": "{band}: death {deck} with cards, {dice} with dice.",
    "deck_death_range": "{least} to {most}",
    "sheet_front": "Print at actual size (100%).",
    "sheet_back": "Card backs.",
    "flip_long": "Two-sided: flip on the long edge.",
    "flip_short": "Two-sided: flip on the short edge.",
    "sheet_fold": "Fold at the dashed marks, glue, then cut.",
    # booklet
    "contents": "Contents",
    "how_to_use": "How to use it",
    "booklet_intro": "Roll the dice in a table’s heading, and read the row for the total. Its chance stands beside it.",
    "tables": "Tables",
    "finder": "Page finder",
    "page": "p.",
    "appendix": "Appendix {letter}",
    "healing": "Healing times",
    "injury": "Injury",
    "time": "Time",
    "shortest": "Shortest",
    "average": "Average",
    "longest": "Longest",
    "healing_split": "A result that names several injuries is one of them, at even odds.",
    "wound_log": "Wound log",
    "log_who": "Character",
    "log_penalty": "Penalty",
    "log_when": "Date",
    "log_healed": "Healed",
    "deck_odds": "Deck odds",
    "deck_size": "{size} cards",
    "cards": "Cards",
    "deck": "Deck",
    "dice": "Dice",
    "errata": "Errata",
    "errata_intro": "What was repaired or guessed in these tables, and how sure each change is.",
    "certain": "certain",
    "likely": "likely",
    "guess": "guess",
    "notes": "Notes",
    "booklet_fold": "Print at actual size (100%). Stack the sheets, fold and staple.",
}
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text))


def label(ruleset: RuleSet, name: str, /, **values: object) -> str:
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), ruleset.labels.get(name, LABELS[name]))
