"""A deck's different faces. Cards that differ only in their number are shown once."""

from collections import defaultdict
from dataclasses import dataclass

from printgen.documents.card_faces import band_faces
from printgen.documents.leaves import Result
from printgen.model.ruleset import RuleSet
from printgen.resolver.deck import Deck


@dataclass(frozen=True)
class Face:
    position: int  # of its first card in the deck
    numbers: tuple[int, ...]
    words: tuple[object, ...]  # equal in two versions of a rule set if the face reads the same

    @property
    def caption(self) -> str:
        first, last, count = self.numbers[0], self.numbers[-1], len(self.numbers)
        if count == 1:
            return f"Card {first}"
        return f"Cards {first}–{last}" if last - first + 1 == count else f"Card {first} and {count - 1} more"


def faces_of(ruleset: RuleSet, deck: Deck) -> list[Face]:
    positions: dict[tuple[Result, ...], list[int]] = defaultdict(list)
    columns = [band_faces(ruleset, deck, number) for number in range(len(deck.bands))]
    for position, rows in enumerate(zip(*columns, strict=True)):
        positions[rows].append(position)
    numbers, titles = deck.numbers, tuple(band.table.title for band in deck.bands)
    return [
        Face(own[0], tuple(numbers[each] for each in own), (titles, *map(_shown, rows)))
        for rows, own in positions.items()
    ]


def _shown(row: Result) -> tuple[object, ...]:
    return row.words(), row.danger, row.icon, row.picture, row.flavour, row.severity, row.parts
