"""Reaches into WeasyPrint's boxes and styles, for speed. This file is why its major version is fixed."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from printgen.pdf.engine.library import weasyprint


def split_page(page: Any) -> list[Any]:
    """Return a page for each child of `body`."""
    box = page._page_box
    root = box.children[0]
    body = root.children[0]
    trees = (root.copy_with_children([body.copy_with_children([child])]) for child in body.children)
    return [type(page)(box.copy_with_children([tree])) for tree in trees]


def block_heights(page: Any) -> list[float]:
    """Return the height in pixels of each grandchild of `body`. An id on each would keep them from sharing styles."""
    root = page._page_box.children[0]
    return [block.border_height() for body in root.children for column in body.children for block in column.children]


@contextmanager
def shared_styles() -> Iterator[None]:
    """Let elements with the same attributes, and all that is inside them, share one computed style.

    WeasyPrint shares only where the declarations from `style` and `id` are the same objects, and parses each anew.
    """
    css = weasyprint().css
    find = css.find_style_attributes

    def find_alike(*arguments: Any) -> Iterator[Any]:
        first: dict[object, list[Any]] = {}
        for element, own in groupby(find(*arguments), key=lambda found: found[1]):
            for specificity, _, declarations, base_url in first.setdefault((element.tag, *element.items()), list(own)):
                yield specificity, element, declarations, base_url

    css.find_style_attributes = find_alike
    try:
        yield
    finally:
        css.find_style_attributes = find
