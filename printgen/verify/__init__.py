"""Reads finished PDFs back. It shares no code with rendering or apportioning, or it would share their mistakes."""
