"""Refuses a formula of Foundry or Datasworn that cannot be read."""

import re

from printgen.base.diagnostics import Place, excerpt, fault
from printgen.base.slugs import slug
from printgen.formats.importers.finding.formulas import from_formula
from printgen.formats.reading_options import ReadingOptions

_LABEL = re.compile(r"\[[^\[\]]*\]")  # as in 1d6[fire]


def has_given_dice(title: str, choices: ReadingOptions) -> bool:
    return "" in choices.dice or slug(title) in choices.dice


def read_formula(formula: str, title: str, place: Place, choices: ReadingOptions) -> str:
    """Return the dice. Raise a fault if they cannot be read, unless `--dice` takes their place."""
    dice = _LABEL.sub("", formula).strip()
    if enclosed := re.fullmatch(r"\(([^()]*)\)", dice):
        dice = enclosed[1]
    if not formula or from_formula(dice):
        return dice
    if has_given_dice(title, choices):
        return ""
    hint = f"give dice with the same odds, as in --dice {slug(title)}=2d6"
    raise fault("bad-dice", f"the formula `{excerpt(formula)}` of {title or 'this table'} cannot be read", place, hint)
