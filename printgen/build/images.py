"""A deck as pictures: one for each card, or Tabletop Simulator's sheets and saved object."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image

from printgen.base import files
from printgen.base.jsonable import to_json
from printgen.base.print_options import Sheets, Style
from printgen.build.documents import Made, Progress, write_deck
from printgen.model.emphasis import plain
from printgen.model.ruleset import RuleSet
from printgen.pdf.geometry import BLEED, INCH
from printgen.resolver.deck import Deck

DPI = 300
# Tabletop Simulator's largest grid and picture. It keeps the last place of a grid for the hidden face.
_COLUMNS, _ROWS, _PIXELS = 10, 7, 4096


@dataclass(frozen=True)
class _Stack:
    """Cards with one back. Each has a file name, a name for players, and a page of the PDF."""

    name: str
    title: str
    cards: Sequence[tuple[str, str, int]]


def write_images(
    ruleset: RuleSet,
    deck: Deck,
    folder: Path,
    *,
    card: str,
    tts: bool,
    url: str | None,
    style: Style,
    progress: Progress,
) -> Made:
    """The pictures are made from a verified PDF. `url` is where Tabletop Simulator will find them."""
    with files.filling(folder) as staging:
        source = staging / "deck.pdf"
        made = write_deck(
            ruleset, deck, source, card=card, sheets=Sheets(layout="single"), style=style, progress=progress
        )
        title, digits = plain(deck.spec.title or ruleset.title), len(str(max(deck.numbers)))
        rules = range(deck.size, made.pages // 2)
        stacks = [
            _Stack(
                "card",
                title,
                [(f"card-{number:0{digits}}", str(number), 2 * n) for n, number in enumerate(deck.numbers)],
            ),
            _Stack(
                "rules",
                f"{title}: rules",
                [(f"rules-{number}", f"Rules {number}", 2 * n) for number, n in enumerate(rules, 1)],
            ),
        ]
        with pypdfium2.PdfDocument(source) as pdf:
            if tts:
                base = (url or folder.resolve().as_uri()).rstrip("/")
                states = [_saved_deck(pdf, stack, position, staging, base) for position, stack in enumerate(stacks)]
                (staging / "saved-object.json").write_text(
                    to_json({"SaveName": title, "ObjectStates": states}), encoding="utf-8"
                )
            else:
                for stack in stacks:
                    for name, _, page in [*stack.cards, (f"{stack.name}-back", "", stack.cards[0][2] + 1)]:
                        progress(f"drawing {name}")
                        _picture(pdf, page, DPI / INCH, 0).save(staging / f"{name}.png", dpi=(DPI, DPI))
        source.unlink()
        return replace(made, path=folder, pages=len(list(staging.glob("*.png"))))


def _picture(pdf: Any, index: int, scale: float, trim: float) -> Image.Image:
    page = pdf[index]
    width, height = (round((side - 2 * trim) * scale) for side in page.get_size())
    picture: Image.Image = page.render(scale=scale, crop=(trim,) * 4).to_pil().convert("RGB")
    page.close()
    if picture.width >= width and picture.height >= height:  # PDFium rounds up
        return picture.crop((0, 0, width, height))
    return picture.resize((width, height), Image.Resampling.LANCZOS)


def _sheets(pdf: Any, stack: _Stack) -> Iterator[tuple[Image.Image, int, int, Image.Image]]:
    """Each sheet with its columns and rows, and the back."""
    width, height = (side - 2 * BLEED for side in pdf.get_page_size(0))
    for first in range(0, len(stack.cards), _COLUMNS * _ROWS - 1):
        cards = stack.cards[first : first + _COLUMNS * _ROWS - 1]
        columns = min(_COLUMNS, max(2, ceil((1.4 * (len(cards) + 1)) ** 0.5)))
        rows = max(2, ceil((len(cards) + 1) / columns))
        scale = min(DPI / INCH, (_PIXELS // columns) / width, (_PIXELS // rows) / height)
        back = _picture(pdf, stack.cards[0][2] + 1, scale, BLEED)
        sheet = Image.new("RGB", (columns * back.width, rows * back.height))
        for place in range(columns * rows):
            picture = _picture(pdf, cards[place][2], scale, BLEED) if place < len(cards) else back
            sheet.paste(picture, (place % columns * back.width, place // columns * back.height))
        yield sheet, columns, rows, back


def _saved_deck(pdf: Any, stack: _Stack, position: int, folder: Path, base: str) -> dict[str, object]:
    transform = {
        "posX": 3 * position,
        "posY": 1,
        "posZ": 0,
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180,
        "scaleX": 1,
        "scaleY": 1,
        "scaleZ": 1,
    }
    sheets, first = {}, 1 + 500 * position  # sheet numbers must differ between the stacks
    for number, (sheet, columns, rows, back) in enumerate(_sheets(pdf, stack)):
        sheet.save(folder / (face := f"{stack.name}-sheet-{number + 1}.png"))
        back.save(folder / (reverse := f"{stack.name}-back.png"))
        sheets[str(first + number)] = {
            "FaceURL": f"{base}/{face}",
            "BackURL": f"{base}/{reverse}",
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
    cards = []
    for n, (_, name, _) in enumerate(stack.cards):
        number, place = divmod(n, _COLUMNS * _ROWS - 1)
        own = {str(first + number): sheets[str(first + number)]}
        cards.append(
            {
                "Name": "Card",
                "Nickname": name,
                "CardID": 100 * (first + number) + place,
                "Transform": transform,
                "CustomDeck": own,
            }
        )
    if len(cards) == 1:  # a deck there has at least two cards
        return cards[0]
    ids = [card["CardID"] for card in cards]
    return {
        "Name": "DeckCustom",
        "Nickname": stack.title,
        "Transform": transform,
        "DeckIDs": ids,
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
