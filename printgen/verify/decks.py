"""Counts a finished deck against its tables."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from printgen.base.diagnostics import Diagnostic, Place, excerpt
from printgen.documents.notes import printed_notes
from printgen.documents.wording.decks import band_names, common_words
from printgen.model.emphasis import plain
from printgen.model.ruleset import Row, RuleSet, Table
from printgen.resolver.odds import Death, death, standing_chances
from printgen.verify import text
from printgen.verify.backs import back_faults
from printgen.verify.claim import Claim, read_claims
from printgen.verify.counts import Recogniser, due_cards, natural_rolls
from printgen.verify.reader import read_pages
from printgen.verify.sheet import Seen

_LISTED = 12
_Card = tuple[int, int | None, Seen]  # its page, its number, and what it shows


@dataclass(frozen=True)
class RowCount:
    lo: int | None
    hi: int | None
    title: str
    found: int
    expected: int
    difference: int


@dataclass(frozen=True)
class BandCount:
    table: str
    title: str
    settings: dict[str, int]
    largest_error: Fraction
    death_by_dice: Death
    death_by_cards: Death
    rows: tuple[RowCount, ...]


@dataclass(frozen=True)
class Verdict:
    """The field names are those of `verify --json`."""

    ok: bool
    size: int
    cards: int
    reprint: bool
    bands: tuple[BandCount, ...]
    diagnostics: tuple[Diagnostic, ...]


def verify_deck(ruleset: RuleSet, path: Path, name: str | None = None) -> Verdict:
    """`name` is what messages call the file."""
    claim, claims = read_claims(path)
    bands = [(ruleset.table(table), ruleset.settings(settings)) for table, settings in claim.bands]
    pages = read_pages(path, claim, claims)
    places = [(number, seen) for number, page in enumerate(pages, 1) if page for seen in page.places]
    cards = [(page, _number(seen), seen) for page, seen in places if seen.kind == "card"]
    numbers = natural_rolls(*bands[0]) if claim.numbered_by_roll else list(range(1, claim.size + 1))

    faults = [f"page {number} is not part of this deck" for number, page in enumerate(pages, 1) if page is None]
    if len(numbers) != claim.size:
        faults.append(f"the deck has a card for each of {claim.size} rolls, but the table now has {len(numbers)}")
    faults += _numbering_faults(cards, claim.only or numbers)
    faults += [f"page {page}: text on a card is hidden or cut off" for page, seen in places if seen.hidden]
    faults += [
        f"page {page}: something is printed in an empty place"
        for page, seen in places
        if seen.kind == "empty" and seen.text.strip()
    ]
    for words in common_words(ruleset, bands):
        wanted = text.written(words)
        if any(wanted not in text.printed(seen.text) for _, _, seen in cards):
            faults.append(f"not every card says `{words}`")
    counts = []
    for position, ((table, settings), title) in enumerate(zip(bands, band_names(ruleset, bands), strict=True)):
        recogniser = Recogniser(ruleset, bands, position)
        rows = [None if seen.hidden else recogniser.row(seen.bands[position]) for _, _, seen in cards]
        count, order = _count(table, settings, title, claim, numbers, rows)
        counts.append(count)
        faults += _row_faults(cards, rows, order, position, count.title)
    faults += back_faults(claim, pages)
    faults += _rules_faults(
        ruleset, [table for table, _ in bands], [seen for _, seen in places if seen.kind == "rules"]
    )
    found = tuple(Diagnostic("deck", message, Place(name or str(path))) for message in dict.fromkeys(faults))
    ok = not found and not any(row.difference for band in counts for row in band.rows)
    return Verdict(ok, claim.size, len(cards), bool(claim.only), tuple(counts), found)


def _number(seen: Seen) -> int | None:
    digits = text.printed(seen.number)
    return int(digits) if re.fullmatch(r"-?[0-9]{1,18}", digits) and not seen.hidden else None


def _listed(numbers: Sequence[int]) -> str:
    more = f" and {len(numbers) - _LISTED} more" * (len(numbers) > _LISTED)
    return f"card{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:_LISTED]))}{more}"


def _numbering_faults(cards: Sequence[_Card], numbers: Sequence[int]) -> Iterator[str]:
    found, due = Counter(number for _, number, _ in cards if number is not None), Counter(numbers)
    for what, odd in (("missing", due - found), ("doubled or not of this deck", found - due)):
        if odd:
            yield f"{what}: {_listed(sorted(odd))}"
    yield from (f"page {page}: a card has no number that can be read" for page, number, _ in cards if number is None)


def _count(
    table: Table, settings: dict[str, int], title: str, claim: Claim, numbers: Sequence[int], rows: Sequence[Row | None]
) -> tuple[BandCount, dict[int, Row]]:
    """The band's count, and the row that is due on each card."""
    chances = standing_chances(table, settings)
    whole = due_cards(chances, claim.size)
    order = dict(zip(numbers, (row for row in table.rising for _ in range(whole[row])), strict=False))
    due = Counter(order[number] for number in claim.only if number in order) if claim.only else Counter(whole)
    found = Counter(rows)
    # A few reprinted cards have no odds of their own, so those of their deck stand in.
    shares = {
        row: Fraction(whole[row], claim.size) if claim.only else Fraction(found[row], len(rows) or 1) for row in chances
    }
    return BandCount(
        table.id,
        plain(title),
        {name: settings[name] for name in table.dice.parameters},
        max(abs(shares[row] - chance) for row, chance in chances.items()),
        death(chances),
        death(shares),
        tuple(
            RowCount(
                row.range.lo, row.range.hi, plain(row.title or row.text), found[row], due[row], found[row] - due[row]
            )
            for row in table.rows
        ),
    ), order


def _row_faults(
    cards: Sequence[_Card], rows: Sequence[Row | None], order: dict[int, Row], position: int, title: str
) -> Iterator[str]:
    wrong: dict[tuple[Row, str], list[int]] = {}
    for (_, number, seen), row in zip(cards, rows, strict=True):
        if number in order and row is not order[number]:
            wrong.setdefault((order[number], seen.bands[position]), []).append(number)
    for (due, shown), numbers in wrong.items():
        yield f"{_listed(numbers)}: {title} should be {due.name} ({due.place.brief}), but reads `{excerpt(shown, 160)}`"


def _rules_faults(ruleset: RuleSet, tables: Sequence[Table], cards: Sequence[Seen]) -> Iterator[str]:
    shown = text.printed("".join(seen.text for seen in cards))
    for note in printed_notes(ruleset, (*ruleset.procedure, *ruleset.notes), tables, "cards") if cards else ():
        if not all(part in shown for part in text.note_parts(note)):
            yield f"the rules cards lack the words of `{excerpt(note.title or note.text)}` ({note.place.brief})"
