"""Counts the rows of one band, and checks that each card shows the row that is due."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from printgen.base.diagnostics import excerpt
from printgen.documents.rolled_tables import danger
from printgen.documents.wording.decks import Bands, band_names
from printgen.model.emphasis import plain
from printgen.model.ruleset import Row, RuleSet
from printgen.resolver.odds import Chances, Death, death, standing_chances
from printgen.verify.cards import Card, listed
from printgen.verify.claim import Claim
from printgen.verify.counts import due_cards
from printgen.verify.earlier import EarlierRecogniser, first_edition_fault
from printgen.verify.recognisers import Recogniser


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


def count_band(
    ruleset: RuleSet, bands: Bands, position: int, claim: Claim, cards: Sequence[Card], numbers: Sequence[int]
) -> tuple[BandCount, list[str]]:
    """Return a band's count and its faults. `numbers` are those of the whole deck's cards."""
    (table, settings), title = bands[position], plain(band_names(ruleset, bands)[position])
    chances = standing_chances(table, settings)
    whole = due_cards(chances, claim.size)
    order = dict[int | None, Row](zip(numbers, (row for row in table.rising for _ in range(whole[row])), strict=False))
    reader = _BandReader(ruleset, bands, position, claim)
    found = Counter(reader.row(card, order.get(card.number)) for card in cards)
    wrong: dict[tuple[Row, str], list[int]] = {}
    for card in cards:
        if card.number is not None and (due := order.get(card.number)):
            for problem in reader.problems(card, due):
                wrong.setdefault((due, problem), []).append(card.number)

    # A few reprinted cards have no odds of their own, so those of their deck stand in.
    expected = Counter(order.get(number) for number in claim.only) if claim.only else Counter[Row | None](whole)
    shares = _shares(whole, claim.size) if claim.only else _shares({row: found[row] for row in chances}, len(cards))
    count = BandCount(
        table.id,
        title,
        {name: settings[name] for name in table.dice.parameters},
        max(abs(shares[row] - chance) for row, chance in chances.items()),
        death(chances),
        death(shares),
        tuple(_row_count(row, found[row], expected[row]) for row in table.rows),
    )
    return count, [
        f"{listed(own)}: {title} should be {row.name} ({row.place.brief}), but {problem}"
        for (row, problem), own in wrong.items()
    ]


class _BandReader:
    def __init__(self, ruleset: RuleSet, bands: Bands, position: int, claim: Claim) -> None:
        self._ruleset, self._bands, self._position, self._edition = ruleset, bands, position, claim.edition
        recogniser: Recogniser | EarlierRecogniser
        if claim.in_todays_words:
            recogniser = Recogniser(ruleset, bands, position)
        else:
            recogniser = EarlierRecogniser(ruleset, bands, position, claim.labels)
        self._recognise, self._broken_word = cache(recogniser.row), cache(recogniser.broken_word)

    def row(self, card: Card, due: Row | None) -> Row | None:
        return None if card.seen.hidden else self._recognise(card.seen.bands[self._position], due)

    def problems(self, card: Card, due: Row) -> Iterator[str]:
        shown = card.seen.bands[self._position]
        if self.row(card, due) is not due:
            yield f"reads `{excerpt(shown, 160)}`"
        elif self._edition == 1:
            if problem := first_edition_fault(self._ruleset, self._bands, self._position, due):
                yield f"{problem}: print it again"
        elif (mark := card.seen.dangers.get(self._position, "")) != danger(due):
            yield f"is marked as {mark}" if mark else f"lacks the mark of a {danger(due)} result"
        elif word := self._broken_word(shown, due):
            yield f"breaks `{word}` with no hyphen"


def _shares(counts: dict[Row, int], size: int) -> Chances:
    return {row: Fraction(count, size or 1) for row, count in counts.items()}


def _row_count(row: Row, found: int, expected: int) -> RowCount:
    return RowCount(row.range.lo, row.range.hi, plain(row.title or row.text), found, expected, found - expected)
