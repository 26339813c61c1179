"""The chosen fonts, and which characters they hold."""

import io
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from string import digits

from fontTools.ttLib import TTFont

from printgen.base import limits
from printgen.base.diagnostics import Place, fault
from printgen.model.ruleset import Look
from printgen.pdf import fontfiles

_ALWAYS = frozenset("\t\n\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff")  # these draw nothing
HINT = "name a font that has it, with `look: {extra_fonts: FILE}` or --font FILE"
_SAFETY = 1.02
_NO_LIGATURES = "font-feature-settings:'liga' 0"  # so that a reader, or `verify`, finds each letter


@dataclass(frozen=True)
class Face:
    family: str
    path: Path
    bold: bool
    italic: bool
    widths: Mapping[str, float]  # of each character that it has, in ems


class Fonts:
    def __init__(
        self, look: Look, more: Sequence[str | Path], text: str = fontfiles.TEXT, title: str = fontfiles.TITLE
    ) -> None:
        """`more` are further files, and `text` and `title` name the installed families of the theme."""
        extras = {f"extra-{n}": [Path(path)] for n, path in enumerate([*look.extra_fonts, *more])}
        families: dict[str, Sequence[Path]] = {
            "own-title": look.title_font,
            "title": [] if look.title_font else fontfiles.faces_of(title),
            "own-text": look.font,
            "theme-text": [] if text == fontfiles.TEXT else fontfiles.faces_of(text),
            "text": fontfiles.faces_of(fontfiles.TEXT),
            **extras,
        }
        self.faces = [_face(f"printgen-{name}", path) for name, paths in families.items() for path in paths]
        self._title_stack = list(dict.fromkeys(face.family for face in self.faces))
        # Every character is tried in the text fonts last, so it is those that must have it.
        self._text_stack = self._title_stack[1:]
        self._covered = _ALWAYS.union(*(face.widths for face in self.faces if face.family in self._text_stack))

    @property
    def stacks(self) -> dict[str, str]:
        return {"text": ", ".join(self._text_stack), "title": ", ".join(self._title_stack)}

    def css(self, url: Callable[[int], str]) -> str:
        """Return the rules that declare the fonts. `url` gives the address of each face, by its position."""
        rules = []
        for number, face in enumerate(self.faces):
            weight, slant = "font-weight:700;" if face.bold else "", "font-style:italic;" if face.italic else ""
            rules.append(
                f"@font-face{{font-family:{face.family};src:url({url(number)});{weight}{slant}{_NO_LIGATURES}}}"
            )
        return "".join(rules)

    def width(self, text: str, bold: bool = False) -> float:
        """Return about how wide a line of text is, in ems, and rather too wide than too narrow."""
        widths = self._widths[bold]
        return _SAFETY * sum(widths.get(character, 1) for character in text)

    @cached_property
    def _widths(self) -> dict[bool, dict[str, float]]:
        found = {}
        for bold in (False, True):
            # The face that would print a character comes last.
            faces = [face for face in self.faces if face.family in self._text_stack]
            faces.sort(key=lambda face: (-self._text_stack.index(face.family), not face.italic, face.bold == bold))
            widths = {character: width for face in faces for character, width in face.widths.items()}
            found[bold] = widths | dict.fromkeys(digits, max(widths[digit] for digit in digits))
        return found

    def require(self, text: str, what: str, place: Place) -> None:
        """Refuse a character that no chosen font has. Pango would take it from this machine's fonts, or print a box."""
        if missing := self.missing(text):
            raise fault("missing-glyph", f"{describe_missing(missing[0])}, which is in {what}", place, HINT)

    def missing(self, text: str) -> list[str]:
        """Return each character of a text that no chosen font has, in order."""
        return sorted(set(text) - self._covered, key=text.index)


def describe_missing(character: str) -> str:
    return (
        f"no chosen font has `{character}` (U+{ord(character):04X} {unicodedata.name(character, 'control character')})"
    )


def _face(family: str, path: Path) -> Face:
    try:
        status = path.stat()
        limits.FONT_BYTES.check(status.st_size, Place(str(path)))
        return Face(family, path, *_read(path, status.st_mtime_ns))
    except OSError as error:
        raise fault("unreadable", f"cannot read it: {error.strerror}", Place(str(path))) from error


@lru_cache(maxsize=16)
def _read(path: Path, version: int) -> tuple[bool, bool, dict[str, float]]:
    data = io.BytesIO(path.read_bytes())
    try:
        font = TTFont(data, fontNumber=0, lazy=True)
        # Numbers for glyph names: reading the real ones is slow, and only the characters matter.
        font.setGlyphOrder(list(map(str, range(font["maxp"].numGlyphs))))
        metrics, em = font["hmtx"].metrics, font["head"].unitsPerEm
        widths = {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items() if code >= ord(" ")}
        return font["OS/2"].usWeightClass >= 600, bool(font["OS/2"].fsSelection & 1), widths
    except Exception as error:  # fontTools has no one error for a damaged file
        raise fault(
            "bad-font", "this is not a font that can be read", Place(str(path)), "give a TTF or OTF file"
        ) from error
