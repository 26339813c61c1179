"""Word's DOCX, which mammoth turns into HTML. A line in a message counts its paragraphs and table rows."""

import re
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

import mammoth

from printgen.base import limits
from printgen.base.diagnostics import Diagnostic, Place, PrintgenError, fault
from printgen.formats.importers.notes.pieces import Piece
from printgen.formats.importers.readers.remarks import Remarks
from printgen.formats.importers.readers.webpage import read_webpage
from printgen.formats.importers.readers.word_numbers import with_numbers_typed

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='List Bullet'] => ul > li:fresh
p[style-name='List Number'] => ol > li:fresh
r[style-name='Emphasis'] => em
"""
_UNREAD_PARTS = {  # mammoth passes over these without a word
    "header": "a page's header",
    "footer": "a page's footer",
    "comments": "a comment",
    "diagrams/data": "a diagram",
    "charts/chart": "a chart",
}
_BACK_LINK = re.compile(r' ?<a href="#(?:foot|end)note-ref-[^"]*">↑</a>')
_BLOCK_TAG = re.compile(r"<(/?)(table|tr|p|li|h[1-6])\b[^>]*>")


def read_word(data: bytes, file: str, found: list[Diagnostic]) -> list[Piece]:
    place, remarks = Place(file), Remarks()
    try:
        with ZipFile(BytesIO(data)) as archive:
            _check_size(archive, place)
            _report_unread(archive, place, remarks)
            source = with_numbers_typed(archive) or BytesIO(data)
        pictures = mammoth.images.img_element(_picture)
        result = mammoth.convert_to_html(
            source, style_map=_STYLES, convert_image=pictures, include_embedded_style_map=False
        )
    except PrintgenError:
        raise
    except Exception as error:  # mammoth has no error of its own, and fails in many ways on a damaged file
        message = "this is not a Word file, or it is damaged or locked"
        raise fault("word", message, place, "save it again as DOCX, without a password") from error
    for said in dict.fromkeys(message.message for message in result.messages):
        if " style" not in said:  # an unknown style loses no words
            remarks.warn("left-out", "a part of this file cannot be read", said.rpartition("}")[2], place)
    found += remarks.report()
    return read_webpage(_in_lines(_BACK_LINK.sub("", result.value)), file, found)


def _picture(image: Any) -> dict[str, str]:
    """Return the attributes of a picture without its data. mammoth adds the description."""
    return {"src": f"data:{image.content_type}"}


def _check_size(archive: ZipFile, place: Place) -> None:
    limits.UNPACKED_BYTES.check(sum(part.file_size for part in archive.infolist()), place)
    tally = limits.Tally()
    for part in archive.infolist():
        content = archive.read(part)
        if re.match(rb"[\0\s\xef\xbb\xbf\xfe\xff]*<", content):
            tally.add(limits.TAGS, content.count(b"<"), place)
            limits.ROWS.check(content.count(b"</w:tr>") - 1, place)
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise ValueError("Word declares no entities, and they could multiply")


def _report_unread(archive: ZipFile, place: Place, remarks: Remarks) -> None:
    for name in archive.namelist():
        if (part := re.fullmatch(r"word/([a-z/]+)[0-9]*\.xml", name)) and part[1] in _UNREAD_PARTS:
            for paragraph in ElementTree.fromstring(archive.read(name)).iterfind(".//{*}p"):
                if words := "".join(run.text or "" for run in paragraph.iterfind("*/{*}t")).strip():
                    where = Place(place.file, None, _UNREAD_PARTS[part[1]])
                    remarks.note("left-out", "left out, as no part of the text", words, where)


def _in_lines(html: str) -> str:
    """Start a line at each table row, and at each paragraph outside a table, but for the first."""
    tables = lines = 0

    def broken(tag: re.Match[str]) -> str:
        nonlocal tables, lines
        if tag[2] == "table":
            tables += -1 if tag[1] else 1
        elif not tag[1] and (tag[2] == "tr" or not tables):
            lines += 1
            return f"\n{tag[0]}" if lines > 1 else tag[0]
        return tag[0]

    return _BLOCK_TAG.sub(broken, html.replace("\n", " "))
