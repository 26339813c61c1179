import json
import re
from fractions import Fraction
from itertools import product

import pdfs
import pytest
from samples import one_table

from printgen import check_ruleset, load_ruleset
from printgen.documents.wording.rare_dice import stand_in
from printgen.documents.wording.rolls import dice_text
from printgen.documents.wording.rows import row_text
from printgen.pdf.themes import typeset

PARAMETERS = """parameters:
  - {id: dice, min: 1, max: 5, default: 3}
  - {id: n, title: Skill, min: 1, max: 5, default: 2}
  - {id: w1, title: Wits, min: 0, max: 1}
"""
WOUNDS = one_table(
    "roll: 1-50, title: Graze",
    "roll: 51-100, title: Gash, then: {add: {wounds: 1}, optional: yes}",
    "roll: 101+, title: Maimed",
    dice="d100 + 10*wounds",
    top="parameters: [{id: wounds, title: Wounds, min: 0, max: 5, default: 1}]\n",
)


@pytest.mark.parametrize(
    ("dice", "said"),
    [
        ("W20", "W20"),
        ("2w6+1w4-1", "2w6+1w4−1"),
        ("k100", "k100"),
        ("W66 sorted", "W66, low die first"),
        ("2W6x10", "2W6 × 10"),
        ("4W6kh3", "Best 3 of 4W6"),
        ("2d20kl1 + 2", "Worst of 2d20 + 2"),
        ("(dice)d6kh3", "Best 3 of your d6"),
        ("(n)d6", "d6 per point of Skill"),
        ("(n)W6kh2", "W6 per point of Skill, keep the best 2"),
        ("d6 + w1", "d6 + Wits"),
    ],
)
def test_dice_are_worded_as_typed_and_as_said(write, dice, said):
    ruleset = load_ruleset(write(one_table("roll: 1 or less", "roll: 2+", dice=dice, top=PARAMETERS)))
    assert dice_text(ruleset, ruleset.tables[0].dice) == said


@pytest.mark.parametrize(
    ("text", "bold"),
    [
        ("Heilt in 1W6+3 Wochen, W20 oder k100.", ["1W6+3", "W20", "k100"]),
        ("2d6 x 10 gp, (1d4+1)×5 ft or 3d6*1,000 cp", ["2d6 x 10", "(1d4+1)×5", "3d6*1,000"]),
        ("1W6 + 3 Tage (2d4)", ["1W6 + 3", "2d4"]),
        ("12,5 % oder -1,5", ["12,5 %", "−1,5"]),
        ("K9 and T4 climb K12b in week 3 x 4", []),
    ],
)
def test_dice_in_text_are_bold(text, bold):
    assert re.findall("<b> ?(.*?)</b>", str(typeset.prose(text)).replace("\u00a0", " ")) == bold


def test_healing_times_take_any_dice(printgen, write, tmp_path):
    times = "healing: [{id: a, time: 1W6+3 Wochen}, {id: b, time: 2d6 x 10 days}, {id: c, time: T2 surgery}]\n"
    rules = write(one_table("roll: 1-6, heals: [a, b, c]", dice="W6", top=times))
    printgen("booklet", rules, "-o", path := tmp_path / "x.pdf")
    text = pdfs.squashed(path)
    assert re.findall(r"Shortest(\d+)Average([\d.]+)Longest(9|120)", text) == [("4", "6.5", "9"), ("20", "70", "120")]
    assert all(words in text for words in ("1W6+3Wochen", "2d6x10days", "T2surgery", "(1chancein3)"))


@pytest.mark.parametrize(
    ("header", "rolls", "typed", "plain"),
    [
        ("W20", ("1-15", "16-20"), "W20", "d20"),
        ("Rzut k100", ("01-75", "76-00"), "k100", "d100"),
        ("1W4 x 10", ("10-30", "40"), "1W4 × 10", "1d4 x 10"),
        ("1d4*10", ("10-30", "40"), "1d4 × 10", "1d4*10"),
    ],
)
def test_a_header_names_its_dice_in_any_way(printgen, write, header, rolls, typed, plain):
    source = write(f"{header},Ergebnis\n{rolls[0]},Asche\n{rolls[1]},Moor\n", "funde.csv")
    ruleset = load_ruleset(source)
    assert (dice_text(ruleset, ruleset.tables[0].dice), ruleset.diagnostics) == (typed, ())
    assert json.loads(printgen("export", source, "--to", "json").stdout)["tables"][0]["dice"] == plain
    assert [row["chance"] for row in json.loads(printgen("odds", source, "--json").stdout)["tables"][0]["rows"]] == [
        "3/4",
        "1/4",
    ]


def test_multiplied_dice_need_rows_only_for_their_totals(printgen, write, tmp_path):
    rows = ["roll: 20, text: Low", "roll: 30, text: Middle", "roll: 40, text: High"]
    assert [found.message for found in check_ruleset(write(one_table(*rows[::2], dice="2d2 x 10")))] == [
        "T has no row for 30"
    ]
    rules = write(one_table(*rows, dice="2d2 x 10"))
    printgen("deck", rules, "--layout", "single", "-o", path := tmp_path / "x.pdf")
    assert [pdfs.squashed(path).count(word) for word in ("Low", "Middle", "High")] == [1, 2, 1]
    for kind, name in (("csv", "t.csv"), ("markdown", "t.md"), ("foundry", "t.json")):
        exported = write(printgen("export", rules, "--to", kind).stdout, name)
        assert load_ruleset(exported).tables[0].dice == load_ruleset(rules).tables[0].dice


def test_a_multiplied_parameter_in_odds_a_deck_a_page_and_exports(printgen, write, tmp_path):
    rules = write(WOUNDS)
    odds = json.loads(printgen("odds", rules, "--set", "wounds=3", "--json").stdout)["tables"][0]
    assert [Fraction(row["chance"]) * 10 for row in odds["rows"]] == [2, 5, 3]
    printgen("deck", rules, "--set", "wounds=3", "--size", 10, "--layout", "single", "-o", deck := tmp_path / "d.pdf")
    assert [pdfs.squashed(deck).count(title) for title in ("Graze", "Gash", "Maimed")] == [2, 5, 3]
    assert "Wounds3" in pdfs.squashed(deck)
    printgen("screen", rules, "-o", screen := tmp_path / "s.pdf")
    assert all(words in pdfs.squashed(screen) for words in ("d100+10×Wounds", "Add1toWounds."))
    assert "dice: 1d100 + 10 |" in printgen("export", rules, "--to", "markdown").stdout
    assert '"formula": "1d100 + 10"' in printgen("export", rules, "--to", "foundry").stdout
    again = write(printgen("export", rules, "--to", "csv").stdout, "t.csv")
    exported = json.loads(printgen("odds", again, "--json").stdout)["tables"][0]
    assert [Fraction(row["chance"]) * 10 for row in exported["rows"]] == [4, 5, 1]


@pytest.mark.parametrize(
    ("then", "labels", "said"),
    [
        ("set: {dice: 1}", "", "Roll again. Use 1 die."),
        ("add: {dice: 2}, optional: yes", "", "If you wish: Roll again. Add 2 dice."),
        ("times: 2, reroll: 18", "", "Roll twice more. Reroll any 18."),
        (
            "times: 2, add: {dice: -1}",
            "then_times: 'Nog {times} keer.', then_with: 'Met {settings}.'",
            "Nog 2 keer. Met dice -1.",
        ),
    ],
)
def test_further_rolls_are_worded_as_said(write, then, labels, said):
    top = f"{PARAMETERS}labels: {{{labels}}}\n"
    ruleset = load_ruleset(write(one_table("roll: 1-17", f"roll: 18, then: {{{then}}}", dice="(dice)d6kh3", top=top)))
    assert row_text(ruleset, ruleset.tables[0], ruleset.tables[0].rows[1]) == said


@pytest.mark.parametrize("faces", [5, 13, 21, 28, 40, 61, 80, 81, 101, 347, 400, 801, 1200])
def test_the_stand_in_for_a_rare_die_gives_each_number_once(write, faces):
    ruleset = load_ruleset(write(one_table(f"roll: 1-{faces}", dice=f"1d{faces}")))
    advice = stand_in(ruleset, ruleset.tables[0])
    rare, *sizes = map(int, re.findall(r"d([0-9]+)", advice.text))
    if advice.rows:
        assert [len(advice.rows), len(advice.columns) - 1] == sizes
        numbers = [faces + 1 if cell == "–" else int(cell) for row in advice.rows for cell in row[1:]]
    else:
        scale = int(re.findall(r"([0-9]+) ×", advice.text + " 0 ×")[0])
        numbers = [dice[0] + scale * (dice[-1] - 1) for dice in product(*(range(1, size + 1) for size in sizes))]
    assert sorted(number for number in numbers if number <= rare) == list(range(1, faces + 1))
    assert (max(numbers) > faces) == bool(re.search("again|reroll", advice.text))


@pytest.mark.parametrize("document", ["screen", "booklet"])
def test_a_d28_prints_its_grid(printgen, write, tmp_path, document):
    printgen(document, write(one_table("roll: 1-28, text: Oops", dice="W28")), "-o", path := tmp_path / "x.pdf")
    assert "NoW28?RollaW4fortherowandaW10forthecolumn." in pdfs.squashed(path)
    assert "32122232425262728––4––––––––––" in pdfs.squashed(path)
