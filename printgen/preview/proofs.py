"""Writes a real, verified PDF and takes pictures of its pages."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path

import pypdfium2

from printgen.base.diagnostics import Diagnostic, PrintgenError
from printgen.base.print_options import Sheets
from printgen.build.kinds.deck import write_deck
from printgen.build.kinds.kind import Document
from printgen.build.registry import documents_of
from printgen.build.writing import Made
from printgen.model.ruleset import RuleSet
from printgen.pdf.geometry import BLEED
from printgen.pdf.render.context import Context
from printgen.preview.faces import Face, faces_of
from printgen.preview.subject import Subject
from printgen.resolver.deck import Deck

_Pages = Sequence[tuple[int, int, str]]  # a picture's position, its page in the PDF, and its caption


@dataclass(frozen=True)
class Part:
    """A document of the preview."""

    key: str
    document: Document

    @property
    def deck(self) -> Deck | None:
        return self.document.subject.deck if self.document.subject else None


def parts_of(ruleset: RuleSet) -> list[Part]:
    return [
        Part(f"{each.kind.name}-{each.subject.id}" if each.subject else each.kind.name, each)
        for each in documents_of(ruleset)
    ]


@dataclass(frozen=True)
class Order:
    """Asks for a whole document, or for some `faces` as a reprint: the same pages, at a fraction of the cost."""

    subject: Subject
    edition: int
    ruleset: RuleSet
    part: Part
    faces: Sequence[Face] = ()


@dataclass(frozen=True)
class Picture:
    position: int
    caption: str
    png: bytes
    name: str  # changes only if the picture does
    size: tuple[int, int]


@dataclass(frozen=True)
class Proof:
    """The pictures that were ordered or, if they could not be made, only the reasons."""

    edition: int
    key: str
    whole: bool
    pictures: Sequence[Picture]
    diagnostics: Sequence[Diagnostic]


@dataclass(frozen=True)
class Proofer:
    order: Order
    path: Path  # where the PDF is written
    context: Context

    def proof(self) -> Proof:
        order, part = self.order, self.order.part
        answer = partial(Proof, order.edition, part.key, not order.faces)
        try:
            made, pages = self._deck(part.deck) if part.deck else self._pages(part.document)
        except PrintgenError as error:
            return answer((), error.diagnostics)
        pictures = self._pictures(pages, part.document.kind.preview_width, BLEED if part.deck else 0)
        return answer(list(pictures), made.warnings)

    def _deck(self, deck: Deck) -> tuple[Made, _Pages]:
        ruleset, subject, faces = self.order.ruleset, self.order.subject, self.order.faces
        sheets = Sheets(layout="single", only=[face.numbers[0] for face in faces])
        made = write_deck(ruleset, deck, self.path, self.context, card=subject.card, sheets=sheets)
        if faces:
            return made, [(face.position, 2 * n, face.caption) for n, face in enumerate(faces)]
        pages = [(face.position, 2 * face.position, face.caption) for face in faces_of(ruleset, deck)]
        rules = [(2 * n, f"Rules {n - deck.size + 1}") for n in range(deck.size, made.pages // 2)]
        rest = [(1, "Back"), *rules, (made.pages - 1, "Back of the rules")]
        return made, pages + [(position, page, caption) for position, (page, caption) in enumerate(rest, deck.size)]

    def _pages(self, document: Document) -> tuple[Made, _Pages]:
        (made,) = document.kind.make(document, {"": self.path}, self.order.subject.paper, self.context)
        return made, [(n, n, f"{document.kind.unit.capitalize()} {n + 1}") for n in range(made.pages)]

    def _pictures(self, pages: _Pages, width: int, trim: float) -> Iterator[Picture]:
        with pypdfium2.PdfDocument(self.path) as pdf:
            for position, index, caption in pages:
                self.context.progress(f"drawing {caption}")
                page, data = pdf[index], io.BytesIO()
                image = page.render(scale=width / (page.get_width() - 2 * trim), crop=(trim,) * 4).to_pil()
                page.close()
                image.save(data, "PNG", compress_level=1)
                png = data.getvalue()
                yield Picture(position, caption, png, f"{sha256(png).hexdigest()[:24]}.png", image.size)
