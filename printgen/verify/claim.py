"""What a deck's PDF says of itself: its tables and size, and where its cards lie."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Literal

import pikepdf
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from printgen import limits
from printgen.diagnostics import Place, PrintgenError, fault

Length = Annotated[float, Field(ge=-20_000, le=20_000)]
Side = Annotated[float, Field(ge=1, le=20_000)]
Corners = tuple[Length, Length, Length, Length]
Kind = Literal["card", "card-back", "rules", "rules-back", "empty"]
Spot = tuple[Kind, Length, Length, Literal[0, 90, 180, 270]]


class Claim(BaseModel):
    version: Literal[1]
    bands: list[tuple[str, dict[str, int]]] = Field(min_length=1)
    size: int = Field(ge=1, le=limits.CARDS.most)
    numbered_by_roll: bool
    card: tuple[Side, Side]
    bleed: Length
    slots: list[Corners]
    number: Corners
    layout: Literal["duplex", "fronts", "fold", "single"]
    flip: Literal["long", "short"]
    offset: tuple[Length, Length]
    only: list[int]


@dataclass(frozen=True)
class PageClaim:
    spots: list[Spot] | None  # None if the page is not of this deck
    fingerprint: bytes  # pages that share one print the same


def read_claims(path: Path) -> tuple[Claim, list[PageClaim]]:
    place, spots = Place(str(path)), TypeAdapter(list[Spot])
    try:
        if path.exists() and not path.is_file():
            raise fault("unreadable", "cannot read it: it is not a file", place)
        with pikepdf.open(path, attempt_recovery=False) as pdf:
            decks = [page.obj.Printgen.Deck.read_bytes() if "/Printgen" in page.obj else None for page in pdf.pages]
            if not (first := next(filter(None, decks), None)):
                raise fault(
                    "foreign-pdf",
                    "this PDF is not a deck that printgen made",
                    place,
                    "give a file that `printgen deck` wrote",
                )
            claim = Claim.model_validate_json(first)
            pages = [
                PageClaim(
                    spots.validate_json(str(page.obj.Printgen.Places)) if deck == first else None, _fingerprint(page)
                )
                for page, deck in zip(pdf.pages, decks, strict=True)
            ]
    except OSError as error:
        raise fault("unreadable", f"cannot read it: {error.strerror}", place) from error
    except (pikepdf.PdfError, pikepdf.PasswordError, ValidationError, AttributeError, TypeError, ValueError) as error:
        raise damaged(path) from error
    if len(claim.slots) != len(claim.bands):
        raise damaged(path)
    return claim, pages


def damaged(path: Path) -> PrintgenError:
    return fault(
        "damaged-pdf", "this is not a PDF that can be read: it is damaged, locked or something else", Place(str(path))
    )


def _fingerprint(page: pikepdf.Page) -> bytes:
    """Shared objects show as their numbers, so equal fingerprints mean the very same art."""
    contents = page.obj.get("/Contents")
    if not isinstance(contents, pikepdf.Stream):
        return repr(page.obj.objgen).encode()
    rest = pikepdf.Dictionary({key: value for key, value in page.obj.items() if key not in ("/Contents", "/Parent")})
    return sha256(rest.unparse() + contents.read_bytes()).digest()
