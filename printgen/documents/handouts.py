"""Chooses the cards to keep: those of the named sections, or else all that a rule set calls for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from printgen.base.diagnostics import Place, excerpt, fault, suggest
from printgen.base.print_options import Sheets
from printgen.documents.cards import sheet_captions
from printgen.documents.handout_tree import Handouts, Pack
from printgen.documents.leaves import Colour
from printgen.documents.looks import masthead
from printgen.documents.reference_cards import reference_pack
from printgen.documents.wording.statistics import with_statistics
from printgen.documents.wounds import has_wounds, wound_pack
from printgen.model.content import Content, Lookup, Prose, Rolled, Section, walk
from printgen.model.emphasis import plain
from printgen.model.ruleset import Note, RuleSet

_FIRST_FAMILY = 3  # of the palette, so that the first pack is not coloured as the first table is


def has_handouts(ruleset: RuleSet) -> bool:
    return has_wounds(ruleset) or any(pack.handouts for pack in _reference_packs(ruleset, _declared(ruleset)))


def handouts_tree(ruleset: RuleSet, titles: Sequence[str], sheets: Sheets) -> Handouts:
    """Return the handouts. `sheets.only` counts them from 1, in the order in which they print."""
    if titles:
        packs = _reference_packs(ruleset, [section for title in titles for section in _titled(ruleset, title)])
        if empty := next((pack for pack in packs if not pack.handouts), None):
            raise fault("no-handouts", f"`{excerpt(empty.name)}` has nothing to put on a card", empty.place)
    else:
        packs = [wound_pack(ruleset), *_reference_packs(ruleset, _declared(ruleset))]
    if not any(pack.handouts for pack in packs):
        hint = "give a row `heals`, for a wound card; or name a section with --section, for a card for each entry"
        raise fault(
            "no-handouts", "no injury here lasts, so there are no cards to keep", Place(ruleset.place.file), hint
        )
    if sheets.only:
        packs = _only(ruleset, packs, set(sheets.only))
    return Handouts(masthead(ruleset), tuple(pack for pack in packs if pack.handouts), sheet_captions(ruleset, sheets))


def _reference_packs(ruleset: RuleSet, sections: Iterable[Section]) -> list[Pack]:
    unique = {(section.title, section.place): section for section in sections}.values()
    return [reference_pack(ruleset, each, Colour(family=n)) for n, each in enumerate(unique, _FIRST_FAMILY)]


def _declared(ruleset: RuleSet) -> list[Section]:
    noted = [_as_section(ruleset, note) for note in ruleset.notes if "handouts" in note.documents]
    return [*_outermost(ruleset.sections), *noted]


def _outermost(items: Iterable[Content]) -> Iterator[Section]:
    for item in items:
        if isinstance(item, Section):
            yield from [item] if "handouts" in item.documents else _outermost(item.content)


def _titled(ruleset: RuleSet, title: str) -> list[Section]:
    """Return the sections of that title, in any case. A note, a rolled table or the whole rule set serves too."""
    sections = [item for item in walk(ruleset.sections) if isinstance(item, Section) and item.title]
    notes = [_as_section(ruleset, note) for note in ruleset.notes if note.title]
    tables = [
        Section(table.title, table.place, (Rolled((table.id,), table.place),), colour=table.colour, icon=table.icon)
        for table in ruleset.tables
    ]
    placed = {name for item in walk(ruleset.sections) if isinstance(item, Rolled) for name in item.tables}
    unplaced = [Rolled((table.id,), table.place) for table in ruleset.tables if table.id not in placed]
    everything = Section(ruleset.title, ruleset.place, (*ruleset.sections, *unplaced))
    for candidates in (sections, notes, tables, [everything]):
        if found := [each for each in candidates if _key(each.title) == _key(title)]:
            return found
    known = dict.fromkeys(plain(each.title) for each in (everything, *sections, *notes, *tables))
    raise fault(
        "unknown-section", f"there is no section `{excerpt(title)}`", Place(ruleset.place.file), suggest(title, known)
    )


def _key(title: str) -> list[str]:
    return plain(title).casefold().split()


def _as_section(ruleset: RuleSet, note: Note) -> Section:
    note = with_statistics(ruleset, note, note.statistics) if note.statistics else note
    prose = [Prose(line.strip(), note.place) for line in note.text.split("\n") if line.strip()]
    return Section(
        note.title, note.place, (*prose, *([Lookup(note.columns, note.rows, note.place)] if note.rows else []))
    )


def _only(ruleset: RuleSet, packs: Sequence[Pack], numbers: set[int]) -> list[Pack]:
    every = dict(enumerate((handout for pack in packs for handout in pack.handouts), 1))
    if unknown := numbers - set(every):
        hint = f"they count from 1 to {len(every)}, in the order in which they print"
        raise fault("no-such-card", f"there is no handout {min(unknown)}", Place(ruleset.place.file), hint)
    chosen = {every[number] for number in numbers}
    return [replace(pack, handouts=tuple(each for each in pack.handouts if each in chosen)) for pack in packs]
