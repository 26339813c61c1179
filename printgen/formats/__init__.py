"""Users' files: opened as rule sets, and written for other programs."""
