"""Reads PDFs for the tests, without printgen's own reader and without its metadata."""

import ctypes
import math
import re
from dataclasses import dataclass

import pikepdf
import pypdfium2
from pypdfium2 import raw

MM = 72 / 25.4


@dataclass(frozen=True)
class Letter:
    text: str
    box: tuple  # left, bottom, right, top
    size: float


def texts(path):
    """Each page's text, with plain spaces and hyphens."""
    with pypdfium2.PdfDocument(path) as pdf:
        pages = [page.get_textpage().get_text_bounded() for page in pdf]
    return [
        " ".join(page.translate({0x2212: "-", 2: "-", 0xFFFE: "-", 0x200B: "", 0xFE0E: ""}).split()) for page in pages
    ]


def squashed(path):
    return "".join("".join(texts(path)).split())


def letters(path, index):
    found = []
    with pypdfium2.PdfDocument(path) as pdf:
        text = pdf[index].get_textpage()
        for n in range(text.count_chars()):
            character, matrix = chr(raw.FPDFText_GetUnicode(text, n)), raw.FS_MATRIX()
            if character.strip() and raw.FPDFText_GetMatrix(text, n, ctypes.byref(matrix)):
                size = raw.FPDFText_GetFontSize(text, n) * math.hypot(matrix.a, matrix.b)
                found.append(Letter(character, text.get_charbox(n), round(size, 2)))
    return found


def text_in(path, index, box):
    with pypdfium2.PdfDocument(path) as pdf:
        return " ".join(pdf[index].get_textpage().get_text_bounded(*box).split())


def picture(path, index, scale=1):
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[index].render(scale=scale).to_pil().convert("RGB")


def sizes(path):
    with pikepdf.open(path) as pdf:
        return [(round(float(page.mediabox[2]), 1), round(float(page.mediabox[3]), 1)) for page in pdf.pages]


def _walk(page):
    """Each drawing operation of a page, with the matrix in force."""
    matrix, stack = pikepdf.Matrix(), []
    for operands, operator in pikepdf.parse_content_stream(page):
        match str(operator):
            case "q":
                stack.append(matrix)
            case "Q":
                matrix = stack.pop()
            case "cm":
                matrix = pikepdf.Matrix(*map(float, operands)) @ matrix
            case name:
                yield name, operands, matrix


def placed(path, index, size, bleed=9):
    """The cut rectangle and the turn of each form of that size, from the page's own drawing operations."""
    found = []
    with pikepdf.open(path) as pdf:
        page = pdf.pages[index]
        for name, operands, matrix in _walk(page):
            if name == "Do":
                _, _, width, height = map(float, page.Resources.XObject[operands[0]].BBox)
                if abs(width - 2 * bleed - size[0]) + abs(height - 2 * bleed - size[1]) < 0.05:
                    box = matrix.transform(pikepdf.Rectangle(bleed, bleed, width - bleed, height - bleed))
                    turn = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
                    found.append(((box.llx, box.lly, box.urx, box.ury), turn))
    return found


def lines(path, index):
    """The ends of the lines that a page draws itself."""
    with pikepdf.open(path) as pdf:
        points = [m.transform(tuple(map(float, at))) for name, at, m in _walk(pdf.pages[index]) if name in ("m", "l")]
    return list(zip(points[::2], points[1::2], strict=True))


def fonts(path):
    """Each font's name, and whether it is embedded."""
    with pikepdf.open(path) as pdf:
        every = [item for item in pdf.objects if isinstance(item, pikepdf.Dictionary) and item.get("/Type") == "/Font"]
        return {
            str(font.BaseFont): any(f"/FontFile{n}" in font.get("/FontDescriptor", {}) for n in ("", 2, 3))
            for font in every
            if font.Subtype != "/Type0"
        }


@dataclass(frozen=True)
class Found:
    page: int
    left: float
    bottom: float
    right: float
    top: float
    font: str


def find(path, words, page=None):
    """Where the words first stand, on one page or on any. The top and bottom are their first line's."""
    with pypdfium2.PdfDocument(path) as pdf:
        for index in range(len(pdf)) if page is None else [page]:
            text = pdf[index].get_textpage()
            characters = "".join(chr(raw.FPDFText_GetUnicode(text, n)) for n in range(text.count_chars()))
            if match := re.search(r"\s*".join(map(re.escape, words.split())), characters):
                left, bottom, _, top = text.get_charbox(match.start(), loose=True)
                name = ctypes.create_string_buffer(200)
                raw.FPDFText_GetFontInfo(text, match.start(), name, len(name), None)
                right = text.get_charbox(match.end() - 1, loose=True)[2]
                return Found(index, left, bottom, right, top, name.value.decode())
    raise AssertionError(f"`{words}` is not in the PDF")
