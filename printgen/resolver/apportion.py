"""Shares a band's cards among its rows, and a row's among its ends."""

import heapq
from collections.abc import Mapping
from fractions import Fraction
from math import ceil
from typing import TypeVar

from printgen.base import limits
from printgen.base.diagnostics import fault
from printgen.model.dice import Settings
from printgen.model.ruleset import Row, RuleSet, Table
from printgen.resolver.deck import Band, Share, parameters_of
from printgen.resolver.ends import End
from printgen.resolver.odds import Chances, standing_chances
from printgen.resolver.settling import Settler

_Key = TypeVar("_Key")


def band_chances(ruleset: RuleSet, table: Table, settings: Settings, settled: bool) -> Chances:
    return Settler(ruleset).final_chances(table, settings) if settled else standing_chances(table, settings)


def plan_band(ruleset: RuleSet, table: Table, settings: Settings, size: int, settled: bool) -> Band:
    settler = Settler(ruleset)
    chances = settler.final_chances(table, settings) if settled else standing_chances(table, settings)
    ends: dict[End, Share] = {}
    for row, count in apportion(table, chances, size).items():
        if not count:
            continue
        own = settler.ends(table, settings, row, count) if settled else None
        if own:
            cards = _share_out({end: chance * size for end, chance in own.items()}, count)
            ends |= {end: Share(chance, cards[end]) for end, chance in own.items()}
        else:
            ends[End.as_written(table, row)] = Share(chances[row], count)
    return Band(table, settings, parameters_of(ruleset, table, settled), settled, ends)


def settling_sizes(ruleset: RuleSet, band: Band) -> dict[Row, int | None]:
    """Return for each open row the least multiple of the deck's size that would settle it, if there is one."""
    sizes: dict[Row, int | None] = dict.fromkeys(band.open_rows)
    for row in sizes:
        quota, most = band.chances[row] * band.size, limits.CARDS.most // band.size
        if ends := Settler(ruleset).ends(band.table, band.settings, row, ceil(quota * most)):
            tried = (band.size * times for times in range(max(2, int((len(ends) - 1) / quota)), most + 1))
            sizes[row] = next((n for n in tried if apportion(band.table, band.chances, n)[row] >= len(ends)), None)
    return sizes


def apportion(table: Table, chances: Chances, size: int) -> dict[Row, int]:
    """Give each possible row a card, and keep the largest error as small as it can be."""
    quotas = {row: chance * size for row, chance in chances.items() if chance}
    if len(quotas) > size:
        message = f"{table.title} has {len(quotas)} possible rows, too many for {size} cards"
        raise fault("deck-too-small", message, table.place, f"give --size {len(quotas)} or more")
    counts = _share_out(quotas, size)
    return {row: counts.get(row, 0) for row in chances}


def _share_out(quotas: Mapping[_Key, Fraction], cards: int) -> dict[_Key, int]:
    """Share the cards so that each key has one, and none is further from its quota than it must be."""
    counts = {key: max(1, int(quota)) for key, quota in quotas.items()}
    if not (missing := cards - sum(counts.values())):
        return counts
    step = 1 if missing > 0 else -1
    # Each card is added where the shortfall is greatest, or taken where that leaves the least.
    queue = [(step * (counts[key] - quota), step * order, key) for order, (key, quota) in enumerate(quotas.items())]
    heapq.heapify(queue)
    while missing:
        excess, order, key = heapq.heappop(queue)
        if counts[key] + step:
            counts[key] += step
            missing -= step
            heapq.heappush(queue, (excess + 1, order, key))
    return counts
