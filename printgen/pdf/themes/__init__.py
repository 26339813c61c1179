"""Themes, which turn the nodes of a document into HTML."""
