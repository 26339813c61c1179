"""Packs blocks into columns. Screen panels, booklet pages and rules cards are all filled this way."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from math import inf

from markupsafe import Markup

from printgen.base.diagnostics import Place, PrintgenError, fault
from printgen.pdf.engine.layout import Laid
from printgen.pdf.geometry import Box
from printgen.pdf.render.press import Press

# What a break inside a section costs, beside the square of the share of a column that is left empty.
_SPLIT = 0.2
_SLACK = 0.02


@dataclass(frozen=True, eq=False)
class Block:
    """A heading, a row or a paragraph: something that is never split."""

    html: str
    what: str
    place: Place
    classes: str = ""
    heading: bool = False  # never the last in a column
    repeat: "tuple[Block, ...] | None" = None  # what goes above it at the top of a column; None if it opens a section
    stretch: float = 0  # its claim on spare height
    key: object = None  # by which others refer to its page

    def boxed(self, padding: float = 0) -> str:
        style = f' style="padding-top:{padding:.3f}pt;padding-bottom:{padding:.3f}pt"' * bool(padding)
        return f'<div class="block {self.classes}"{style}>{self.html}</div>'


@dataclass(frozen=True)
class Column:
    start: int
    end: int
    spare: float


class Flow:
    """Blocks, measured at one type size for columns of one width and height."""

    def __init__(
        self,
        press: Press,
        blocks: Sequence[Block],
        kind: str,
        size: float,
        width: float,
        room: float,
        whole: bool = False,
    ) -> None:
        """With `whole`, no section is split."""
        self.blocks, self.size, self.width, self.room, self.whole = blocks, size, width, room - _SLACK, whole
        self.context = f'class="flow {kind}" style="font-size:{size}pt"'
        self._gap = 0.9 * size  # between sections
        measured = list(dict.fromkeys([*blocks, *(above for block in blocks for above in block.repeat or ())]))
        heights = press.layout.heights([block.boxed() for block in measured], self.context, width)
        self._heights = dict(zip(measured, heights, strict=True))
        self._running = [
            0.0,
            *accumulate(self._heights[block] + self._gap * (block.repeat is None) for block in blocks),
        ]

    @classmethod
    def at_first_size(
        cls, press: Press, blocks: Sequence[Block], kind: str, sizes: Sequence[float], room: Box, hint: str
    ) -> "Flow":
        """At the first of `sizes` at which no block is taller than the room."""
        for size in sizes:
            if (flow := cls(press, blocks, kind, size, room.width, room.height)).fewest < inf:
                return flow
        raise flow.too_tall(hint)

    @property
    def height(self) -> float:
        return self._running[-1]

    @property
    def fewest(self) -> float:
        """How many columns it takes: infinite if some block is too tall for any."""
        return self._needed[0]

    def too_tall(self, hint: str) -> PrintgenError:
        stuck = max(start for start, needed in enumerate(self._needed) if needed == inf)
        block = next((block for block in self.blocks[stuck:] if not block.heading), self.blocks[stuck])
        return fault("overflow", f"{block.what} is too long for a column, even at {self.size:g} pt", block.place, hint)

    def pack(self, count: int | None = None, across: int = 0) -> list[Column]:
        """The best breaks: into `count` evenly filled columns at most, or else into as many as read best.

        Where columns stand `across` to a page, a split between pages counts double.
        """
        total = len(self.blocks)
        best: list[dict[int, tuple[float, int]]] = [{0: (0.0, 0)}, *({} for _ in self.blocks)]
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
        starts = [start for start, block in enumerate(self.blocks) if block.repeat is None]
        return max(self._used(start, end) for start, end in pairwise([*starts, len(self.blocks)]))

    def html(self, column: Column, stretch: float, blocks: Sequence[Block] | None = None) -> Markup:
        """Spare height goes to the rows, up to `stretch` ems on each. `blocks` may hold the same in final words."""
        own = (blocks or self.blocks)[column.start : column.end]
        rows, gaps = sum(block.stretch for block in own), sum(block.repeat is None for block in own[1:])
        extra = min(column.spare / max(rows + gaps, 1), stretch * self.size)
        parts = [above.boxed() for above in own[0].repeat or ()]
        for block in own:
            if parts and block.repeat is None:
                parts.append(f'<div style="height:{self._gap + extra:.3f}pt"></div>')
            parts.append(block.boxed(extra / 2 * block.stretch))
        return Markup(f"<div {self.context}>{''.join(parts)}</div>")

    def _used(self, start: int, end: int) -> float:
        above = self.blocks[start].repeat
        top = -self._gap if above is None else sum(self._heights[block] for block in above)
        return top + self._running[end] - self._running[start]

    def _ends(self, start: int) -> list[int]:
        ends = []
        for end in range(start + 1, len(self.blocks) + 1):
            if self._used(start, end) > self.room:
                break
            if end == len(self.blocks) or (
                self.blocks[end].repeat is None if self.whole else not self.blocks[end - 1].heading
            ):
                ends.append(end)
        return [end for end in ends if not self._strands(end)] or ends

    @cached_property
    def _needed(self) -> list[float]:
        needed = [0.0] * (len(self.blocks) + 1)
        for start in reversed(range(len(self.blocks))):
            needed[start] = 1 + min((needed[end] for end in self._ends(start)), default=inf)
        return needed

    def _strands(self, end: int) -> bool:
        """Whether a break here would leave one row alone, under its heading or at the top of a column."""
        following = self.blocks[end : end + 2]
        if not following or following[0].repeat is None:
            return False
        return self.blocks[end - 2].heading or len(following) < 2 or following[1].repeat is None

    def _break_cost(self, end: int) -> float:
        above = self.blocks[end].repeat if end < len(self.blocks) else None
        return 0 if above is None else _SPLIT * max(1, len(above))


def placed(columns: Sequence[Markup], width: float, gap: float = 0) -> Markup:
    """Columns side by side, for a template's `room`."""
    return Markup("").join(
        Markup('<div id="column-{}" style="position:absolute;top:0;left:{}pt;width:{}pt">{}</div>').format(
            number, number * (width + gap), width, column
        )
        for number, column in enumerate(columns)
    )


def check_fits(press: Press, laid: Laid, template: str) -> None:
    """The last word on overflow: the page as finally laid out."""
    room = press.box(laid, "room", template)
    if any(name.startswith("column-") and box.bottom > room.bottom + 0.5 for name, box in laid.boxes.items()):
        hint = "its `room` must be the same on every page, and blocks must not depend on their neighbours"
        raise fault("overflow", "text runs past the foot of a page", press.theme.place(template), hint)
