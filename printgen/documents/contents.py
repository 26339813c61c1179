"""A booklet's list of contents, and its page finder."""

from collections.abc import Sequence

from printgen.documents.labels import label
from printgen.documents.leaves import ContentsEntry, GridRow
from printgen.documents.notes import section
from printgen.documents.rolled_tables import anchor
from printgen.documents.tree import Chapter, Grid, Node
from printgen.model.ruleset import RuleSet, Table


def contents(ruleset: RuleSet, chapters: Sequence[Chapter], tables: Sequence[Table]) -> list[Node]:
    """List each chapter and its parts. A table that the page finder has is not listed again."""

    def entry(text: str, kicker: str, target: str, major: bool) -> ContentsEntry:
        return ContentsEntry(
            what="the contents", place=ruleset.place, text=text, kicker=kicker, target=target, major=major
        )

    located = {anchor(table) for table in tables if table.group and table.locations}
    entries: list[Node] = []
    for chapter in chapters:
        entries.append(entry(chapter.name, chapter.title.kicker, chapter.title.anchor, major=True))
        entries += [entry(text, "", target, major=False) for text, target in chapter.bookmarks if target not in located]
    return [*entries, _finder(ruleset, tables)] if located else entries


def _finder(ruleset: RuleSet, tables: Sequence[Table]) -> Node:
    """Return a grid with the page of each group's table for each location."""
    grouped = [table for table in tables if table.group]
    locations = list(dict.fromkeys(location for table in grouped for location in table.locations))

    def row(cells: Sequence[str], links: Sequence[str] = ()) -> GridRow:
        return GridRow(what="the page finder", place=ruleset.place, cells=tuple(cells), links=tuple(links))

    rows = []
    for group in dict.fromkeys(table.group for table in grouped):
        links = [_table_for(location, [table for table in grouped if table.group == group]) for location in locations]
        rows.append(row([group, *("" if link else "–" for link in links)], ["", *links]))
    grid = Grid(row(["", *locations]), tuple(rows), shares=(1.5, *(1 for _ in locations)))
    return section(label(ruleset, "finder"), ruleset.place, [grid])


def _table_for(location: str, tables: Sequence[Table]) -> str:
    return next((anchor(table) for table in tables if location in table.locations or not table.locations), "")
