"""What a deck calls its bands, and what it says about itself on every card."""

from collections.abc import Sequence
from functools import partial

from printgen.documents.labels import label
from printgen.documents.wording.rolls import dice_text, setting_value, settings_text
from printgen.documents.wording.rows import Line, card_lines
from printgen.model.dice import Settings
from printgen.model.emphasis import literal, plain
from printgen.model.ruleset import DeckSpec, Row, RuleSet, Table, Then
from printgen.resolver.chain import Roll

Bands = Sequence[tuple[Table, Settings]]
_LONE_TAB, _SHARED_TAB = 48, 24  # characters, which make about two lines


def deck_name(ruleset: RuleSet, spec: DeckSpec) -> str:
    """Return a deck's own title, or else that of its only table, or else the rule set's."""
    return spec.title or (ruleset.table(spec.bands[0][0]).title if len(spec.bands) == 1 else ruleset.title)


def band_names(ruleset: RuleSet, bands: Bands) -> list[str]:
    """Return a name for each band, which says what sets it apart from the others."""
    common = _common_settings(bands)
    names = []
    for table, settings in bands:
        own = [name for name in table.dice.parameters if name not in common]
        if own and _one_table(bands):
            names.append(", ".join(setting_value(table, name, settings[name]) for name in own))
        else:
            name = ", ".join(table.locations) if _one_group(bands) else table.title
            names.append(" ".join([name, settings_text(ruleset, table, {key: settings[key] for key in own})]).strip())
    return names


def full_tab_names(ruleset: RuleSet, bands: Bands) -> list[str]:
    """Return the bands' names. A lone table that is named as its rule set is headed so already, and shows its dice."""
    return (
        [dice_text(ruleset, bands[0][0].dice)] if _is_named_as_rule_set(ruleset, bands) else band_names(ruleset, bands)
    )


def tab_names(ruleset: RuleSet, bands: Bands) -> list[str]:
    """Return the names on the bands' tabs. Long ones are shortened, and the rules cards give them in full."""
    full = full_tab_names(ruleset, bands)
    short = [_shortened(name, _LONE_TAB if len(bands) == 1 else _SHARED_TAB) for name in full]
    return [
        f"{name} ({number})" if name != whole and short.count(name) > 1 else name
        for number, (name, whole) in enumerate(zip(short, full, strict=True), 1)
    ]


def band_lines(ruleset: RuleSet, bands: Bands, position: int, row: Row) -> list[Line]:
    """Return what a row says after its title in one band of a card."""
    return card_lines(ruleset, bands[position][0], row, partial(_advice, ruleset, bands, position))


def band_for(ruleset: RuleSet, bands: Bands, position: int, then: Then) -> int | None:
    """Return the band that holds a further roll, which is the same table at the same settings."""
    roll = Roll.first(*bands[position]).after(ruleset, then)
    for number in (position, *range(len(bands))):
        table, settings = bands[number]
        if table is roll.table and all(settings[name] == roll.settings[name] for name in table.dice.parameters):
            return number
    return None


def _advice(ruleset: RuleSet, bands: Bands, position: int, then: Then) -> str:
    """Say how to make a further roll. The bands of a card share one number, so another band needs another card."""
    band, target = band_for(ruleset, bands, position, then), ruleset.table(then.table)
    if band == position:
        return label(ruleset, "then_shuffle")
    if band is not None:
        return label(ruleset, "then_band", band=tab_names(ruleset, bands)[band])
    if any(table is target for table, _ in bands):
        return label(ruleset, "then_dice")
    # A deck is right for one setting only, so none is offered for a table that has any.
    homes = [spec for spec in ruleset.decks if target.id in dict(spec.bands) and not target.dice.parameters]
    if homes:
        return label(ruleset, "then_other_deck", table=target.title, deck=deck_name(ruleset, homes[0]))
    return label(ruleset, "then_elsewhere", table=target.title)


def _shortened(name: str, most: int) -> str:
    """Keep a long name's first words and its last, which most often tells it from its neighbours."""
    if len(text := plain(name)) <= most:
        return name
    *words, last = text.split()
    ending = f" {last}" if words and len(last) <= most // 2 else ""
    start = text[: most - len(ending) - 1]
    return literal(f"{start.rpartition(' ')[0] or start}…{ending}")


def common_words(ruleset: RuleSet, bands: Bands) -> list[str]:
    """Return what the bands' names leave out, which every card must say."""
    first = bands[0][0]
    words = [first.title] if _is_named_as_rule_set(ruleset, bands) else []
    common = _common_settings(bands)
    if _one_table(bands) and (varied := [name for name in first.dice.parameters if name not in common]):
        words += [first.title, ", ".join(ruleset.parameters[name].title for name in varied)]
    elif _one_group(bands):
        words.append(first.group)
    words += settings_words(ruleset, bands)
    if any(table.assumed for table, _ in bands):
        words.append(label(ruleset, "assumed_short"))
    return words


def settings_words(ruleset: RuleSet, bands: Bands) -> list[str]:
    common = _common_settings(bands)
    return list(dict.fromkeys(filter(None, (settings_text(ruleset, table, common) for table, _ in bands))))


def _is_named_as_rule_set(ruleset: RuleSet, bands: Bands) -> bool:
    return [table.title for table, _ in bands] == [ruleset.title]


def _one_table(bands: Bands) -> bool:
    return len({table for table, _ in bands}) == 1


def _one_group(bands: Bands) -> bool:
    tables = [table for table, _ in bands]
    distinct = len({table.locations for table in tables if table.locations}) == len(tables) > 1
    return distinct and bool(tables[0].group) and len({table.group for table in tables}) == 1


def _common_settings(bands: Bands) -> dict[str, int]:
    values: dict[str, set[int]] = {}
    for table, settings in bands:
        for name in table.dice.parameters:
            values.setdefault(name, set()).add(settings[name])
    return {name: min(found) for name, found in values.items() if len(found) == 1}


def drawing_advice(ruleset: RuleSet, bands: int) -> str:
    """Say how to draw from a deck with so many bands."""
    names = ["deck_draw_band", "deck_one_band", "deck_return"] if bands > 1 else ["deck_draw", "deck_return"]
    return " ".join(label(ruleset, name) for name in names)
