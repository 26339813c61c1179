"""Tells which row of its table the text of a band is."""

from collections import defaultdict
from itertools import permutations

from printgen.documents.rolled_tables import result
from printgen.documents.wording.decks import Bands, band_lines, tab_names
from printgen.model.ruleset import Row, RuleSet
from printgen.verify import text


class Recogniser:
    """The text must be the tab's name and the row's words exactly, though a theme may order its parts."""

    def __init__(self, ruleset: RuleSet, bands: Bands, position: int) -> None:
        table, name = bands[position][0], tab_names(ruleset, bands)[position]
        self.words = {
            row: (name, *result(ruleset, table, row, band_lines(ruleset, bands, position, row)).words())
            for row in table.rows
        }
        self._by_letters: dict[str, list[tuple[Row, list[str]]]] = defaultdict(list)
        for row, words in self.words.items():
            parts = list(filter(None, map(text.written, words)))
            self._by_letters[_letters("".join(parts))].append((row, parts))

    def row(self, seen: str, due: Row | None) -> Row | None:
        """Return the row that a band shows. `due` is the likeliest."""
        shown = text.printed(seen)
        for row, parts in self._by_letters.get(_letters(shown), ()):
            if shown in map("".join, permutations(parts)):
                return row
        return None

    def broken_word(self, seen: str, row: Row) -> str | None:
        return text.broken_word(seen, self.words[row])


def _letters(words: str) -> str:
    return "".join(sorted(words))
