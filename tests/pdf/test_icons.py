import pdfs
import pytest
from PIL import ImageChops, ImageStat

TABLE = "tables: [{{id: t, title: {title}, dice: d2, rows: [{{roll: 1-2, text: Anything.}}]{more}}}]\n"
BAR = '<div class="bar">{{ table.dice }} {{ table.title }}</div><img style="width:120pt;height:120pt" src="{{ %s }}">'


@pytest.fixture
def drawn(printgen, write, tmp_path):
    """Returns a screen's first page, in a theme that draws one large picture over each table."""

    def drawn(source, title="Things", more="", top=""):
        write(BAR % source, "theme/table.html")
        rules = write("format: 1\ntitle: T\n" + top + TABLE.format(title=title, more=more))
        printgen("screen", rules, "--theme", tmp_path / "theme", "-o", tmp_path / "x.pdf")
        return pdfs.picture(tmp_path / "x.pdf", 0).convert("L")

    return drawn


def same(one, other):
    return ImageChops.difference(one, other).getbbox() is None


def ink(page):
    return 255 - ImageStat.Stat(page).mean[0]


def test_a_suited_icon_is_offered_beside_the_plain_one(drawn):
    plain, suited = "table.icon | inked('#000000')", "table.suited_icon | inked('#000000')"
    assert same(drawn(suited, "Fire"), drawn(plain, "Fire", ", icon: flame"))
    assert same(drawn(plain, "Fire"), drawn(plain, "Fire", ", icon: d20"))
    assert same(drawn(suited, "Fire", top="look: {icon: star}\n"), drawn(plain, "Fire", top="look: {icon: star}\n"))


@pytest.mark.parametrize("icon", ["heart", "anvil"])
def test_an_outline_takes_little_ink(drawn, icon):
    none, line, solid = (
        ink(drawn(f"table.icon | {how}", more=f", icon: {icon}"))
        for how in ("inked('#ffffff')", "outlined('#000000')", "inked('#000000')")
    )
    assert 0.05 < (line - none) / (solid - none) < 0.4
