"""What a deck should hold, worked out afresh from the tables."""

import heapq
from fractions import Fraction

from printgen.model.dice import Settings, distribution
from printgen.model.ruleset import Row, Table


def due_cards(chances: dict[Row, Fraction], size: int) -> dict[Row, int]:
    """Give one card to each possible row, then one at a time to whichever is furthest behind."""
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
