"""Saves WeasyPrint from working the same thing out again and again. No shortcut changes a byte of what it writes."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache, partial
from typing import Any

from printgen.pdf.engine.library import weasyprint, wrapped
from printgen.pdf.engine.shortcuts import boxes, painting, styles, text


def shortcuts(lines: text.Lines) -> AbstractContextManager[None]:
    """Wrap some of WeasyPrint's functions for a block that writes one PDF at most.

    They forget all at its end but for `lines`, which can serve every block that has the same fonts.
    """
    library = weasyprint()
    layout, inline, line_break = library.layout, library.layout.inline, library.text.line_break
    wrappers: list[tuple[Any, str, Callable[[Any], Any]]] = [
        (sys.modules["tinyhtml5.inputstream"], "characters_until_regex", lambda _: styles.PARSER_PATTERNS),
        (library.document, "get_html_metadata", lambda _: _no_metadata),
        (library.css, "find_style_attributes", styles.shared_declarations),
        (library.css, "StyleFor", styles.shared_matches),
        *((module, "resolve_percentages", boxes.shared_lengths) for module in (inline, layout.block, layout.absolute)),
        (library.formatting_structure.boxes.ParentBox, "page_values", lambda _: _no_page_names),
        (line_break, "font_features", cache),
        (inline, "split_first_line", partial(text.shared_lines, known=lines)),
        (inline, "can_break_text", cache),
        (inline, "strut", text.once_for_each_style),
        (line_break, "get_font_description", text.once_for_each_style),
        (layout.background, "layout_box_backgrounds", boxes.shared_blanks),
        (library.draw, "draw_text", text.shared_text),
        (sys.modules["pydyf"], "_to_bytes", painting.shared_numbers),
        (library.svg, "TAGS", lambda tags: tags | {"path": painting.shared_paths(tags["path"])}),
    ]
    return wrapped(wrappers)


def _no_metadata(html: Any) -> dict[str, Any]:
    """Spare the search for `title` and `meta` elements, since the assembly writes the PDF's own."""
    return {"lang": html.etree_element.get("lang")}


def _no_page_names(box: Any) -> tuple[str, str]:
    """Spare the search for the named pages on which a box starts and ends, since all is laid out on one page."""
    return "", ""
