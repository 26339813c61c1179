"""A document as frozen data: its leaves in the order in which they print, with hints, but no HTML and no lengths."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from printgen.base.diagnostics import Place
from printgen.documents.leaves import (
    ChapterTitle,
    Colour,
    GridRow,
    Heading,
    Leaf,
    Paragraph,
    Result,
    TableHead,
    TableLook,
)
from printgen.model.ruleset import Look


@dataclass(frozen=True, eq=False)
class Section:
    """It stays whole where it can, and repeats its heading where it cannot."""

    heading: Heading | None
    body: "tuple[Node, ...]"
    attached: bool = False  # it belongs with the table before it


@dataclass(frozen=True, eq=False)
class RolledTable:
    head: TableHead
    rows: tuple[Result, ...]
    foot: tuple[Paragraph, ...] = ()


@dataclass(frozen=True, eq=False)
class Grid:
    head: GridRow | None
    rows: tuple[GridRow, ...]
    shares: tuple[float, ...] = ()  # of the width, for each column; by default, what its content needs
    style: str = ""  # tight; or log, whose row is repeated down the page


Node = Leaf | Section | RolledTable | Grid


@dataclass(frozen=True, eq=False)
class Masthead:
    """What every page of a document shares."""

    title: str
    subtitle: str
    language: str
    place: Place
    look: Look
    labels: Mapping[str, str]
    colours: tuple[Colour, ...]  # all that it may use


@dataclass(frozen=True, eq=False)
class Screen:
    masthead: Masthead
    groups: tuple[tuple[Node, ...], ...]  # each starts on a fresh panel, if there are enough
    panels: int | None  # as the author declared


@dataclass(frozen=True)
class EdgeTab:
    name: str
    position: int
    count: int
    colour: Colour


@dataclass(frozen=True, eq=False)
class Chapter:
    """It starts on a fresh page."""

    name: str
    title: ChapterTitle
    body: tuple[Node, ...]
    bookmarks: tuple[tuple[str, str], ...] = ()  # the title and the anchor of each of its parts
    tab: EdgeTab | None = None


@dataclass(frozen=True, eq=False)
class Booklet:
    masthead: Masthead
    chapters: tuple[Chapter, ...]
    credit: str
    assumed: bool  # some odds are a guess, which the back cover says
    flip: str  # the edge on which a folded copy's sheets are turned
    advice: str  # which its back cover gives on that

    @property
    def nodes(self) -> list[Node]:
        return [node for chapter in self.chapters for node in (chapter.title, *chapter.body)]


@dataclass(frozen=True, eq=False)
class Band:
    name: str
    table: TableLook
    place: Place
    results: tuple[Result, ...]  # each once


@dataclass(frozen=True, eq=False)
class CardDeck:
    masthead: Masthead
    place: Place
    name: str
    heading: str  # at the top of each card, with the `remarks`
    remarks: tuple[str, ...]
    colour: Colour
    look: Look  # its own icon and back
    bands: tuple[Band, ...]
    cards: Mapping[int, tuple[Result, ...]]  # by number, a result for each band
    rules: tuple[Node, ...]
    captions: tuple[str, ...]  # for the margins of a sheet's front and back


def walk(nodes: Iterable[Node | None]) -> Iterator[Node]:
    """Yield each node and all that is inside it, in the order in which they print."""
    for node in nodes:
        if node:
            yield node
        if isinstance(node, Section):
            yield from walk([node.heading, *node.body])
        elif isinstance(node, RolledTable):
            yield from (node.head, *node.rows, *node.foot)
        elif isinstance(node, Grid):
            yield from walk([node.head, *node.rows])


def leaves_of(nodes: Iterable[Node]) -> list[Leaf]:
    return [node for node in walk(nodes) if isinstance(node, Leaf)]
