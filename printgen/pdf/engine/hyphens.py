"""Divides a word that is too wide for its line, and no other. WeasyPrint would break it with no hyphen."""

import re
from collections.abc import Container, Sequence
from functools import cache
from xml.etree.ElementTree import Element

import pyphen

from printgen.pdf.engine.internals import Overflow

_TIE, _MAY_BREAK = "\u00a0", "\u200b"
_NEVER_DIVIDED = re.compile(r"\W*(?:[\W\d]{1,12}|\w{1,4})\W*")  # numbers and short words
_SHORTEST_PIECE = 2


def make_fit(overflow: Overflow, language: str) -> bool:
    """Offer breaks in the text that overflows, by changing its element. Return whether any could be offered."""
    word = re.split(f"[ {_MAY_BREAK}]", overflow.text.strip(" "))[-1]
    if _TIE in word.strip(_TIE):
        return _replace(overflow.element, word, [])
    room = int(len(overflow.text) * overflow.share_that_fits) - (len(overflow.text) - len(word)) - 1
    if room < _SHORTEST_PIECE or _NEVER_DIVIDED.fullmatch(word):
        return False
    cuts = _cuts(word, room, language)
    return bool(cuts) and _replace(overflow.element, word, cuts)


def _cuts(word: str, room: int, language: str) -> list[int]:
    """Return where to divide a word so that no piece is longer than `room`."""
    syllables, cuts, start = _syllable_breaks(word, language), list[int](), 0
    while len(word) - start > room + (1 if cuts else 0):
        places = range(min(start + room, len(word) - _SHORTEST_PIECE), start + _SHORTEST_PIECE - 1, -1)
        if not (cut := _best_cut(word, _evenest_first(places, start, len(word), room), syllables)):
            break
        cuts.append(start := cut)
    return cuts


def _evenest_first(places: range, start: int, end: int, room: int) -> list[int]:
    """Where one more cut is enough, prefer the middle, near which the parts of a compound most often meet."""
    enough = sorted((at for at in places if end - at <= room), key=lambda at: abs(start + end - 2 * at))
    return [*enough, *places]


def _best_cut(word: str, places: Sequence[int], syllables: Container[int]) -> int | None:
    """Prefer to cut after punctuation, then between syllables, and only then anywhere that a hyphen can be read."""
    natural = (at for at in places if not word[at - 1].isalnum() and word[at].isalpha())
    between_syllables = (at for at in places if at in syllables)
    anywhere = (at for at in places if word[at].isalnum() and (word[at - 1].isalpha() or word[at - 4 : at].isdigit()))
    return next(natural, None) or next(between_syllables, None) or next(anywhere, None)


def _syllable_breaks(word: str, language: str) -> set[int]:
    if not (dictionary := _dictionary(language)):
        return set()
    runs = re.finditer(r"[^\W\d_]{5,60}", word)
    return {run.start() + at for run in runs for at in dictionary.positions(run[0])}


@cache
def _dictionary(language: str) -> pyphen.Pyphen | None:
    known = pyphen.language_fallback(language)
    return pyphen.Pyphen(lang=known, left=3, right=3) if known else None


def _replace(element: Element, word: str, cuts: list[int]) -> bool:
    """Untie or cut a word in an element's own text, where a theme may have changed its case."""

    def divided(match: re.Match[str]) -> str:
        text = match[0].replace(_TIE, " ")
        for cut in reversed(cuts):
            text = f"{text[:cut]}{'-' if text[cut - 1].isalnum() else ''}{_MAY_BREAK}{text[cut:]}"
        return text

    pattern, found = re.compile(re.escape(word), re.IGNORECASE), 0
    for holder, name in [(element, "text"), *((child, "tail") for child in element)]:
        text, count = pattern.subn(divided, getattr(holder, name) or "")
        setattr(holder, name, text)
        found += count
    return found > 0
