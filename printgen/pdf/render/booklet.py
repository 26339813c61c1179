"""The booklet. Pages are packed first, so every page number is known before any is printed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from markupsafe import Markup

from printgen.documents.labels import label
from printgen.model.emphasis import plain
from printgen.model.ruleset import Table
from printgen.pdf.artwork import Bookmark, Pages, Piece
from printgen.pdf.engine.layout import Laid
from printgen.pdf.geometry import Size
from printgen.pdf.packing.fit import fitted_page, ladder
from printgen.pdf.packing.flow import Column, Flow, check_fits, placed
from printgen.pdf.render.chapters import Chapter, chapters
from printgen.pdf.render.press import Press
from printgen.pdf.themes import typeset
from printgen.pdf.themes.colours import shades

_TYPE = (9.5, 9.0, 8.0)  # the first, unless a row is then taller than a page, or a few lines spill onto a last one
_STRETCH = 1.2
_LINE = 24.0  # between the rules of a page to write on


@dataclass(frozen=True)
class _Leaf:
    chapter: int
    flow: Flow
    column: Column


def render_booklet(press: Press, tables: Sequence[Table], paper: Size, advice: str) -> tuple[Pages, Piece]:
    """The pages, and a second back cover that also carries the `advice` on printing."""
    ruleset = press.ruleset
    shared = {"width": paper.width, "height": paper.height}
    groups = list(dict.fromkeys(table.group for table in tables if table.group))

    def page(number: int, heading: str, columns: Markup, table: Table | None = None) -> str:
        tab = None
        if table and table.group and len(groups) > 1:
            colour = shades(press.palette.of(table))
            tab = {
                "name": typeset.words(table.group),
                "position": groups.index(table.group),
                "count": len(groups),
                "colour": colour,
            }
        return press.html(
            "page.html", "the title", number=number, heading=typeset.words(heading), columns=columns, tab=tab, **shared
        )

    (room,) = press.boxes(page(1, "", Markup()), paper.width, "page.html", "room")
    lines = int(room.height / _LINE) - 3
    # Stand-ins that are all different, and no narrower than the real numbers, so that a page can only get shorter.
    widest: dict[object, int] = defaultdict(count(10 ** len(str(sum(len(table.rows) for table in tables)))).__next__)
    leaves: list[_Leaf] = []
    numbers: dict[object, int] = {}
    for position, chapter in enumerate(chapters(press, tables, widest, lines)):
        press.progress(f"measuring {plain(chapter.title)}")
        flow = Flow.at_first_size(press, chapter.blocks, "booklet", _TYPE, room, "shorten it")
        if flow.size == _TYPE[0] and 1 < flow.fewest <= 3 and flow.height < (flow.fewest - 0.85) * room.height:
            tighter = Flow(press, chapter.blocks, "booklet", _TYPE[1], room.width, room.height)
            flow = tighter if tighter.fewest < flow.fewest else flow
        for column in flow.pack():
            leaves.append(_Leaf(position, flow, column))
            numbers |= {
                block.key: len(leaves) + 1
                for block in reversed(flow.blocks[column.start : column.end])
                if block.key not in numbers
            }

    final = chapters(press, tables, numbers, lines)
    bodies = [_cover(press, paper, "cover.html", shared)]
    for number, leaf in enumerate(leaves, 2):
        chapter = final[leaf.chapter]
        html = placed([leaf.flow.html(leaf.column, _STRETCH, chapter.blocks)], room.width)
        heading = chapter.title if chapter.tables or leaf.column.start else ""
        bodies.append(page(number, heading, html, chapter.tables[0] if chapter.tables else None))
    while (len(bodies) + 1) % 4:  # a sheet holds four pages, and the back cover stays last
        ruled = press.html("ruled.html", "the notes page", lines=lines + 2, line_height=_LINE)
        bodies.append(page(len(bodies) + 1, label(ruleset, "notes"), ruled))
    back = shared | {"credit": typeset.words(ruleset.credit), "assumed": any(table.assumed for table in tables)}
    bodies += [_cover(press, paper, "back-cover.html", back | {"printing": text}) for text in ("", advice)]

    def inspect(number: int, laid: Laid) -> None:
        if 0 < number < len(bodies) - 2:
            check_fits(press, laid, "page.html")

    pieces = press.pieces([(body, paper) for body in bodies], inspect)
    return Pages(pieces[:-1], _bookmarks(final, numbers), min(leaf.flow.size for leaf in leaves)), pieces[-1]


def _cover(press: Press, paper: Size, template: str, values: Mapping[str, object]) -> str:
    picture = press.assets.picture_url(press.ruleset.look.cover) if press.ruleset.look.cover else ""
    sizes = ladder(8, paper.width / 11 if template == "cover.html" else 10)
    return fitted_page(
        press,
        template,
        "the cover's text",
        paper,
        sizes,
        lambda size: press.html(template, "the cover's text", size=size, picture=picture, **values),
    )


def _bookmarks(book: Sequence[Chapter], numbers: dict[object, int]) -> list[Bookmark]:
    bookmarks = []
    for chapter in book:
        bookmarks.append(Bookmark(1, plain(chapter.title), numbers[chapter.key]))
        bookmarks += [Bookmark(2, plain(table.title), numbers[table]) for table in chapter.listed]
    return bookmarks
