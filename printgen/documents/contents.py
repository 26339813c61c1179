"""A booklet's list of contents, and its page finder."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from printgen.documents.labels import label
from printgen.documents.leaves import ChapterTitle, ContentsEntry, GridRow, Heading, TableHead
from printgen.documents.notes import section
from printgen.documents.rolled_tables import anchor
from printgen.documents.tree import Entry, Grid, Node, Part, Section
from printgen.model.content import Alignment
from printgen.model.ruleset import RuleSet, Table


def outline(parts: Sequence[Part]) -> list[Entry]:
    """Return each chapter and each of its sections."""
    entries = []
    for part in parts:
        for chapter in _headed(part.nodes):
            entries += _entry(chapter, major=True)
            if part.lists_sections:
                listed = (section for section in _headed(chapter.body) if not section.attached)
                entries += [entry for section in listed for entry in _entry(section, major=False)]
    # A table may stand straight under a heading of its own name.
    return [next(alike) for _, alike in groupby(entries, key=lambda entry: entry.title)]


def contents(ruleset: RuleSet, entries: Sequence[Entry], tables: Sequence[Table]) -> list[Node]:
    """List the entries. A table that the page finder has is not listed again."""
    located = {anchor(table) for table in tables if table.group and table.locations}
    leaves: list[Node] = [
        ContentsEntry(
            what="the contents",
            place=ruleset.place,
            text=each.title,
            kicker=each.kicker,
            target=each.anchor,
            major=each.major,
        )
        for each in entries
        if each.anchor not in located
    ]
    return [*leaves, _finder(ruleset, tables)] if located else leaves


def _headed(nodes: Sequence[Node]) -> Iterator[Section]:
    for node in nodes:
        if isinstance(node, Section):
            yield from [node] if node.heading else _headed(node.body)


def _entry(section: Section, major: bool) -> list[Entry]:
    match heading := section.heading:
        case ChapterTitle():
            return [Entry(section.topic, heading.kicker, heading.anchor, major)]
        case TableHead():
            return [Entry(heading.table.title, "", heading.anchor, major)]
        case Heading(anchor=target) if target:
            return [Entry(heading.text, "", target, major)]
    return []


def _finder(ruleset: RuleSet, tables: Sequence[Table]) -> Node:
    """Return a grid with the page of each group's table for each location. A group with no locations has no row."""
    located = {table.group for table in tables if table.group and table.locations}
    grouped = [table for table in tables if table.group in located]
    locations = list(dict.fromkeys(location for table in grouped for location in table.locations))

    def row(cells: Sequence[str], links: Sequence[str] = ()) -> GridRow:
        return GridRow(what="the page finder", place=ruleset.place, cells=tuple(cells), links=tuple(links))

    rows = []
    for group in dict.fromkeys(table.group for table in grouped):
        links = [_table_for(location, [table for table in grouped if table.group == group]) for location in locations]
        rows.append(row([group, *("" if link else "–" for link in links)], ["", *links]))
    centred: list[Alignment] = ["centre" for _ in locations]
    grid = Grid(row(["", *locations]), tuple(rows), align=("left", *centred))
    return section(label(ruleset, "finder"), ruleset.place, [grid])


def _table_for(location: str, tables: Sequence[Table]) -> str:
    return next((anchor(table) for table in tables if location in table.locations or not table.locations), "")
