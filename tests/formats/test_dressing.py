import json

import pytest
from openpyxl import Workbook

from printgen.formats.source import open_ruleset

DRESSED = """
format: 1
title: Finds
look: {theme: low-ink, outside: map.svg, credit: Maps by the author.}
sections: [{title: Kit, icon: anvil, print: [handouts, outside], text: A rope.}]
effects: [{id: hits, label: "{} hits", icon: drop, once: yes}]
healing: [{id: cut, time: 1d4 days}]
decks: [{id: all, bands: finds, text: After a fight., settle: yes, stack: 12.5, sleeved: yes}]
tables:
  - id: finds
    dice: d6
    rows:
      - {roll: 1-2, title: Coins, text: Few., icon: gold-bar, flavour: ["-- *Green*, --> old.", "=Bent, 5\\\\*."]}
      - {roll: 3, title: Map, text: Torn., picture: map.svg, severity: 2, part: [left-arm, head]}
      - {roll: 4, title: Seal, text: Wax., icon: map.svg}
      - {roll: 5, title: Dust, text: Grey.}
      - roll: 6+
        title: Trap
        severity: 5
        subroll:
          rows:
            - {title: Dart, effects: {hits: 2}, heals: cut, icon: arrow}
            - {title: Pit, subroll: {rows: [{title: Shallow}, {title: Bottomless, part: leg}]}}
"""


def dress(row):
    given = (getattr(row.icon, "name", row.icon), row.picture and row.picture.name, row.flavour, row.severity)
    return tuple(value for value in (*given, row.parts) if value)


def dressed(ruleset):
    return [dress(row) for table in ruleset.tables for row in table.rows]


def warnings(ruleset):
    return [item for item in ruleset.diagnostics if item.severity != "note"]


@pytest.mark.parametrize("kind", ["csv", "md", "xlsx"])
def test_columns_become_row_keys(load, tmp_path, kind):
    rows = [
        ["Name", "Qty", "Icon", "Image", "Flavor text", "Flavor 2", "Severity", "Part", "Effect"],
        ["Nick", 3, "Gold Bar", "", "It stings a little.", "Hardly a mark.", 1, "Arm (left)", "1 HP."],
        ["Gash", 2, "-", "map.svg", "", "", 2, "head / legs", "2 HP."],
        ["Maim", 1, "map.svg", "", "", "", 3, "", "3 HP."],
    ]
    if kind == "xlsx":
        book = Workbook()
        for row in rows:
            book.active.append(row)
        book.save(tmp_path / "t.xlsx")
        ruleset = open_ruleset(tmp_path / "t.xlsx")
    else:
        rows[1:1] = [["---"] * 9] if kind == "md" else []
        ruleset = load("\n".join(("|" if kind == "md" else ",").join(map(str, row)) for row in rows), f"t.{kind}")
    assert [(str(row.range), row.title, row.text) for row in ruleset.tables[0].rows] == [
        ("1-3", "Nick", "1 HP."),
        ("4-5", "Gash", "2 HP."),
        ("6", "Maim", "3 HP."),
    ]
    assert dressed(ruleset) == [
        ("gold-bar", ("It stings a little.", "Hardly a mark."), 1, ("left-arm",)),
        ("map.svg", 2, ("head", "leg")),
        ("map.svg", 3),
    ]
    assert warnings(ruleset) == []


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Severity", ["Light", "Grave"]),
        ("Severity", ["3", "8"]),
        ("Icon", ["Saint Orrin", "The Emperor"]),
        ("Image", ["A drowned king", "Two moons"]),
        ("Flavour", ["Mint", "Sour cherry"]),
        ("Location", ["The mill", "The ford"]),
        ("Part", ["Axle", "Tiller"]),
    ],
)
def test_a_column_of_other_words_stays_printed(load, heading, cells):
    ruleset = load(f"d4,Name,{heading},Effect\n1-2,One,{cells[0]},Lose a turn.\n3-4,Two,{cells[1]},Flee.\n", "t.csv")
    assert [row.cells[1] for row in ruleset.tables[0].rows] == cells
    assert dressed(ruleset) == [(), ()]


@pytest.mark.parametrize("header", ["Location,Effect", "Part,Effect"])
def test_a_location_prints_and_marks_the_figure(load, header):
    ruleset = load(
        f"d3,{header}\n1,Head,Stunned for a whole round.\n2,Right leg,Half speed until rested.\n3,Tail,It smarts.\n",
        "t.csv",
    )
    assert [(row.title, row.parts) for row in ruleset.tables[0].rows] == [
        ("Head", ("head",)),
        ("Right leg", ("right-leg",)),
        ("Tail", ()),
    ]
    assert warnings(ruleset) == []


def test_the_only_column_stays_the_result(load):
    ruleset = load("d2,Icon\n1,Anvil\n2,Crown\n", "t.csv")
    assert [row.title for row in ruleset.tables[0].rows] == ["Anvil", "Crown"]


def test_a_value_that_cannot_print_is_quoted_with_its_cell(load):
    ruleset = load("d2,Name,Icon,Picture\n1,One,anvil,gone.png\n2,Two,anvill,../map.svg\n", "t.csv")
    assert [(item.place.cell, item.message.split("`")[1]) for item in warnings(ruleset)] == [
        ("D2", "gone.png"),
        ("C3", "anvill"),
        ("D3", "../map.svg"),
    ]
    assert warnings(ruleset)[1].hint.startswith("did you mean `anvil`?")
    assert dressed(ruleset) == [("anvil",), ()]


def test_a_grids_alternatives_share_the_rows_icon(load):
    [table] = load("d2,Icon,Summer,Winter\n1,sun,Haze,Frost\n2,bolt,Storm,Sleet\n", "t.csv").tables
    assert [[row.icon for row in column.rows] for column in table.alternatives] == [["sun", "bolt"]] * 2


def test_markdown_gives_pictures_to_rows_and_sections(load, write):
    write(json.dumps({"prefix": "fen", "icons": {"eel": {"body": "<g/>"}}}), "set.json")
    ruleset = load(
        "---\nlook: {icons: set.json, theme: low-ink}\n---\n## Finds {icon=eel picture=map.svg}\n\n"
        "|d2|Name|Icon|Picture|\n|-|-|-|-|\n|1|Chart|eel|![](map.svg)|\n|2|Plan||![[map.svg]]|\n"
    )
    assert dressed(ruleset) == [("fen:eel", "map.svg"), ("map.svg",)]
    [section] = ruleset.sections
    assert (section.icon, section.content[0].path.name, ruleset.look.theme) == ("fen:eel", "map.svg", "low-ink")
    assert warnings(ruleset) == []


@pytest.mark.parametrize(
    ("kind", "suffix"), [("csv", "csv"), ("markdown", "md"), ("foundry", "json"), ("json", "json")]
)
def test_an_export_imports_with_its_rows_dressed(load, printgen, tmp_path, kind, suffix):
    before = load(DRESSED, "rules.yaml")
    said = printgen("export", tmp_path / "rules.yaml", "--to", kind, "-o", path := tmp_path / f"out.{suffix}").stderr
    due = dressed(before)
    if kind == "json":  # it holds no emphasis
        due[0] = ("gold-bar", ("-- Green, --> old.", "=Bent, 5*."))
    assert dressed(after := open_ruleset(path)) == due
    assert "Bottomless" in after.tables[0].rows[-1].text
    assert ("sub-rolls are written as text" in said) == (kind != "json")


def test_json_holds_sub_rolls_effects_decks_and_the_look(load, printgen, tmp_path):
    load(DRESSED, "rules.yaml")
    data = json.loads(printgen("export", tmp_path / "rules.yaml", "--to", "json").stdout)
    trap = data["tables"][0]["details"][-1]["subroll"]
    dart, pit = trap["details"]
    assert (dart, trap["rows"][0]["icon"]) == ({"effects": {"hits": "2"}, "heals": ["cut"]}, "arrow")
    assert pit["subroll"]["rows"][1]["part"] == ["leg"]
    assert data["effects"] == [{"id": "hits", "title": "hits", "label": "{} hits", "icon": "drop", "once": True}]
    assert [data["decks"][0][key] for key in ("text", "settle", "stack", "sleeved")] == [
        "After a fight.",
        True,
        12.5,
        True,
    ]
    assert (data["look"]["theme"], data["look"]["outside"]) == ("low-ink", "map.svg")
    assert data["sections"][0]["print"] == ["handouts", "outside"]


def test_import_writes_a_rule_set_that_says_the_same(load, printgen, tmp_path):
    load(DRESSED, "rules.yaml")
    printgen("import", tmp_path / "rules.yaml", "-o", copy := tmp_path / "new" / "rules.yaml")
    before, after = (printgen("export", path, "--to", "json").stdout for path in (tmp_path / "rules.yaml", copy))
    assert before == after
