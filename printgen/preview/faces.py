"""A deck's different faces. Cards that differ only in their number are shown once."""

from dataclasses import dataclass
from itertools import groupby

from printgen.documents.wording.decks import band_lines
from printgen.model.ruleset import RuleSet
from printgen.resolver.deck import Deck


@dataclass(frozen=True)
class Face:
    position: int  # of its first card in the deck
    first: int
    last: int
    words: tuple[object, ...]  # equal in two versions of a rule set if the face reads the same

    @property
    def caption(self) -> str:
        return f"Card {self.first}" if self.first == self.last else f"Cards {self.first}–{self.last}"


def faces_of(ruleset: RuleSet, deck: Deck) -> list[Face]:
    words = {
        (n, row): (band.table.title, row.range, row.title, row.fatal, *band_lines(ruleset, deck.tables, n, row))
        for n, band in enumerate(deck.bands)
        for row in band.counts
    }
    faces, position, numbers = [], 0, deck.numbers
    for rows, run in groupby(zip(*(band.cards for band in deck.bands), strict=True)):
        end = position + len(list(run))
        faces.append(
            Face(position, numbers[position], numbers[end - 1], tuple(words[cell] for cell in enumerate(rows)))
        )
        position = end
    return faces
