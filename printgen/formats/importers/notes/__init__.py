"""Keeps all of a file that is not a rolled table, as sections in the author's order."""
