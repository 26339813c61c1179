"""Dice expressions: their notation, exact distributions and rolls."""

from printgen.dice.distribution import Weights, distribution
from printgen.dice.expression import Dice, Digits, Settings, Sum
from printgen.dice.notation import parse_dice

__all__ = ["Dice", "Digits", "Settings", "Sum", "Weights", "distribution", "parse_dice"]
