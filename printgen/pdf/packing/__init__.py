"""Chooses type sizes and breaks. It sees measured blocks, and no words."""
