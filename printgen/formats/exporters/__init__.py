"""Writes a rule set for other programs."""
