"""Decks that were printed in other fixed words than today's. They are held to the author's own words."""

import re
from collections.abc import Iterator, Sequence

from printgen.base.diagnostics import excerpt
from printgen.documents.card_faces import flavours, shows_range
from printgen.documents.notes import printed_notes
from printgen.documents.wording.decks import Bands, full_tab_names
from printgen.documents.wording.ends import band_for
from printgen.documents.wording.rolls import range_text
from printgen.documents.wording.rows import ERRATUM_MARK, effect_text, healing_text
from printgen.model.dice import with_letter
from printgen.model.ruleset import Row, RuleSet, Table, Then
from printgen.resolver.check import partly_named_row
from printgen.resolver.deck import Deck
from printgen.resolver.ends import End
from printgen.verify import text
from printgen.verify.claim import Claim
from printgen.verify.recognisers import possible_ends

# Decks of the first edition do not record their fixed words. These are all that their bands could hold.
_FIRST_EDITION = """
    Heals or Choose 50 even odds Roll again more times on Use no result If you wish best worst low die first
    Put this card back and shuffle before each new draw. Use real dice and the table for that, not this deck.
"""
_LABELLED_CELL = re.compile(r" (?=\*\*[^*]+:\*\*)")  # on a card, other columns may have stood before it


class EarlierRecogniser:
    """A band must hold the author's words for a row, and besides those only fixed words and names."""

    def __init__(self, ruleset: RuleSet, deck: Deck, position: int, claim: Claim) -> None:
        self._ruleset, self._table = ruleset, deck.bands[position].table
        self._shows_range = claim.edition == 1 or shows_range(deck, position)
        names = [ruleset.title, *full_tab_names(ruleset, deck.bands), *ruleset.labels.values(), *self._table.headings]
        names += [
            each.title for group in (ruleset.tables, ruleset.decks, ruleset.parameters.values()) for each in group
        ]
        names += _dressing_as_words(ruleset, self._table) if claim.edition == 1 else []
        self._allowed = text.written(" ".join([*names, *claim.labels.values(), "" if claim.labels else _FIRST_EDITION]))
        self._words = {end: list(self._own_words(end)) for end in possible_ends(deck.bands[position])}

    def end(self, seen: str, due: End | None) -> End | None:
        """Return the end that a band shows. `due` is the likeliest."""
        shown = text.printed(seen)
        tokens = re.findall(rf"[^\W\d]{{2,}}|{ERRATUM_MARK}", text.spaced(seen))
        for end in [due, *self._words] if due else self._words:
            roll, *_ = words = self._words[end]
            if text.leftover(shown, list(map(text.written, words))) is None or (
                roll and not text.times_alone(roll, seen)
            ):
                continue
            spare = [*flavours(end), *(step.row.then.text for step in end.steps if step.followed and step.row.then)]
            allowed = (
                self._allowed + text.written(" ".join([*words, *spare])) + (ERRATUM_MARK if end.row.erratum else "")
            )
            if all(token in allowed for token in tokens):
                return end
        return None

    def broken_word(self, seen: str, end: End) -> None:
        """Find none: earlier editions did break words, and such a deck still gives the right odds."""

    def _own_words(self, end: End) -> Iterator[str]:
        ruleset = self._ruleset
        yield range_text(ruleset, self._table, end.row.range) if self._shows_range else ""
        yield from dict.fromkeys(step.row.title for step in end.steps)
        yield from (
            step.healing.title for step in end.steps if step.healing and (step.healing.time or step.healing.text)
        )
        cures, spelled_out = [], []
        for _, row in end.remains:
            for table, each in _relied_on(ruleset, self._table, row):
                if each in spelled_out:
                    continue
                if each is not row:
                    yield each.title or range_text(ruleset, table, each.range)
                yield from _words_after_title(ruleset, table, each)
                spelled_out.append(each)
                cures += [cure for cure in each.cures if cure.mark]
        for cure in dict.fromkeys(cures):
            yield from (cure.mark, cure.title)


def first_edition_fault(ruleset: RuleSet, bands: Bands, position: int, row: Row) -> str | None:
    """Say how a card of the first edition misleads about a further roll, if it does."""
    if not ruleset.place.file.lower().endswith((".yaml", ".yml")):
        return None  # that edition imported no further rolls, so its cards hold only the author's words
    for _, each in _relied_on(ruleset, bands[position].table, row):
        if not (then := each.then):
            continue
        target = ruleset.table(then.table)
        on_this_card = band_for(ruleset, bands, position, then) is not None and not (then.set or then.add)
        if on_this_card and target is not bands[position].table:
            return f"leads to {target.title} on the same card, and does not say to draw again"
        if not then.text and (wider := partly_named_row(target, then.ignore) or partly_named_row(target, then.reroll)):
            return f"names only part of the row {wider.name}"
    return None


def rules_faults(ruleset: RuleSet, tables: Sequence[Table], cards: Sequence[str]) -> Iterator[str]:
    """Yield a message for each step or note that the rules cards lack, or have out of order."""
    shown, reached = text.printed(" ".join(cards)), 0
    for note in printed_notes(ruleset, (*ruleset.procedure, *ruleset.notes), tables, "cards"):
        # A computed grid is all fixed words and figures, and so is the last line of its text.
        lines = note.text.split("\n")[: -1 if note.statistics else None]
        cells = [] if note.statistics else [cell for cells in (note.columns, *note.rows) for cell in cells]
        end = reached
        for part in map(text.written, [note.title, *lines, *cells]):
            if (end := shown.find(part, end)) < 0:
                yield f"the rules cards lack the words of `{excerpt(note.title or note.text)}` ({note.place.brief})"
                break
            end += len(part)
        reached = max(reached, end)


def _dressing_as_words(ruleset: RuleSet, table: Table) -> list[str]:
    """Return the headings and values of columns such as Icon, which the first edition printed as words."""
    notes = [item.message for item in ruleset.diagnostics if item.code == "dressing"]
    values = {str(value or "") for row in table.rows if notes for value in (row.icon, row.picture, *row.parts)}
    return [*notes, *sorted(values)]


def _relied_on(ruleset: RuleSet, table: Table, row: Row) -> list[tuple[Table, Row]]:
    rows = [(table, row)]
    for _, relying in rows:
        rows += [seen for seen in dict.fromkeys(ruleset.seen_from(relying)) if seen not in rows]
    return rows


def _words_after_title(ruleset: RuleSet, table: Table, row: Row) -> Iterator[str]:
    yield from (effect_text(effect, value) for effect, value in row.effects)
    yield from (*_LABELLED_CELL.split(row.text), *row.choose)
    if subroll := row.subroll:
        dice = subroll.dice
        if re.fullmatch(r"[0-9]*d[0-9]+", dice.text):  # where no dice were typed, their letter is a fixed word
            yield with_letter(dice.text, dice.letter) if dice.letter else str(dice.faces)
        for each in subroll.rows:
            yield from (range_text(ruleset, subroll, each.range), each.title)
            yield from _words_after_title(ruleset, subroll, each)
    if row.then:
        yield from _words_of_then(ruleset, table, row.then)
    for healing in row.heals:
        yield from (healing_text(healing), healing.title if len(row.heals) > 1 else "")


def _words_of_then(ruleset: RuleSet, table: Table, then: Then) -> Iterator[str]:
    if then.text:
        yield then.text
        return
    target = ruleset.table(then.table)
    yield str(then.times) if then.times > 1 else ""
    yield target.title if target is not table else ""
    yield from (str(abs(value)) for name, value in then.set.items() if name in target.dice.parameters)
    yield from (f"{value:+}" for value in then.add.values())
    # Where a further roll bars several rows, later editions name only the ends of their range.
    for spans in (then.ignore, then.reroll):
        if len(rows := target.rows_for(spans)) == 1 and rows[0].range.lo == rows[0].range.hi:
            yield range_text(ruleset, target, rows[0].range).lstrip("0") or "0"
