import json
import re
import subprocess
import sys

import pdfs
import pytest
from samples import SMALLEST, one_table

from printgen import check_ruleset
from printgen.base.characters import RARE
from printgen.formats.source import bundled, open_ruleset
from printgen.model.ruleset import Look
from printgen.pdf.themes.fonts import Fonts

MISTAKES = """\
format: 1
title: Mistakes
colour: red
tables:
  - id: missile
    title: Missile
    dice: d100
    rows:
      - {roll: 01-80, title: A, heals: sprian}
      - {roll: 91-95, titel: B}
      - {roll: 95-00, title: C, then: {table: nowhere}}
  - id: other
    dice: d6
    assumed: perhaps
    rows:
      - {roll: 1-6, text: One, text: Two}
      - {roll: 6-2, use: nothing}
healing: [{id: sprain, time: 1d6 days}]
decks: [{id: main, bands: [misile]}]
"""


@pytest.fixture
def faults(printgen, write):
    def faults(text, code=1):
        found = json.loads(printgen("check", write(text), "--json", code=code).stdout)
        assert found["ok"] == (code == 0)
        return found["diagnostics"]

    return faults


def test_one_run_finds_every_mistake_with_its_line_and_a_hint(faults):
    found = faults(MISTAKES)
    assert sorted((item["place"]["line"], item["code"]) for item in found) == [
        (3, "unknown-key"),
        (9, "broken-reference"),
        (10, "gap"),
        (10, "unknown-key"),
        (11, "broken-reference"),
        (11, "overlap"),
        (14, "bad-value"),
        (16, "duplicate-key"),
        (17, "bad-range"),
        (17, "broken-reference"),
        (19, "broken-reference"),
    ]
    assert all(item["hint"] for item in found)


def test_a_gap_names_the_place_the_cause_and_the_mend(printgen, write):
    path = write(MISTAKES)
    assert (
        f"{path}:10: error: Missile has no row for 81-90\n"
        "  the row before ends at 80 (line 9), and this one starts at 91\n"
        "  hint: write `roll: 81-95`, or set `gaps: reroll` on the table\n"
    ) in printgen("check", path, code=1).stderr


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (one_table("roll: 1-6, then: {times: 1}"), "never end"),
        (one_table("roll: 1-3, text: a", "roll: 4-6, then: {times: 2}"), "never end"),
        (one_table("roll: 1-6, then: {reroll: 1}"), "never ends"),
        (one_table("roll: 1-6, then: u") + "  - {id: u, rows: [{then: t}]}\n", "never end"),
        (one_table("roll: 1-5, text: a", "roll: 6, then: {ignore: 9}"), "no row for 9"),
        (one_table("roll: 1-6, id: a, use: a"), "circle"),
        (one_table("roll: 1-6, text: a", dice="d6 + m", top="parameters: [{id: m}]\n"), "no row for 7+"),
        (one_table("roll: 1-6, text: a", dice="d6 + m"), "no parameter `m`"),
        (one_table("roll: 11-36, text: a", "roll: 42-66, text: b", dice="d66"), "no row for 41"),
        (one_table("roll: 1-6, subroll: {dice: d4, rows: [{roll: 1-3, text: a}]}"), "no row for 4"),
        (one_table("roll: 1-6, text: Half speed, no running."), "quotes around text that holds a comma"),
        (one_table("roll: 1-5, text: a", "text: b"), "needs one"),
        (one_table("roll: 1-6, fatal: often"), "yes, no, maybe"),
        (one_table("roll: 1-6, text: a", table="icon: swrod, "), "did you mean `sword`"),
        (one_table("roll: 1-6, text: a", top="labels: {then_times: Noch einmal}\n"), "must hold {times}"),
        (one_table("roll: 1-6, text: a", top="look: {cover: ../secret.png}\n"), "outside the rule set's folder"),
        (SMALLEST.replace("format: 1", "format: 2"), "later printgen"),
        (SMALLEST.replace("title: House crits\n", ""), "`title` is missing"),
        (SMALLEST.replace("title: Blades", "title: Table #2"), "read as a comment"),
        (SMALLEST.replace("    dice", "\tdice"), "not valid YAML"),
    ],
)
def test_mistakes_are_named(printgen, write, text, said):
    assert said in printgen("check", write(text), code=1).stderr


def test_a_row_out_of_reach_is_a_warning(faults):
    (found,) = faults(one_table("roll: 1-6, text: a", "roll: 7-8, text: b"), code=0)
    assert (found["severity"], found["message"]) == ("warning", "T cannot reach 7-8 on d6")


def test_scalars_stay_as_typed(write):
    rows = (
        open_ruleset(write(one_table("roll: 001-010, title: no, text: 010", "roll: 011-000, text: 1:30", dice="d1000")))
        .tables[0]
        .rows
    )
    assert [(row.range.hi, row.title, row.text) for row in rows] == [(10, "no", "010"), (1000, "", "1:30")]


def test_printing_refuses_a_gap_that_export_keeps(printgen, write, tmp_path):
    path = write(SMALLEST.replace("86-00", "90-00"))
    assert "86-89" in printgen("screen", path, "-o", tmp_path / "s.pdf", code=1).stderr
    exported = printgen("export", path, "--to", "json")
    assert "warning" in exported.stderr
    assert json.loads(exported.stdout)["tables"][0]["rows"][1] == {
        "lo": 90,
        "hi": 100,
        "title": "Hamstrung",
        "text": "Half speed.",
    }


def test_the_bundled_rule_sets_are_whole(printgen):
    rulesets = [open_ruleset(name) for name in bundled()]
    tables = [table for ruleset in rulesets for table in ruleset.tables]
    assert [ruleset.diagnostics for ruleset in rulesets] == [()] * 5
    assert (len(tables), sum(len(table.rows) for table in tables)) == (49, 899)
    assert "dragon-warriors: Dragon Warriors (6 tables, 51 rows)" in printgen("list").stdout


WITHOUT_PANGO = """
import cffi, sys
real = cffi.FFI.dlopen
def dlopen(self, name, *rest):
    if "pango" in name:
        raise OSError(name)
    return real(self, name, *rest)
cffi.FFI.dlopen = dlopen
from printgen.cli import main
main()
"""


def test_without_pango_only_printing_stops(tmp_path):
    def run(*arguments):
        return subprocess.run(
            [sys.executable, "-c", WITHOUT_PANGO, *arguments], capture_output=True, text=True, cwd=tmp_path
        )

    assert (run("check", "skylis").returncode, run("odds", "skylis").returncode) == (0, 0)
    failed = run("deck", "skylis", "-o", "deck.pdf")
    assert (failed.returncode, failed.stdout, list(tmp_path.iterdir())) == (1, "", [])
    assert failed.stderr.startswith("error: printing needs Pango")
    assert "pango" in failed.stderr.partition("hint:")[2].lower()


UNSIZED = one_table("roll: 4, title: Least", "roll: 5-24, title: More", dice="4d6", top="decks: [{id: d, bands: t}]\n")


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (UNSIZED, "rules.yaml:3: error: an exact deck takes 1,296 cards"),
        (UNSIZED.replace("bands: t", "bands: t, size: 1"), "T has 2 possible rows, too many for 1 cards"),
        (
            SMALLEST + "decks: [{id: A b, bands: blades}, {id: a-b, bands: blades}]",
            "`A b` and `a-b` would get the same",
        ),
        (SMALLEST + "look: {font: rules.yaml}", "this is not a font"),
    ],
)
def test_check_reports_what_would_stop_a_build(printgen, write, tmp_path, rules, said):
    assert said in printgen("check", path := write(rules), code=1).stderr
    assert said in printgen("build", path, "-o", tmp_path / "out", code=1).stderr
    assert said in str(check_ruleset(path)[0])


def test_a_deck_that_needs_a_size_stops_nothing_else(printgen, write, tmp_path):
    printgen("booklet", write(UNSIZED), "-o", path := tmp_path / "x.pdf")
    assert "Least" in pdfs.squashed(path)
    assert "54 cards" in printgen("deck", write(UNSIZED), "--size", 54, "-o", path).stderr


def test_check_warns_of_each_character_that_no_font_has(printgen, write):
    said = printgen("check", write(one_table("roll: 1-3, title: Рана oﬃce", "roll: 4-6, title: 骨折"))).stderr
    assert re.findall(r"yaml:(\d+): warning: no chosen font has `(.)`", said) == [("7", "骨"), ("7", "折")]


def test_the_fonts_have_every_character_that_check_takes_for_granted():
    common = "".join(character for character in map(chr, range(0x3000)) if not RARE.match(character))
    assert set(common) - set(Fonts(Look(), ()).faces[1].widths) <= set("\t\n\u00ad")
