"""What a deck calls its bands, and what it says about itself on every card."""

from collections.abc import Sequence

from printgen.dice import Settings
from printgen.labels import label
from printgen.model import RuleSet, Table
from printgen.wording.tables import dice_text, setting_value, settings_text

Bands = Sequence[tuple[Table, Settings]]


def band_names(ruleset: RuleSet, bands: Bands) -> list[str]:
    """Each name says what sets its band apart from the others."""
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


def tab_names(ruleset: RuleSet, bands: Bands) -> list[str]:
    """The same, but a lone table that is named as its rule set is headed so already, and shows its dice."""
    return [dice_text(ruleset, bands[0][0].dice)] if _namesake(ruleset, bands) else band_names(ruleset, bands)


def common_words(ruleset: RuleSet, bands: Bands) -> list[str]:
    """What the bands' names leave out."""
    first, words = bands[0][0], [bands[0][0].title] * _namesake(ruleset, bands)
    common = _common_settings(bands)
    if _one_table(bands) and (varied := [name for name in first.dice.parameters if name not in common]):
        words += [first.title, ", ".join(ruleset.parameters[name].title for name in varied)]
    elif _one_group(bands):
        words.append(first.group)
    words += settings_words(ruleset, bands)
    return words + [label(ruleset, "assumed_short")] * any(table.assumed for table, _ in bands)


def settings_words(ruleset: RuleSet, bands: Bands) -> list[str]:
    common = _common_settings(bands)
    return list(dict.fromkeys(filter(None, (settings_text(ruleset, table, common) for table, _ in bands))))


def _namesake(ruleset: RuleSet, bands: Bands) -> bool:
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
