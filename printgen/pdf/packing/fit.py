"""Finds the largest type that fits, in few trials."""

from collections.abc import Sequence

_GROWTH = 2.2  # the height of running text grows about as this power of its size


def ladder(smallest: float, largest: float) -> list[float]:
    """Return the type sizes to try: quarter points while they matter, then halves."""
    quarters = [n / 4 for n in range(round(smallest * 4), int(largest * 4) + 1)]
    return [size for size in quarters if size <= 8.5 or size % 0.5 == 0] or [smallest]


class Search:
    """Try `size`, `record` how it went, and repeat until `done`. Then `best` is the answer, or None."""

    def __init__(self, sizes: Sequence[float], first: float | None = None) -> None:
        self._untried = list(sizes)
        self.size = sizes[-1] if first is None else first
        self.best: float | None = None

    @property
    def done(self) -> bool:
        return not self._untried

    def record(self, fits: bool, fullness: float) -> None:
        """Note how a trial went, and choose the next. `fullness` is the share of the room that was used."""
        if fits:
            self.best = self.size
        # Text grows at least as fast as its size, so sizes that would then overflow need no trial.
        self._untried = [
            size
            for size in self._untried
            if (self.size < size <= self.size / max(fullness, 0.01) if fits else size < self.size)
        ]
        guess = 0.99 * self.size / max(fullness, 0.01) ** (1 / _GROWTH)
        self.size = min(self._untried, key=lambda size: abs(size - guess), default=self.size)
