"""Checks the pictures in a rule set's sections, so that a fault is reported with its line and not while printing."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from printgen.base import files, limits
from printgen.base.diagnostics import Place, PrintgenError, excerpt
from printgen.formats.load.reading import Reading
from printgen.model.content import Picture, Prose

_KINDS = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp")
_BITMAPS = ("PNG", "JPEG", "GIF", "WEBP")
_COPY = "put the picture in this file's folder, and give its path from there"


class Pictures:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._checked = reading, set[Path]()

    def read(self, name: str, description: str, place: Place) -> Iterator[Picture | Prose]:
        """Yield the picture or, if it cannot print, its description."""
        folder = self._reading.path.parent
        if obstacle := _obstacle(name, folder):
            cause, hint = obstacle
            outcome = "its description prints instead" if description else "it is left out"
            self._reading.warn("picture", f"the picture `{excerpt(name, 60)}` {cause}, so {outcome}", place, hint)
            if description:
                yield Prose(description, place)
            return
        path = (folder / name).resolve()
        self._reading.tally.add(limits.PICTURES, 1, place)
        if path not in self._checked:
            self._checked.add(path)
            self._check(path, name, place)
        yield Picture(path, description, place)

    def _check(self, path: Path, name: str, place: Place) -> None:
        size = path.stat().st_size
        limits.FILE_BYTES.check(size, place, f"make `{name}` smaller")
        self._reading.tally.add(limits.PICTURE_BYTES, size, place)
        try:
            data = files.read_bytes(path)
        except PrintgenError as error:
            self._reading.error("bad-picture", f"`{name}`: {error.diagnostics[0].message}", place, "")
            return
        if not (_is_svg(data) if path.suffix.lower() == ".svg" else _is_bitmap(data, name, place)):
            message = f"the picture `{name}` is damaged, or is not what its name says"
            self._reading.error("bad-picture", message, place, "save it again as PNG, JPEG or SVG")


def _obstacle(name: str, folder: Path) -> tuple[str, str] | None:
    """Return why a picture cannot print, and the remedy."""
    if name.lower().startswith("data:"):
        return "is not a file of its own", _COPY
    if re.match(r"[A-Za-z][A-Za-z0-9+.-]+://|//", name):
        return "is on the network", _COPY
    try:
        if not files.inside(folder / name, folder):
            return "is outside this file's folder", _COPY
        if not (folder / name).is_file():
            return "is missing", _COPY
    except (OSError, ValueError, RuntimeError):
        return "is missing", _COPY
    if not name.lower().endswith(_KINDS):
        return "is of a kind that cannot print", "save it as PNG, JPEG or SVG"
    return None


def _is_svg(data: bytes) -> bool:
    from xml.etree import ElementTree

    try:
        return ElementTree.fromstring(data).tag.rpartition("}")[2] == "svg"
    except (ElementTree.ParseError, LookupError, ValueError):
        return False


def _is_bitmap(data: bytes, name: str, place: Place) -> bool:
    from PIL import Image, ImageFile

    hint = f"make `{name}` smaller"
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False  # importing WeasyPrint sets it
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=_BITMAPS) as image:
            limits.PIXELS.check(image.width * image.height, place, hint)
            if image.format == "PNG":  # its checksums show damage, with no need to unpack it
                image.verify()
            else:
                image.draft(None, (1, 1))
                image.load()
    except Image.DecompressionBombError:
        limits.PIXELS.check(limits.PIXELS.most + 1, place, hint)
    except (OSError, SyntaxError, ValueError, EOFError, IndexError):
        return False
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient
    return True
