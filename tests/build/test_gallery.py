from urllib.parse import unquote

import pytest
from programs import DESKTOP, PHONE, browsing, scrolls_sideways

TITLE = "<script>alert(1)</script> {{ 7*7 }}"
LONG = "Unpronounceable" * 3
RULES = f"""\
format: 1
title: "{TITLE}"
tables:
  - id: blades
    dice: 2d6
    colour: "#a8400e"
    rows:
      - {{roll: 2-10, title: "<b>Nicked</b> & [/r 1d6]"}}
      - {{roll: 11, title: {LONG}, fatal: yes}}
      - {{roll: 12, title: Again, then: {{reroll: 12}}}}
decks:
  - {{id: 'petit "é" #1', title: "<i>Small</i>", bands: blades, size: 6}}
"""


@pytest.fixture(scope="module")
def gallery(printgen, tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    (folder / "rules.yaml").write_text(RULES, encoding="utf-8")
    printgen("build", folder / "rules.yaml", "-o", folder / "output", "--paper", "letter", "--paper", "a4")
    return folder / "output" / "index.html"


@pytest.fixture(scope="module")
def page(gallery):
    with browsing(gallery.as_uri()) as page:
        page.click("summary")
        yield page


def test_links_every_file_of_the_build_and_nothing_else(page, gallery):
    links = {unquote(link.get_attribute("href")) for link in page.locator("a:not([href^='#'])").all()}
    assert links == {path.name for path in gallery.parent.iterdir()} - {"index.html"}


def test_each_document_has_thumbnails_and_advice(page):
    assert page.locator("article h3").all_text_contents() == ["<i>Small</i>", "GM screen", "Booklet"]
    for article in page.locator("article").all():
        sizes = article.locator("img").evaluate_all("all => all.map(image => image.naturalWidth)")
        assert sizes and min(sizes) > 200
    cards = page.locator(".deck img").evaluate_all("all => all.map(i => i.naturalWidth / i.naturalHeight)")
    assert cards == pytest.approx([2.5 / 3.5] * 3, abs=0.01)
    assert "actual size" in page.inner_text("#printing")


def test_reports_the_odds_and_the_error(page):
    rows = [row.locator("td").all_inner_texts() for row in page.locator("tr:has(td)").all()]
    assert [(row[0], row[2], row[-1]) for row in rows] == [
        ("2–10", "91.67%", "4"),
        ("11", "5.56%", "1"),
        ("12", "2.78%", "1"),
    ]
    assert "at most 25 percentage points" in page.inner_text(".deck .about")
    assert "5.56% with dice, 16.67% with cards" in page.inner_text(".band")


def test_text_stays_text(page):
    assert page.title() == page.text_content("h1") == TITLE
    assert page.locator("td").nth(1).inner_text() == "<b>Nicked</b> & [/r 1d6]"
    assert page.locator("script, td b, h3 i").count() == 0


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
def test_fits_the_width(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    assert not scrolls_sideways(page)
    for each in page.locator("table, .downloads a").all():  # an article would clip these rather than scroll
        box = each.bounding_box()
        assert box["x"] + box["width"] <= width - 16
