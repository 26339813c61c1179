from contextlib import nullcontext

import pytest

from printgen.pdf.engine import layout
from printgen.pdf.engine.internals import shared_styles
from printgen.pdf.engine.library import weasyprint


@pytest.mark.parametrize("command", ["deck", "screen", "booklet"])
def test_sharing_styles_changes_no_byte(printgen, tmp_path, monkeypatch, command):
    for name, sharing in {"shared.pdf": shared_styles, "apart.pdf": nullcontext}.items():
        monkeypatch.setattr(layout, "shared_styles", sharing)
        printgen(command, "fumbles", "-o", tmp_path / name)
    assert (tmp_path / "shared.pdf").read_bytes() == (tmp_path / "apart.pdf").read_bytes()


def test_only_elements_with_the_same_attributes_share_a_style():
    html = "".join(f'<div id="row" style="height:{height}px"></div>' for height in (10, 10, 20))
    original = weasyprint().css.find_style_attributes
    with shared_styles():
        (page,) = weasyprint().HTML(string=html).render().pages
    first, second, third = page._page_box.children[0].children[0].children
    assert first.style is second.style
    assert (second.height, third.height) == (10, 20)
    assert weasyprint().css.find_style_attributes is original
