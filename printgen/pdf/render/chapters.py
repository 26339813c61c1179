"""What the booklet holds, in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from string import ascii_uppercase

from printgen.base.numbers import percent
from printgen.documents.labels import label
from printgen.documents.wording.decks import drawing_advice
from printgen.documents.wording.notes import printed
from printgen.documents.wording.rolls import settings_text
from printgen.model.ruleset import Table
from printgen.pdf.packing.flow import Block
from printgen.pdf.render import appendices
from printgen.pdf.render.press import Press
from printgen.pdf.render.sections import grid, key_blocks, note_blocks, procedure_blocks, section
from printgen.pdf.render.tables import table_blocks, table_foot
from printgen.pdf.themes import typeset
from printgen.resolver.odds import death, standing_chances

PageNumbers = Mapping[object, int]


@dataclass(frozen=True)
class Chapter:
    """It starts on a fresh page."""

    key: object
    title: str
    blocks: Sequence[Block]
    tables: Sequence[Table] = ()
    kicker: str = ""

    @property
    def listed(self) -> Sequence[Table]:
        """Its tables, unless it is one table under its own name."""
        return [] if [table.title for table in self.tables] == [self.title] else self.tables


def chapters(press: Press, tables: Sequence[Table], pages: PageNumbers, lines: int) -> list[Chapter]:
    ruleset = press.ruleset
    notes = printed(ruleset, ruleset.notes, tables, "booklet")
    usage = [
        *procedure_blocks(press, tables, "booklet"),
        *(block for note in notes if not note.tables for block in note_blocks(press, note)),
        *key_blocks(press, tables, [row for table in tables for row in table.rows]),
    ]
    if ruleset.decks:
        advice = drawing_advice(ruleset, max(len(spec.bands) for spec in ruleset.decks))
        usage += section(press, label(ruleset, "using_deck"), ruleset.place, appendices.remark(press, advice))
    intro = label(ruleset, "booklet_intro")
    book = [Chapter("usage", label(ruleset, "how_to_use"), [*appendices.remark(press, intro), *usage])]
    for position, (group, grouped) in enumerate(groupby(tables, key=lambda table: table.group)):
        own, blocks = list(grouped), []
        for table in own:
            blocks += _table(press, table, pages)
            for note in (note for note in notes if table.id in note.tables):
                first, *rest = note_blocks(press, note)  # it goes on with its table, and opens no section
                blocks += [replace(first, repeat=(), classes=f"{first.classes} attached"), *rest]
        book.append(Chapter(position, group or label(ruleset, "tables"), blocks, own))
    extras = {
        "healing": appendices.healing(press, tables, pages),
        "wound_log": appendices.wound_log(press, lines),
        "deck_odds": appendices.deck_odds(press, tables),
        "errata": appendices.errata(press, tables, pages),
    }
    for letter, name in zip(ascii_uppercase, filter(extras.__getitem__, extras), strict=False):
        book.append(Chapter(name, label(ruleset, name), extras[name], kicker=label(ruleset, "appendix", letter=letter)))
    contents = Chapter("contents", label(ruleset, "contents"), _contents(press, book, tables, pages))
    return [_opened(press, chapter) for chapter in [contents, *book]]


def _opened(press: Press, chapter: Chapter) -> Chapter:
    """Put the chapter's title above it. Tables are headed by their own, and only carry its page number."""
    place = press.ruleset.place
    html = (
        ""
        if chapter.tables
        else press.html(
            "chapter.html", "a chapter's title", heading=typeset.words(chapter.title), kicker=chapter.kicker
        )
    )
    opening = Block(html, f"the title {chapter.title}", place, "chapter" * bool(html), heading=True, key=chapter.key)
    return replace(chapter, blocks=[opening, replace(chapter.blocks[0], repeat=()), *chapter.blocks[1:]])


def _table(press: Press, table: Table, pages: PageNumbers) -> list[Block]:
    ruleset = press.ruleset
    odds = standing_chances(table, ruleset.settings())

    blocks = table_blocks(press, table, odds, lambda row: sorted({pages[key] for key in (*row.heals, *row.cures)}))
    settings, chance = settings_text(ruleset, table, ruleset.settings()), death(odds)
    foot = [settings and label(ruleset, "odds_at", settings=settings)]
    if chance.possible:
        name = "fatal_chance" if chance.sure == chance.possible else "fatal_chance_range"
        foot.append(label(ruleset, name, chance=percent(chance.sure), most=percent(chance.possible)))
    if feet := table_foot(press, table, " ".join(foot)):
        blocks[-1] = replace(blocks[-1], heading=True)
    return blocks + feet


def _contents(press: Press, book: Sequence[Chapter], tables: Sequence[Table], pages: PageNumbers) -> list[Block]:
    ruleset, blocks = press.ruleset, []
    finder = _finder(press, tables, pages)
    for chapter in book:
        entries = [(chapter.title, chapter.kicker, pages[chapter.key], "major")]
        entries += [
            (table.title, "", pages[table], "minor")
            for table in chapter.listed
            if not (finder and table.group and table.locations)
        ]
        for title, kicker, page, level in entries:
            html = press.html("contents.html", "the contents", entry=typeset.words(title), kicker=kicker, page=page)
            blocks.append(Block(html, "the contents", ruleset.place, f"entry {level}", repeat=(), stretch=1))
    return blocks + finder


def _finder(press: Press, tables: Sequence[Table], pages: PageNumbers) -> list[Block]:
    """A page for each group and location."""
    places = list(dict.fromkeys(place for table in tables if table.group for place in table.locations))
    if not places:
        return []
    rows, links = [], []
    for group in dict.fromkeys(table.group for table in tables if table.group):
        own = [table for table in tables if table.group == group]
        found = [
            next((pages[table] for table in own if place in table.locations or not table.locations), 0)
            for place in places
        ]
        rows.append([group, *(str(page or "–") for page in found)])
        links.append([0, *found])
    place = press.ruleset.place
    body = grid(press, ["", *places], rows, "the page finder", place, [1.5] + [1] * len(places), links)
    return section(press, label(press.ruleset, "finder"), place, body)
