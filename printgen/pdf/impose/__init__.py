"""Puts finished pages on paper: grids, backs, folds and marks."""
