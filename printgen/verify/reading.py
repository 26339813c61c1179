"""A PDF page as a reader sees it: its text the right way up, and whether that text leaves a mark."""

from collections.abc import Iterator
from typing import Any

import pypdfium2
from PIL import Image

Rectangle = tuple[float, float, float, float]  # left, bottom, right, top on the page

_GLANCE, _CLOSE_LOOK = 0.6, 4.0  # pixels to a point
_LARGEST_PICTURE = 4000  # pixels a side
_CONTRAST = 24  # of 255


class PageText:
    """The text of a PDFium page whose contents are turned by `turn` degrees anticlockwise.

    PDFium orders text by its position from left to right, which scrambles it unless it is upright. So the contents
    are turned back, in memory. That changes `page`: take any picture of it first.
    """

    def __init__(self, page: Any, turn: int) -> None:
        self._upright = pypdfium2.PdfMatrix().rotate(turn) if turn else pypdfium2.PdfMatrix()
        if turn:
            for item in page.get_objects(max_depth=1):
                item.transform(self._upright)
        self._text = page.get_textpage()

    def within(self, area: Rectangle) -> str:
        """Return the text that touches an area, which is measured on the page as it was."""
        return str(self._text.get_text_bounded(*self._upright.on_rect(*area)))


def hidden_text(page: Any) -> Iterator[Rectangle]:
    """Yield the area of each run of letters or digits that is off the page, or leaves no mark on it."""
    left, bottom, right, top = page.get_bbox()
    scale = min(_GLANCE, _LARGEST_PICTURE / max(right - left, top - bottom, 1))
    picture = page.render(scale=scale, grayscale=True).to_pil()
    across, down = picture.width / (right - left), picture.height / (top - bottom)
    grey, text = picture.tobytes(), page.get_textpage()

    def shows_at_a_glance(run: Rectangle) -> bool:
        x0, x1 = round((run[0] - left) * across), round((run[2] - left) * across)
        y0, y1 = round((top - run[3]) * down), round((top - run[1]) * down)
        middle = (y0 + y1) // 2
        starts = (picture.width * y for y in (*range(middle, y1), *range(y0, middle)))
        return x0 < x1 and any(_has_contrast(grey[start + x0 : start + x1]) for start in starts)

    for index in range(text.count_rects()):
        run = text.get_rect(index)
        if not (left <= run[0] and run[2] <= right and bottom <= run[1] and run[3] <= top):
            yield run
        elif not shows_at_a_glance(run) and any(map(str.isalnum, text.get_text_bounded(*run))):
            # A single small letter blurs into its ground at a glance.
            margin = 1 / _CLOSE_LOOK
            area = (run[0] - margin, run[1] - margin, run[2] + margin, run[3] + margin)
            width, height = (min(_LARGEST_PICTURE, 1 + int(_CLOSE_LOOK * (area[n + 2] - area[n]))) for n in (0, 1))
            if not _has_contrast(picture_of(page, area, width, height).tobytes()):
                yield run


def picture_of(page: Any, area: Rectangle, width: int, height: int) -> Image.Image:
    """Draw an area in grey, from its own corner, so that equal art gives equal pixels wherever it lies."""
    raw, (left, _, _, top) = pypdfium2.raw, page.get_bbox()
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    across, down = width / (area[2] - area[0]), height / (area[3] - area[1])
    matrix = raw.FS_MATRIX(across, 0, 0, down, -(area[0] - left) * across, -(top - area[3]) * down)
    raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, raw.FS_RECTF(0, 0, width, height), raw.FPDF_ANNOT)
    picture: Image.Image = bitmap.to_pil().convert("L")
    return picture


def _has_contrast(greys: bytes) -> bool:
    return max(greys) - min(greys) >= _CONTRAST
