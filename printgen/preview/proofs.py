"""Writes a real, verified PDF and takes pictures of its pages."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import pypdfium2

from printgen.build.documents import Made, Progress, write_booklets, write_deck, write_screen
from printgen.build.gallery import deck_title
from printgen.deck import Deck
from printgen.diagnostics import Diagnostic, PrintgenError
from printgen.geometry import BLEED
from printgen.model import RuleSet
from printgen.preview.faces import Face, faces_of
from printgen.preview.subject import Subject
from printgen.settings import Sheets

_WIDTHS = {"deck": 500, "screen": 1600, "booklet": 900}  # pixels
_Pages = Sequence[tuple[int, int, str]]  # a picture's position, its page in the PDF, and its caption


class Outdated(BaseException):
    """Raised from `progress` when a newer save has made the work useless. No handler of faults may catch it."""


@dataclass(frozen=True)
class Picture:
    position: int
    caption: str
    png: bytes
    name: str  # changes only if the picture does
    size: tuple[int, int]


@dataclass(frozen=True)
class Proof:
    """Pictures of one document or, if it could not be made, only the reasons."""

    key: str
    pictures: Sequence[Picture] = ()
    diagnostics: Sequence[Diagnostic] = ()


@dataclass(frozen=True)
class Part:
    """A document of the preview."""

    key: str
    kind: str
    title: str
    deck: Deck | None = None


def parts_of(ruleset: RuleSet, decks: Sequence[Deck]) -> list[Part]:
    cards = [Part(f"deck-{deck.spec.id}", "deck", deck_title(ruleset, deck), deck) for deck in decks]
    return [*cards, Part("screen", "screen", "Screen"), Part("booklet", "booklet", "Booklet")]


@dataclass(frozen=True)
class Proofer:
    subject: Subject
    ruleset: RuleSet
    path: Path  # where the PDF is written
    progress: Progress

    def whole(self, part: Part) -> Proof:
        return self._proof(part, lambda: self._deck(part.deck) if part.deck else self._pages(part.kind))

    def faces(self, part: Part, faces: Sequence[Face]) -> Proof:
        """Just these cards, as a reprint: the same pages as in the whole deck, at a fraction of the cost."""
        assert part.deck
        deck, pages = part.deck, [(face.position, 2 * n, face.caption) for n, face in enumerate(faces)]
        return self._proof(part, lambda: (self._cards(deck, [face.first for face in faces]), pages))

    def _deck(self, deck: Deck) -> tuple[Made, _Pages]:
        made = self._cards(deck, ())
        pages = [(face.position, 2 * face.position, face.caption) for face in faces_of(self.ruleset, deck)]
        rules = [(2 * n, f"Rules {n - deck.size + 1}") for n in range(deck.size, made.pages // 2)]
        rest = [(1, "Back"), *rules, *[(made.pages - 1, "Back of the rules")] * bool(rules)]
        return made, pages + [(position, page, caption) for position, (page, caption) in enumerate(rest, deck.size)]

    def _pages(self, kind: str) -> tuple[Made, _Pages]:
        paper, style = self.subject.paper, self.subject.style
        if kind == "screen":
            made = write_screen(self.ruleset, self.path, paper=paper, style=style, progress=self.progress)
        else:
            (made,) = write_booklets(self.ruleset, {self.path: False}, paper=paper, style=style, progress=self.progress)
        return made, [(n, n, f"{'Panel' if kind == 'screen' else 'Page'} {n + 1}") for n in range(made.pages)]

    def _cards(self, deck: Deck, only: Sequence[int]) -> Made:
        subject, sheets = self.subject, Sheets(layout="single", only=only)
        return write_deck(
            self.ruleset, deck, self.path, card=subject.card, sheets=sheets, style=subject.style, progress=self.progress
        )

    def _proof(self, part: Part, write: Callable[[], tuple[Made, _Pages]]) -> Proof:
        try:
            made, pages = write()
        except PrintgenError as error:
            return Proof(part.key, (), error.diagnostics)
        pictures = self._pictures(pages, _WIDTHS[part.kind], BLEED if part.deck else 0)
        return Proof(part.key, list(pictures), made.warnings)

    def _pictures(self, pages: _Pages, width: int, trim: float) -> Iterator[Picture]:
        with pypdfium2.PdfDocument(self.path) as pdf:
            for position, index, caption in pages:
                self.progress(f"drawing {caption}")
                page, data = pdf[index], io.BytesIO()
                image = page.render(scale=width / (page.get_width() - 2 * trim), crop=(trim,) * 4).to_pil()
                page.close()
                image.save(data, "PNG", compress_level=1)
                png = data.getvalue()
                yield Picture(position, caption, png, f"{sha256(png).hexdigest()[:24]}.png", image.size)
