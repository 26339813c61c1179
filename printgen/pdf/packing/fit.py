"""Finds the largest type that fits, in few trials."""

from collections.abc import Callable, Sequence

from printgen.base.diagnostics import fault
from printgen.pdf.geometry import Size
from printgen.pdf.render.press import Press

_GROWTH = 2.2  # the height of running text grows about as this power of its size


def ladder(smallest: float, largest: float) -> list[float]:
    """Type sizes: quarter points while they matter, then halves."""
    quarters = [n / 4 for n in range(round(smallest * 4), int(largest * 4) + 1)]
    return [size for size in quarters if size <= 8.5 or size % 0.5 == 0]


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
        """`fullness` is the share of the room that was used."""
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


def fitted_page(
    press: Press, template: str, what: str, size: Size, sizes: Sequence[float], html: Callable[[float], str]
) -> str:
    """The page at the largest size at which its `fit` element stays within its `room`."""
    search = Search(sizes)
    while not search.done:
        room, used = press.boxes(html(search.size), size.width, template, "room", "fit")
        search.record(used.height <= room.height + 0.01, used.height / max(room.height, 1))
    if search.best is None:
        raise fault("overflow", f"{what} does not fit, even at {sizes[0]:g} pt", press.ruleset.place, "shorten it")
    return html(search.best)
