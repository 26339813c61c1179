"""Tells which end of which row the text of a band is."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product

from printgen.documents.card_faces import face, flavours, shows_range
from printgen.documents.wording.decks import tab_names
from printgen.model.ruleset import RuleSet
from printgen.resolver.deck import Band, Deck
from printgen.resolver.ends import End
from printgen.verify import text


def possible_ends(band: Band) -> list[End]:
    """Return the ends that are due, and then each other row as written."""
    return list(dict.fromkeys([*band.ends, *(End.as_written(band.table, row) for row in band.table.rows)]))


class Recogniser:
    """The text must be the band's name and the end's words exactly, though a theme may order their parts.

    It may leave out the flavour, a range that tells nothing, and the name of a lone band, which then heads the card.
    """

    def __init__(self, ruleset: RuleSet, deck: Deck, position: int) -> None:
        self._ruleset, self._deck, self._position = ruleset, deck, position
        self._name, self._shows_range = tab_names(ruleset, deck.bands)[position], shows_range(deck, position)
        self._words: dict[End, tuple[str, ...]] = {}

    def end(self, seen: str, due: End | None) -> End | None:
        """Return the end that a band shows. `due` is the likeliest."""
        shown = text.printed(seen)
        if due and any(_is_made_of(shown, parts) for parts in self._readings(due)):
            return due
        return next((end for end, parts in self._by_letters[_letters(shown)] if _is_made_of(shown, parts)), None)

    def broken_word(self, seen: str, end: End) -> str | None:
        return text.broken_word(seen, [self._name, *self._words_of(end), *flavours(end)])

    def _words_of(self, end: End) -> tuple[str, ...]:
        if end not in self._words:
            self._words[end] = face(self._ruleset, self._deck, self._position, end).words()
        return self._words[end]

    def _readings(self, end: End) -> Iterator[list[str]]:
        """Yield each set of parts that a band may print for an end."""
        span, *rest = map(text.written, self._words_of(end))
        name = text.written(self._name)
        for chosen in product(
            [name] if len(self._deck.bands) > 1 else ["", name],
            [span] if self._shows_range else ["", span],
            ["", *map(text.written, flavours(end))],
        ):
            yield list(filter(None, [*chosen, *rest]))

    @cached_property
    def _by_letters(self) -> dict[str, list[tuple[End, list[str]]]]:
        found = defaultdict(list)
        for end in possible_ends(self._deck.bands[self._position]):
            for parts in self._readings(end):
                found[_letters("".join(parts))].append((end, parts))
        return found


def _is_made_of(shown: str, parts: Sequence[str]) -> bool:
    """Return whether a text is these parts and no more, in any order."""
    if not parts or len(shown) != sum(map(len, parts)):
        return not parts and not shown
    return any(
        shown.startswith(part) and _is_made_of(shown[len(part) :], [*parts[:number], *parts[number + 1 :]])
        for number, part in enumerate(parts)
    )


def _letters(words: str) -> str:
    return "".join(sorted(words))
