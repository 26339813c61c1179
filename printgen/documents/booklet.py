"""What a booklet holds."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from string import ascii_uppercase

from printgen.base.print_options import FLIPS, one_of
from printgen.documents import appendices, notes
from printgen.documents.contents import contents
from printgen.documents.labels import label
from printgen.documents.leaves import ChapterTitle
from printgen.documents.looks import masthead, table_colour
from printgen.documents.rolled_tables import anchor, table_with_odds
from printgen.documents.tree import Booklet, Chapter, EdgeTab, Node
from printgen.documents.wording.decks import drawing_advice
from printgen.model.ruleset import Note, RuleSet, Table


def booklet_tree(ruleset: RuleSet, chosen: Sequence[str] = (), flip: str = "short") -> Booklet:
    """The contents and how to use the tables come first, then each group of tables, and then the appendices."""
    one_of("the flip edge", flip, FLIPS)
    tables = ruleset.select(chosen)
    printed = notes.printed_notes(ruleset, ruleset.notes, tables, "booklet")
    chapters = [
        _chapter(ruleset, "how_to_use", _usage(ruleset, tables, printed)),
        *_table_chapters(ruleset, tables, printed),
        *_appendices(ruleset, tables),
    ]
    return Booklet(
        masthead(ruleset),
        (_chapter(ruleset, "contents", contents(ruleset, chapters, tables)), *chapters),
        credit=ruleset.credit,
        assumed=any(table.assumed for table in tables),
        flip=flip,
        advice=f"{label(ruleset, f'flip_{flip}')} {label(ruleset, 'booklet_fold')}",
    )


def _chapter(ruleset: RuleSet, name: str, body: Sequence[Node], kicker: str = "") -> Chapter:
    """Return a chapter whose title is the label of that name."""
    text = label(ruleset, name)
    return Chapter(text, replace(_title(ruleset, text, f"chapter {name}"), kicker=kicker), tuple(body))


def _title(ruleset: RuleSet, text: str, anchor: str) -> ChapterTitle:
    return ChapterTitle(what=f"the title {text}", place=ruleset.place, anchor=anchor, keep_with_next=True, text=text)


def _usage(ruleset: RuleSet, tables: Sequence[Table], printed: Sequence[Note]) -> list[Node]:
    body: list[Node] = [
        *appendices.remark(ruleset, label(ruleset, "booklet_intro")),
        *notes.procedure(ruleset, tables, "booklet"),
        *(notes.note_section(note) for note in printed if not note.tables),
        *notes.key(ruleset, tables, [row for table in tables for row in table.rows]),
    ]
    if ruleset.decks:
        advice = drawing_advice(ruleset, max(len(spec.bands) for spec in ruleset.decks))
        body.append(notes.section(label(ruleset, "using_deck"), ruleset.place, appendices.remark(ruleset, advice)))
    return body


def _table_chapters(ruleset: RuleSet, tables: Sequence[Table], printed: Sequence[Note]) -> list[Chapter]:
    """Return a chapter for each group of tables. Each table is followed by its own notes."""
    groups = list(dict.fromkeys(table.group for table in tables if table.group))
    chapters = []
    for position, (group, grouped) in enumerate(groupby(tables, key=lambda table: table.group)):
        own, name, body = list(grouped), group or label(ruleset, "tables"), list[Node]()
        for table in own:
            body.append(table_with_odds(ruleset, table))
            body += [replace(notes.note_section(note), attached=True) for note in printed if table.id in note.tables]
        chapter = Chapter(name, _title(ruleset, "", f"tables {position}"), tuple(body))
        if [table.title for table in own] != [name]:
            chapter = replace(chapter, bookmarks=tuple((table.title, anchor(table)) for table in own))
        if group and len(groups) > 1:
            tab = EdgeTab(group, groups.index(group), len(groups), table_colour(ruleset, own[0]))
            chapter = replace(chapter, tab=tab)
        chapters.append(chapter)
    return chapters


def _appendices(ruleset: RuleSet, tables: Sequence[Table]) -> list[Chapter]:
    bodies = {
        "healing": appendices.healing(ruleset, tables),
        "wound_log": appendices.wound_log(ruleset),
        "deck_odds": appendices.deck_odds(ruleset, tables),
        "errata": appendices.errata(ruleset, tables),
    }
    filled = [name for name, body in bodies.items() if body]
    return [
        _chapter(ruleset, name, bodies[name], label(ruleset, "appendix", letter=letter))
        for letter, name in zip(ascii_uppercase, filled, strict=False)
    ]
