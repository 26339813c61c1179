"""A booklet's finished pages. They are packed first, so every page number is known before any is printed."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from markupsafe import Markup

from printgen.documents.leaves import Leaf, Result
from printgen.documents.tree import Booklet, Chapter, EdgeTab, leaves_of
from printgen.model.emphasis import plain
from printgen.pdf.artwork import Bookmark, Pages, Piece
from printgen.pdf.engine.layout import LaidOut
from printgen.pdf.geometry import Size
from printgen.pdf.packing.fit import ladder
from printgen.pdf.packing.flow import Column
from printgen.pdf.render.context import Context
from printgen.pdf.render.fitted import fitted_page
from printgen.pdf.render.galley import Galley, check_fits, side_by_side, with_placements
from printgen.pdf.themes import typeset
from printgen.pdf.themes.blocks import Block, BlockMaker


def render_booklet(booklet: Booklet, paper: Size, context: Context) -> tuple[Pages, Piece]:
    """Return the pages, and a second back cover that also says how to print a folded copy."""
    return _Renderer(booklet, paper, context).render()


class _Renderer:
    def __init__(self, booklet: Booklet, paper: Size, context: Context) -> None:
        self.booklet, self.paper, self.progress = booklet, paper, context.progress
        self.styling, self.layout = context.open(booklet.masthead, "booklet.css")
        self.measure = self.styling.theme.measure
        (self.room,) = self.layout.boxes(self.page(1, "", Markup()), paper.width, "page.html", "room")
        self.lines = int(self.room.height / self.measure("writing_line")) - 3

    def render(self) -> tuple[Pages, Piece]:
        packed, numbers = self.pack()
        bodies = [self.cover("cover.html", self.paper.width / 11)]
        shown: list[list[Leaf | None]] = [[]]
        for chapter, galley, columns in packed:
            shown += map(galley.shown, columns)
            blocks = self.blocks(chapter, numbers)
            for column in columns:
                html = side_by_side([galley.html(column, self.measure("booklet_stretch"), blocks)], self.room.width)
                heading = chapter.name if column.start or not chapter.title.text else ""
                bodies.append(self.page(len(bodies) + 1, heading, html, chapter.tab))
        while (len(bodies) + 1) % 4:  # a sheet holds four pages, and the back cover stays last
            line = self.measure("writing_line")
            ruled = self.styling.html("ruled.html", "the notes page", lines=self.lines + 2, line_height=line)
            bodies.append(self.page(len(bodies) + 1, self.booklet.masthead.labels["notes"], ruled))
        back = {"credit": typeset.words(self.booklet.credit), "assumed": self.booklet.assumed}
        bodies += [self.cover("back-cover.html", 10, printing=text, **back) for text in ("", self.booklet.advice)]

        def inspect(number: int, page: LaidOut) -> None:
            if 0 < number < len(bodies) - 2:
                check_fits(self.layout, page, "page.html")

        *pieces, advising = self.layout.pieces([(body, self.paper) for body in bodies], inspect, self.progress)
        shown += [[] for _ in pieces[len(shown) :]]
        pieces = with_placements(pieces, shown, self.layout)
        smallest = min(galley.size for _, galley, _ in packed)
        return Pages(pieces, self.bookmarks(numbers), smallest, self.layout.warnings), advising

    def pack(self) -> tuple[list[tuple[Chapter, Galley, list[Column]]], dict[str, int]]:
        """Return each chapter's pages, and the page of each anchor."""
        rows = sum(isinstance(leaf, Result) for leaf in leaves_of(self.booklet.nodes))
        # Stand-ins that are all different, and no narrower than the real numbers, so that a page can only get shorter.
        stand_ins: dict[str, int] = defaultdict(count(10 ** len(str(rows))).__next__)
        packed, numbers, next_page = [], dict[str, int](), 2
        for chapter in self.booklet.chapters:
            self.progress(f"measuring {plain(chapter.name)}")
            galley = self.galley(self.blocks(chapter, stand_ins))
            columns = galley.flow.pack()
            for number, column in enumerate(columns, next_page):
                for block in galley.blocks[column.start : column.end]:
                    numbers.setdefault(block.leaf.anchor, number)
            packed.append((chapter, galley, columns))
            next_page += len(columns)
        return packed, numbers

    def blocks(self, chapter: Chapter, numbers: Mapping[str, int]) -> list[Block]:
        title, first, *rest = BlockMaker(self.styling, numbers, self.lines).blocks([chapter.title, *chapter.body])
        return [replace(title, opens_section=True), replace(first, opens_section=False), *rest]

    def galley(self, blocks: list[Block]) -> Galley:
        """Measure at the usual size, unless a row is then taller than a page, or a few lines spill onto a last one."""
        usual, tight, smallest = (self.measure(f"booklet_{name}_type") for name in ("usual", "tight", "smallest"))
        galley = Galley.at_first_size(self.layout, blocks, "booklet", (usual, tight, smallest), self.room, "shorten it")
        pages = galley.flow.fewest
        if galley.size == usual and 1 < pages <= 3 and galley.flow.height < (pages - 0.85) * self.room.height:
            tighter = Galley(self.layout, blocks, "booklet", tight, self.room.width, self.room.height)
            if tighter.flow.fewest < pages:
                return tighter
        return galley

    def page(self, number: int, heading: str, columns: Markup, tab: EdgeTab | None = None) -> str:
        view = None
        if tab:
            colour = self.styling.palette.shades(tab.colour)
            view = {"name": typeset.words(tab.name), "position": tab.position, "count": tab.count, "colour": colour}
        values = {"number": number, "heading": typeset.words(heading), "columns": columns, "tab": view}
        return self.styling.html("page.html", "the title", **self.paper._asdict(), **values)

    def cover(self, template: str, largest: float, **values: object) -> str:
        masthead, what = self.booklet.masthead, "the cover's text"
        picture = self.styling.assets.picture_url(masthead.look.cover) if masthead.look.cover else ""

        def html(size: float) -> str:
            return self.styling.html(template, what, size=size, picture=picture, **self.paper._asdict(), **values)

        sizes = ladder(self.measure("booklet_smallest_type"), largest)
        return fitted_page(self.layout, template, self.paper.width, sizes, html, what, masthead.place)

    def bookmarks(self, numbers: Mapping[str, int]) -> list[Bookmark]:
        bookmarks = []
        for chapter in self.booklet.chapters:
            bookmarks.append(Bookmark(1, plain(chapter.name), numbers[chapter.title.anchor]))
            bookmarks += [Bookmark(2, plain(title), numbers[anchor]) for title, anchor in chapter.bookmarks]
        return bookmarks
