"""A screen's finished panels."""

from printgen.documents.leaves import TableHead
from printgen.documents.tree import Screen
from printgen.model.emphasis import plain
from printgen.pdf.artwork import Bookmark, Pages
from printgen.pdf.geometry import Size
from printgen.pdf.render.context import Context
from printgen.pdf.render.galley import check_fits, with_placements
from printgen.pdf.render.panels import Panels
from printgen.pdf.themes.blocks import BlockMaker


def render_screen(screen: Screen, paper: Size, count: int | None, context: Context) -> Pages:
    styling, layout = context.open(screen.masthead, "screen.css")
    panels = Panels(screen, styling, layout, paper, context.progress)
    groups = [BlockMaker(styling).blocks(group) for group in screen.groups]
    filled = [panel for galley in panels.plan(groups, count, screen.panels) for panel in panels.filled(galley)]
    jobs, bookmarks = [], []
    for number, panel in enumerate(filled, 1):
        names = dict.fromkeys(leaf.topic for leaf in panel.leaves if leaf and leaf.topic)
        jobs.append((panels.page(panel.html, list(names), number, len(filled)), paper))
        titles = [leaf.table.title for leaf in panel.leaves if isinstance(leaf, TableHead)]
        bookmarks += [Bookmark(1, plain(title), number) for title in titles]
    pieces = layout.pieces(jobs, lambda _, page: check_fits(layout, page, "panel.html"), context.progress)
    pieces = with_placements(pieces, [panel.leaves for panel in filled], layout)
    return Pages(pieces, bookmarks, min(panel.size for panel in filled), layout.warnings)
