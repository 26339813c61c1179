"""Blocks measured at one type size, and the columns that are filled with them."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from markupsafe import Markup

from printgen.base.diagnostics import Place, PrintgenError, fault
from printgen.documents.leaves import Leaf
from printgen.documents.placement import Placement, whole
from printgen.pdf.artwork import Piece
from printgen.pdf.engine.layout import LaidOut, Layout
from printgen.pdf.geometry import Box
from printgen.pdf.packing.flow import Column, Flow, Item
from printgen.pdf.themes.blocks import Block


class Galley:
    def __init__(
        self,
        layout: Layout,
        blocks: Sequence[Block],
        kind: str,
        size: float,
        width: float,
        room: float,
        whole: bool = False,
    ) -> None:
        """With `whole`, no section is split."""
        self.blocks, self.size, self.width = blocks, size, width
        self._context = f'class="flow {kind}" style="font-size:{size}pt"'
        self._gap = layout.assets.theme.measure("section_gap") * size
        measured = list(dict.fromkeys([*blocks, *(above for block in blocks for above in block.repeated)]))
        heights = dict(
            zip(measured, layout.heights([each.boxed() for each in measured], self._context, width), strict=True)
        )
        items = [
            Item(
                heights[each], each.opens_section, each.keep_with_next, tuple(heights[above] for above in each.repeated)
            )
            for each in blocks
        ]
        self.flow = Flow(items, self._gap, room, whole)

    @classmethod
    def at_first_size(
        cls, layout: Layout, blocks: Sequence[Block], kind: str, sizes: Sequence[float], room: Box, hint: str
    ) -> "Galley":
        """Measure at the first of `sizes` at which no block is taller than the room."""
        for size in sizes:
            if (galley := cls(layout, blocks, kind, size, room.width, room.height)).flow.fewest < inf:
                return galley
        raise galley.too_tall(hint)

    def too_tall(self, hint: str) -> PrintgenError:
        leaf = self.blocks[self.flow.first_misfit()].leaf
        return fault("overflow", f"{leaf.what} is too long for a column, even at {self.size:g} pt", leaf.place, hint)

    def html(self, column: Column, stretch: float, blocks: Sequence[Block] | None = None) -> Markup:
        """Spare height goes to the rows, up to `stretch` ems on each. `blocks` may hold the same in final words."""
        own = (blocks or self.blocks)[column.start : column.end]
        rows, gaps = sum(block.stretch for block in own), sum(block.opens_section for block in own[1:])
        extra = min(column.spare / max(rows + gaps, 1), stretch * self.size)
        parts = [above.boxed() for above in own[0].repeated]
        for block in own:
            if parts and block.opens_section:
                parts.append(f'<div style="height:{self._gap + extra:.3f}pt"></div>')
            parts.append(block.boxed(extra / 2 * block.stretch))
        return Markup(f"<div {self._context}>{''.join(parts)}</div>")

    def shown(self, column: Column) -> list[Leaf | None]:
        """Return the leaf of each block in a column, and None for each heading that is only repeated."""
        own = self.blocks[column.start : column.end]
        return [*(None for _ in own[0].repeated), *(block.leaf for block in own)]


def with_placements(pieces: Sequence[Piece], shown: Sequence[Sequence[Leaf | None]], layout: Layout) -> list[Piece]:
    """Record which leaf each box of each page shows."""
    numbers: dict[Leaf, int] = {}
    placed = []
    for piece, leaves in zip(pieces, shown, strict=True):
        if len(leaves) != len(piece.leaf_boxes):
            raise fault(
                "theme", "a template hides or repeats the text of a page", Place(str(layout.assets.theme.folders[0]))
            )
        placements = (
            Placement(numbers.setdefault(leaf, len(numbers)), whole(leaf), box) if leaf else Placement(None, (), box)
            for leaf, box in zip(leaves, piece.leaf_boxes, strict=True)
        )
        placed.append(replace(piece, placements=tuple(placements)))
    return placed


def side_by_side(columns: Sequence[Markup], width: float, gap: float = 0) -> Markup:
    """Place columns in a template's `room`."""
    return Markup("").join(
        Markup('<div id="column-{}" style="position:absolute;top:0;left:{}pt;width:{}pt">{}</div>').format(
            number, number * (width + gap), width, column
        )
        for number, column in enumerate(columns)
    )


def check_fits(layout: Layout, page: LaidOut, template: str) -> None:
    """Refuse a page whose columns, as finally laid out, run past its room."""
    room = layout.box(page, "room", template)
    if any(name.startswith("column-") and box.bottom > room.bottom + 0.5 for name, box in page.boxes.items()):
        hint = "its `room` must be the same on every page, and blocks must not depend on their neighbours"
        raise fault("overflow", "text runs past the foot of a page", layout.assets.theme.place(template), hint)
