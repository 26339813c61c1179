"""Dice expressions: their notation, exact distributions and rolls."""

from printgen.model.dice.distribution import Weights, distribution
from printgen.model.dice.expression import Dice, Digits, Settings, Sum
from printgen.model.dice.notation import DICE_IN_TEXT, DIE_LETTERS, parse_dice, with_letter

__all__ = [
    "DICE_IN_TEXT",
    "DIE_LETTERS",
    "Dice",
    "Digits",
    "Settings",
    "Sum",
    "Weights",
    "distribution",
    "parse_dice",
    "with_letter",
]
