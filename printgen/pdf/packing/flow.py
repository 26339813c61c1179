"""Packs blocks into columns. Screen panels, booklet pages and rules cards are all filled this way."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from math import inf

# What a break inside a section costs, beside the square of the share of a column that is left empty.
_SPLIT = 0.2
_SLACK = 0.02


@dataclass(frozen=True)
class Item:
    """A measured block."""

    height: float
    opens_section: bool
    keep_with_next: bool
    repeated: tuple[float, ...]  # the heights of the headings that go above it at the top of a column


@dataclass(frozen=True)
class Column:
    start: int
    end: int
    spare: float


class Flow:
    """Items for columns of one height, with a `gap` between sections. With `whole`, no section is split."""

    def __init__(self, items: Sequence[Item], gap: float, room: float, whole: bool = False) -> None:
        self.items, self.room, self.whole, self._gap = items, room - _SLACK, whole, gap
        self._running = [0.0, *accumulate(item.height + (gap if item.opens_section else 0) for item in items)]

    @property
    def height(self) -> float:
        return self._running[-1]

    @property
    def fewest(self) -> float:
        """How many columns it takes: infinite if some block is too tall for any."""
        return self._needed[0]

    def first_misfit(self) -> int:
        """Return the position of an item that is too tall for any column."""
        stuck = max(start for start, needed in enumerate(self._needed) if needed == inf)
        return next((n for n in range(stuck, len(self.items)) if not self.items[n].keep_with_next), stuck)

    def pack(self, count: int | None = None, across: int = 0) -> list[Column]:
        """The best breaks: into `count` evenly filled columns at most, or else into as many as read best.

        Where columns stand `across` to a page, a split between pages counts double.
        """
        total = len(self.items)
        best: list[dict[int, tuple[float, int]]] = [{0: (0.0, 0)}, *({} for _ in self.items)]
        for start in range(total):
            for end in self._ends(start) if best[start] else ():
                empty = 1 - self._used(start, end) / self.room
                split, waste = self._break_cost(end), empty**2
                if count is None:  # more pages cost little, and a last one may be left part empty
                    split, waste = 4 * split, 0.1 + (waste if end < total else empty**8)
                for used, (so_far, _) in best[start].items():
                    if count is None or used + 1 + self._needed[end] <= count:
                        key = used + 1 if count else 0
                        cost = waste + split * (2 if across and key % across == 0 else 1)
                        best[end][key] = min(best[end].get(key, (inf, 0)), (so_far + cost, start))
        breaks, key = [total], max(best[total])
        while breaks[-1]:
            breaks.append(best[breaks[-1]][key][1])
            key -= bool(count)
        return [Column(start, end, self.room - self._used(start, end)) for start, end in pairwise(reversed(breaks))]

    @property
    def tallest_section(self) -> float:
        starts = [start for start, block in enumerate(self.items) if block.opens_section]
        return max(self._used(start, end) for start, end in pairwise([*starts, len(self.items)]))

    def _used(self, start: int, end: int) -> float:
        first = self.items[start]
        top = -self._gap if first.opens_section else sum(first.repeated)
        return top + self._running[end] - self._running[start]

    def _ends(self, start: int) -> list[int]:
        ends = []
        for end in range(start + 1, len(self.items) + 1):
            if self._used(start, end) > self.room:
                break
            if end == len(self.items) or (
                self.items[end].opens_section if self.whole else not self.items[end - 1].keep_with_next
            ):
                ends.append(end)
        return [end for end in ends if not self._strands(end)] or ends

    @cached_property
    def _needed(self) -> list[float]:
        needed = [0.0] * (len(self.items) + 1)
        for start in reversed(range(len(self.items))):
            needed[start] = 1 + min((needed[end] for end in self._ends(start)), default=inf)
        return needed

    def _strands(self, end: int) -> bool:
        """Whether a break here would leave one row alone, under its heading or at the top of a column."""
        following = self.items[end : end + 2]
        if not following or following[0].opens_section:
            return False
        return self.items[end - 2].keep_with_next or len(following) < 2 or following[1].opens_section

    def _break_cost(self, end: int) -> float:
        if end == len(self.items) or self.items[end].opens_section:
            return 0
        return _SPLIT * max(1, len(self.items[end].repeated))
