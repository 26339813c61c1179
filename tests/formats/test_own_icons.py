import json

import pytest
from PIL import Image

from printgen import check_ruleset, load_ruleset
from printgen.base import limits

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1z"/></svg>'
EEL = {"body": '<path d="M0 0h9v9z"/>'}


@pytest.fixture
def rules(write):
    """Writes a rule set whose look is on line 3, and whose one row is on line 7."""

    def rules(look="", row="", icons=None):
        if icons is not None:
            write(icons if isinstance(icons, str) else json.dumps(icons), "set.json")
        return write(f"format: 1\ntitle: T\nlook: {{{look}}}\ntables:\n- id: t\n  rows:\n  - {{title: A, {row}}}\n")

    return rules


def only_error(path):
    [found] = [item for item in check_ruleset(path) if item.severity == "error"]
    return found


@pytest.mark.parametrize(
    ("name", "meant"), [("bubling-potion", "bubbling-potion"), ("treasure", "diamond"), ("eel-trapp", "eel-trap")]
)
def test_an_unknown_icon_gets_a_suggestion(rules, name, meant):
    many = {f"a{number}": EEL for number in range(3000)}
    found = only_error(rules("icons: set.json", f"icon: {name}", {"icons": {**many, "eel-trap": EEL}}))
    assert found.place.line == 7
    assert found.hint.startswith(f"did you mean `{meant}`?")


@pytest.mark.parametrize(
    ("icons", "line", "words"),
    [
        ("{", 3, "not valid JSON"),
        ("[" * 5000, 3, "not valid JSON"),
        ([1], 3, "not an Iconify icon set"),
        ({"icons": [EEL]}, 3, "not an Iconify icon set"),
        ({"icons": {"eel": "path"}}, 7, "damaged"),
        ({"icons": {"eel": {"body": "<path"}}}, 7, "damaged"),
        ({"icons": {"eel": {"body": 4}}}, 7, "damaged"),
        ({"icons": {"eel": EEL | {"width": 0}}}, 7, "damaged"),
        ({"icons": {"eel": EEL | {"rotate": "left"}}}, 7, "damaged"),
        ({"icons": {"a": EEL}, "aliases": {"eel": {"parent": "eel"}}}, 7, "damaged"),
        ({"icons": {"a": EEL}, "aliases": {"eel": {"parent": "gone"}}}, 7, "damaged"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_faulty_set_is_one_error_with_its_line(rules, icons, line, words):
    found = only_error(rules("icons: set.json", "icon: eel", icons))
    assert (found.place.line, words in found.message) == (line, True)


@pytest.mark.parametrize("name", ["gone.json", "..", "empty"])
def test_a_set_must_be_in_the_rule_sets_folder(rules, tmp_path, name):
    (tmp_path / "empty").mkdir()
    found = only_error(rules(f"icons: {name}", "icon: eel"))
    assert (found.code, found.place.line) == ("bad-icons", 3)


def test_a_set_has_a_limit(rules):
    icons = {"icons": dict.fromkeys(range(limits.ICONS.most + 1), 0)}
    assert limits.ICONS.what in only_error(rules("icons: set.json", "", icons)).message


def test_a_packages_author_is_read_from_beside_its_icons(rules, write):
    write(json.dumps({"prefix": "fen", "author": {"name": "Guild"}, "license": {"spdx": "MIT"}}), "info.json")
    [icons] = load_ruleset(rules("icons: set.json", "", {"prefix": "fen", "icons": {"eel": EEL}})).look.icon_sets
    assert (icons.title, icons.author, icons.licence) == ("fen", "Guild", "MIT")


@pytest.mark.parametrize("row", ["picture: {}", "icon: {}", "subroll: {{rows: [{{title: B, picture: {}}}]}}"])
@pytest.mark.parametrize(("name", "words"), [("cut.png", "damaged"), ("cut.svg", "damaged"), ("huge.png", "pixels")])
def test_a_damaged_or_huge_picture_is_an_error_with_its_line(rules, tmp_path, row, name, words):
    Image.new("1", (8000, 8000) if name == "huge.png" else (90, 90)).save(tmp_path / "huge.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "huge.png").read_bytes()[:60])
    (tmp_path / "cut.svg").write_text(SVG[:-9])
    found = only_error(rules("", row.format(name)))
    assert (found.place.line, words in found.message, name in found.message + found.hint) == (7, True, True)


def test_list_finds_icons_by_name_and_by_meaning(printgen):
    assert printgen("list", "--icons").stdout.startswith("installed: 517 icons\n")
    assert printgen("list", "--icons", "potion").stdout.split()[3:] == ["bubbling-potion", "potion"]
    assert printgen("list", "--icons", "Treasure").stdout.split()[3:] == ["diamond"]
    assert "no icon is for `zzz`" in printgen("list", "--icons", "zzz").stderr


def test_list_shows_a_rule_sets_own_icons_despite_an_unknown_one(printgen, rules, write):
    write(SVG, "marks/wolf-eel.svg")
    path = rules("icons: [marks, set.json]", "icon: unknown", {"prefix": "fen", "icons": {"eel-pot": EEL}})
    listed = printgen("list", path, "--icons", "eel-").stdout
    assert listed.startswith("marks: 1 icon\n  wolf-eel\nfen: 1 icon\n  eel-pot\ninstalled:")
    assert printgen("list", "--icons", path).stdout == printgen("list", path, "--icons").stdout


def test_import_copies_every_file_that_is_named(printgen, rules, write, tmp_path):
    names = ["marks/eel.svg", "row.svg", "sub.svg", "outside.svg"]
    for name in names:
        write(SVG, name)
    write("", "mine/custom.css")
    look = "icons: [marks, set.json], outside: outside.svg, theme: mine"
    path = rules(look, "picture: row.svg, subroll: {rows: [{icon: sub.svg}]}", {"icons": {"pot": EEL}})
    printgen("import", path, "-o", tmp_path / "new" / "copy.yaml")
    assert all((tmp_path / "new" / name).is_file() for name in [*names, "set.json", "mine/custom.css"])
    assert load_ruleset(tmp_path / "new" / "copy.yaml").look.theme == tmp_path / "new" / "mine"
