"""The fixed words that print, in the rule set's language. A rule set replaces any of them under `labels`."""

import re
from dataclasses import replace

from printgen.base.languages import ENGLISH, all_words, in_local_figures, plural_form, words_in, words_language
from printgen.model.ruleset import RuleSet

# A deck records this and the labels, and is held to its exact words only while both are unchanged. Raise it
# whenever the same rule set and labels would put other words on a card.
EDITION = 2

LABELS = all_words(ENGLISH)
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text))


def label(ruleset: RuleSet, name: str, /, **values: object) -> str:
    """Return a label with its values filled in. If it has a form `NAME_one`, the first whole number chooses."""
    language, names = words_language(ruleset.language), [name]
    if f"{name}_one" in LABELS:
        number = next(value for value in values.values() if isinstance(value, int))
        names.insert(0, f"{name}_{plural_form(language, number)}")
    sources = (ruleset.labels, all_words(language), LABELS)
    text = next(source[each] for source in sources for each in names if each in source)
    return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), text)


def figure(ruleset: RuleSet, text: str) -> str:
    """Return a figure that printgen worked out, such as `1.39%`, as the fixed words around it would write it."""
    return in_local_figures(words_language(ruleset.language), text)


def card_labels(code: str) -> dict[str, str]:
    """Return the fixed words that a deck in some language may hold."""
    language = words_language(code)
    return {name: all_words(language)[name] for part in ("tables", "cards") for name in words_in(language, part)}


def in_language(ruleset: RuleSet, code: str) -> RuleSet:
    """Return the rule set in the language that the user asked for, if there is one."""
    return replace(ruleset, language=code) if code else ruleset
