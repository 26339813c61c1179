"""What a deck should hold, worked out afresh from the tables."""

import heapq
from collections import defaultdict
from fractions import Fraction
from itertools import permutations

from printgen.documents.wording.decks import Bands, band_lines, tab_names
from printgen.documents.wording.rolls import range_text
from printgen.documents.wording.rows import ERRATUM_MARK
from printgen.model.dice import Settings, distribution
from printgen.model.ruleset import Row, RuleSet, Table
from printgen.verify import text


def due_cards(chances: dict[Row, Fraction], size: int) -> dict[Row, int]:
    """One card to each possible row, then one at a time to whichever is furthest behind."""
    rows = list(chances)
    counts = {row: int(chance > 0) for row, chance in chances.items()}
    queue = [(1 - chance * size, order) for order, chance in enumerate(chances.values()) if chance]
    heapq.heapify(queue)
    for _ in range(size - len(queue)):
        lead, order = queue[0]
        counts[rows[order]] += 1
        heapq.heapreplace(queue, (lead + 1, order))
    return counts


def natural_rolls(table: Table, settings: Settings) -> list[int]:
    shift = table.dice.shift(settings)
    return [total - shift for total in distribution(table.dice, settings) if table.row_for(total)]


class Recogniser:
    """Tells which row a band's text is. It must be the row's words exactly, though a theme may order its parts."""

    def __init__(self, ruleset: RuleSet, bands: Bands, position: int) -> None:
        self._rows: dict[str, list[tuple[Row, list[str]]]] = defaultdict(list)
        self._known: dict[str, Row | None] = {}
        table, name = bands[position][0], tab_names(ruleset, bands)[position]
        for row in table.rows:
            head = [name, range_text(ruleset, table, row.range), row.title]
            parts = [
                *map(text.written, head),
                ERRATUM_MARK * bool(row.erratum),
                text.body(band_lines(ruleset, bands, position, row)),
            ]
            self._rows[_letters("".join(parts))].append((row, list(filter(None, parts))))

    def row(self, seen: str) -> Row | None:
        if seen not in self._known:
            words = text.printed(seen)
            matches = (
                row for row, parts in self._rows.get(_letters(words), ()) if words in map("".join, permutations(parts))
            )
            self._known[seen] = next(matches, None)
        return self._known[seen]


def _letters(words: str) -> str:
    return "".join(sorted(words))
