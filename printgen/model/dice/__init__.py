"""Dice expressions: their notation, exact distributions and rolls."""

from printgen.model.dice.distribution import Weights, distribution
from printgen.model.dice.expression import Dice, Digits, Settings, Sum
from printgen.model.dice.notation import parse_dice

__all__ = ["Dice", "Digits", "Settings", "Sum", "Weights", "distribution", "parse_dice"]
