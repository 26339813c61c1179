"""Exact odds, and the cards that match them. It needs only the standard library."""
