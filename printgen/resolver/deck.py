"""Decides which row goes on which card."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import lcm

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place, PrintgenError, fault, misuse, suggest
from printgen.base.numbers import points
from printgen.model.dice import Settings, distribution
from printgen.model.ruleset import DeckSpec, Row, RuleSet, Table
from printgen.resolver.odds import Chances, standing_chances

LARGEST_UNASKED = 300
_MOST_COLUMN_BANDS = 5
_USUAL_SIZES = (52, 54, 100, 108, 216, 300)


@dataclass(frozen=True, eq=False)
class Band:
    table: Table
    settings: Settings
    chances: Chances
    counts: dict[Row, int]

    @cached_property
    def cards(self) -> list[Row]:
        return [row for row in self.table.rising for _ in range(self.counts[row])]

    @property
    def shares(self) -> Chances:
        return {row: Fraction(count, len(self.cards)) for row, count in self.counts.items()}

    @property
    def error(self) -> Fraction:
        return largest_error(self.chances, self.counts)


@dataclass(frozen=True, eq=False)
class Deck:
    spec: DeckSpec
    bands: tuple[Band, ...]
    size: int

    @cached_property
    def rolls(self) -> list[int] | None:
        """Return the natural roll that each card stands for, if one card is one roll in every band."""
        found = []
        for band in self.bands:
            weights, shift = distribution(band.table.dice, band.settings), band.table.dice.shift(band.settings)
            covered = {total - shift: ways for total, ways in weights.items() if band.table.row_for(total)}
            found.append(list(covered) if len(covered) == self.size and len(set(covered.values())) == 1 else None)
        return found[0] if all(rolls == found[0] for rolls in found) else None

    @property
    def tables(self) -> list[tuple[Table, Settings]]:
        """Return each band's table and settings."""
        return [(band.table, band.settings) for band in self.bands]

    @property
    def numbers(self) -> list[int]:
        return self.rolls or list(range(1, self.size + 1))


def choose_deck(ruleset: RuleSet, name: str | None, tables: Sequence[str]) -> DeckSpec:
    """Return the declared deck of that name, or one of the given tables, or else the first declared one."""
    declared = {spec.id: spec for spec in ruleset.decks}
    if name and tables:
        raise misuse("a declared deck has its own tables", "give either --deck or --table")
    if name and name not in declared:
        raise fault("unknown-deck", f"there is no deck `{name}`", Place(ruleset.place.file), suggest(name, declared))
    if name or (declared and not tables):
        return _by_column(ruleset, declared[name] if name else ruleset.decks[0])
    ruleset.require_tables("there is no deck to make")
    bands: tuple[tuple[str, Settings], ...] = tuple((table.id, {}) for table in ruleset.select(tables))
    return _by_column(ruleset, DeckSpec("", "", bands, Place(ruleset.place.file)))


def _by_column(ruleset: RuleSet, spec: DeckSpec) -> DeckSpec:
    """Give a deck of one grid a band for each of its alternatives, if a card can hold them."""
    if len(spec.bands) != 1:
        return spec
    name, settings = spec.bands[0]
    table = ruleset.table(name)
    if not 1 < len(table.alternatives) <= _MOST_COLUMN_BANDS:
        return spec
    title = spec.title or ("" if table.title == ruleset.title else table.title)
    return replace(spec, title=title, bands=tuple((each.id, settings) for each in table.alternatives))


def declared_decks(ruleset: RuleSet) -> tuple[list[Deck], list[Diagnostic]]:
    """Return the declared decks that can be made, and what stops the others."""
    decks, faults = [], list[Diagnostic]()
    for spec in ruleset.decks:
        try:
            decks.append(plan_deck(ruleset, spec))
        except PrintgenError as error:
            faults += error.diagnostics
    return decks, faults


def decks_of(ruleset: RuleSet) -> list[Deck]:
    """Return the declared decks that can be made or, if none is declared, one for each table."""
    if ruleset.decks:
        return declared_decks(ruleset)[0]
    decks = []
    for table in ruleset.tables:
        chances = standing_chances(table, ruleset.settings())
        exact = exact_size(chances)
        size = exact if exact <= LARGEST_UNASKED else max(LARGEST_UNASKED, sum(map(bool, chances.values())))
        decks.append(plan_deck(ruleset, DeckSpec(table.id, "", ((table.id, {}),), table.place), size=size))
    return decks


def plan_deck(ruleset: RuleSet, spec: DeckSpec, chosen: Settings | None = None, size: int | None = None) -> Deck:
    spec = _by_column(ruleset, spec)
    limits.BANDS.check(len(spec.bands), spec.place, "choose a few with --table")
    chosen, bands = chosen or {}, []
    for name, own in spec.bands:
        table, settings = ruleset.table(name), ruleset.settings({**spec.set, **chosen, **own})
        bands.append(Band(table, settings, standing_chances(table, settings), {}))
    for name in chosen:
        if all(
            name in own or name not in band.table.dice.parameters
            for band, (_, own) in zip(bands, spec.bands, strict=True)
        ):
            hint = "leave it out, or choose the bands with --table"
            raise fault("idle-setting", f"setting {name} changes no band of this deck", spec.place, hint)
    size = size or spec.size or _unasked_size(bands, spec)
    limits.CARDS.check(size, spec.place)
    return Deck(spec, tuple(replace(band, counts=apportion(band.table, band.chances, size)) for band in bands), size)


def exact_size(chances: Chances) -> int:
    return lcm(*(chance.denominator for chance in chances.values()))


def largest_error(chances: Chances, counts: dict[Row, int]) -> Fraction:
    size = sum(counts.values())
    return max(abs(Fraction(counts[row], size) - chance) for row, chance in chances.items())


def apportion(table: Table, chances: Chances, size: int) -> dict[Row, int]:
    """Give each possible row a card, and keep the largest error as small as it can be."""
    quotas = {row: chance * size for row, chance in chances.items() if chance}
    if len(quotas) > size:
        message = f"{table.title} has {len(quotas)} possible rows, too many for {size} cards"
        raise fault("deck-too-small", message, table.place, f"give --size {len(quotas)} or more")
    counts = {row: max(1, int(quota)) for row, quota in quotas.items()}
    missing = size - sum(counts.values())
    step = 1 if missing > 0 else -1
    # Each card is added where the shortfall is greatest, or taken where that leaves the least.
    queue = [(step * (counts[row] - quota), step * order, row) for order, (row, quota) in enumerate(quotas.items())]
    heapq.heapify(queue)
    while missing:
        excess, order, row = heapq.heappop(queue)
        if counts[row] + step:
            counts[row] += step
            missing -= step
            heapq.heappush(queue, (excess + 1, order, row))
    return {row: counts.get(row, 0) for row in chances}


def _unasked_size(bands: Sequence[Band], spec: DeckSpec) -> int:
    exact = lcm(*(exact_size(band.chances) for band in bands))
    if exact <= LARGEST_UNASKED:
        return exact
    fewest = max(sum(map(bool, band.chances.values())) for band in bands)
    offers = []
    for size in [size for size in _USUAL_SIZES if size >= fewest] or [fewest]:
        error = max(largest_error(band.chances, apportion(band.table, band.chances, size)) for band in bands)
        if size != exact:
            offers.append(f"--size {size}: out by at most {points(error)} percentage points")
    if exact <= limits.CARDS.most:
        offers.append(f"--size {exact}: exact")
    message = f"an exact deck takes {exact:,} cards"
    hint = f"choose a size, with --size or with `size` on the deck `{spec.id}`" if spec.id else "choose a size"
    raise PrintgenError(Diagnostic("deck-too-large", message, spec.place, hint, "\n  ".join(offers)))
