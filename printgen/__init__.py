"""Print tabletop roll tables as screens, booklets and verified decks."""
