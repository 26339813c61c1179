"""Chooses the tables that are rolled on. No table gets dice unless something says so, or the file holds no other."""

from collections.abc import Sequence

from printgen.base.diagnostics import excerpt, suggest
from printgen.base.slugs import slug
from printgen.formats import words
from printgen.formats.importers.finding import dice
from printgen.formats.importers.finding.draft import Draft, extent
from printgen.formats.importers.finding.titles import name_tables, possible_titles, tidy
from printgen.formats.importers.finding.weights import total_percent
from printgen.formats.reading_options import ReadingOptions

_ROLLED, _NUMBERED, _UNNUMBERED, _NUMBERED_LIST, _LIST = 4, 3, 2, 1, 0
_RESULT = frozenset({"result", "results", "ergebnis", "résultat"})
_LONGEST_TITLE = 6  # words


def choose_rolled(
    drafts: list[Draft],
    title: str,
    choices: ReadingOptions,
    *,
    lone: bool,
    among_prose: bool = False,
    headings: Sequence[str] = (),
) -> list[Draft]:
    """Return the tables to roll on, with their titles. With `lone`, the likeliest are taken even if nothing says so."""
    ranks = {draft: _rank(draft, among_prose) for draft in drafts}
    least = _NUMBERED_LIST if choices.every_table else _ROLLED
    if lone or choices.every_table or "" in choices.dice:
        least = min(least, max(ranks.values(), default=0))
    chosen = {draft for draft in drafts if ranks[draft] >= least}
    name_tables([draft for draft in drafts if draft not in chosen], "")
    name_tables([draft for draft in drafts if draft in chosen], title)
    if choices.rolled or choices.reference or choices.dice:
        chosen = _overruled(chosen, ranks, choices, headings)
        name_tables([draft for draft in drafts if draft in chosen], title)
    return [draft for draft in drafts if draft in chosen]


def is_sure(draft: Draft) -> bool:
    return _rank(draft, False) == _ROLLED


def unrolled(drafts: list[Draft], chosen: list[Draft]) -> list[Draft]:
    """Return the tables that are not rolled on, but could be."""
    rolled = set(chosen)
    return [draft for draft in drafts if draft not in rolled and _rank(draft, False) > _LIST]


def names(drafts: list[Draft]) -> str:
    return ", ".join(excerpt(draft.title, 30) for draft in drafts[:12]) + (", ..." if len(drafts) > 12 else "")


def _overruled(
    chosen: set[Draft], ranks: dict[Draft, int], choices: ReadingOptions, headings: Sequence[str]
) -> set[Draft]:
    known: dict[str, list[Draft]] = {}
    for draft in ranks:
        for name in {_key(text) for text in possible_titles(draft) if text}:
            known.setdefault(name, []).append(draft)

    def named(option: str, title: str) -> list[Draft]:
        if _key(title) not in known and (option == "rolled" or _key(title) not in map(_key, headings)):
            titles = {draft.title.lower(): draft.title for draft in ranks}
            hint = suggest(title, titles) if titles else "the file has no table or list of two rows or more"
            raise choices.mistake(option, f"names `{excerpt(title)}`, but no table or list has that title", hint)
        return known.get(_key(title), [])

    for title in choices.rolled:
        if _key(title) in map(_key, choices.reference):
            raise choices.mistake("rolled", f"names `{excerpt(title)}`, and so does `reference`", "choose one")
        chosen |= _likeliest(named("rolled", title), ranks)
    for name in choices.dice.keys() - {""} - {slug(draft.title) for draft in chosen}:
        chosen |= {draft for draft in ranks if slug(draft.title) == name}
    return chosen - {draft for title in choices.reference for draft in named("reference", title)}


def _key(title: str) -> str:
    return slug(tidy(title) or title)


def _likeliest(drafts: list[Draft], ranks: dict[Draft, int]) -> set[Draft]:
    """Return the best of those under each heading, so that its table is taken and not a list of remarks beside it."""
    best: dict[object, int] = {}
    for draft in drafts:
        best[draft.section] = max(best.get(draft.section, _LIST), ranks[draft])
    return {draft for draft in drafts if ranks[draft] == best[draft.section]}


def _rank(draft: Draft, among_prose: bool) -> int:
    """Rate how sure it is that this is a table to roll on."""
    if draft.record or draft.linked or words.dice_in(draft.roll_header):
        return _ROLLED
    if draft.kind == "ranges" and not words.names_roll(draft.roll_header) and _is_lookup(draft):
        return _NUMBERED
    if dice.stated(draft) and (not among_prose or _is_ranged(draft) or _is_announced(draft)):
        return _ROLLED
    if draft.listed:
        return _NUMBERED_LIST if draft.kind == "ranges" else _LIST
    if draft.kind == "list":
        return _UNNUMBERED
    said = _weights_are_odds(draft) if draft.kind == "weights" else _numbers_are_rolls(draft, among_prose)
    return _ROLLED if said else _NUMBERED


def _is_ranged(draft: Draft) -> bool:
    return any(span.lo != span.hi for span in draft.spans)


def _is_lookup(draft: Draft) -> bool:
    """Return whether the numbers are levels or the like, or head the rows of a matrix of numbers."""
    if not words.NOT_A_ROLL.isdisjoint(words.words(draft.roll_header)):
        return True
    cells = [cell.text for line in draft.lines[:20] for cell in line.cells]
    return len(draft.headers) > 1 and sum(not any(map(str.isalpha, text)) for text in cells if text) > len(cells) * 0.8


def _is_announced(draft: Draft) -> bool:
    """Return whether dice are named in a title or as something to roll, and not just mentioned nearby."""
    if words.names_roll(draft.roll_header) or draft.roll_header.endswith("%"):
        return True
    if any(map(words.dice_in, [draft.heading, draft.caption, draft.key, *draft.headers])):
        return True
    return any(words.dice_in(line[:2000]) and (_says_roll(line) or _is_short(line)) for line in draft.above[-4:])


def _says_roll(line: str) -> bool:
    return any(word.strip(".,:;*()") in words.ROLL for word in line[:2000].lower().split())


def _is_short(line: str) -> bool:
    return len(line.split()) <= _LONGEST_TITLE and not line.endswith(".")


def _weights_are_odds(draft: Draft) -> bool:
    """`Weight` may be what a thing weighs, and percentages that do not make a whole are each a chance of its own."""
    if (total := total_percent(draft)) is not None:
        return abs(total - 100) <= 1
    if words.says(draft.roll_header, words.MASS | words.COUNT) or not draft.roll_header:
        return bool(draft.roll_header) and any(words.says(header, _RESULT) for header in draft.headers)
    return True


def _numbers_are_rolls(draft: Draft, among_prose: bool) -> bool:
    header, ranged, fits = draft.roll_header, _is_ranged(draft), dice.usual(draft) is not None
    if words.names_roll(header):
        return fits or not draft.sideways
    if among_prose:
        return _prose_says_rolls(draft, ranged, fits)
    if words.only(header, words.NUMBER) and not draft.sideways:
        if header and not ranged:
            return fits and len(draft.lines) > 3
        return fits or all(span.hi is not None for span in draft.spans)
    return fits and ranged and extent(draft.spans)[1] > 4


def _prose_says_rolls(draft: Draft, ranged: bool, fits: bool) -> bool:
    """Ask more of a table among prose, where steps are numbered too, and scores and distances come in ranges."""
    header = draft.roll_header
    if draft.sideways:
        return bool(draft.key) and fits
    if draft.key or words.says(header, _RESULT):
        return fits or ranged
    if words.only(header, words.NUMBER) and any(map(_says_roll, draft.above[-2:])):
        return fits
    return ranged and (not words.words(header) or (fits and extent(draft.spans)[1] == 100))
