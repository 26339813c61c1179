"""A deck that the first release printed still verifies, and still fails if its rule set has changed.

`mishaps.pdf` is in the theme `own`, to fold, on A4. `labelled.pdf` is a reprint of cards 2 and 4, at a bonus of 1.
"""

import json

import pytest
from released import STORED

from printgen.documents.labels import LABELS

DECKS = STORED / "decks"


@pytest.mark.parametrize(
    ("name", "size", "cards", "found"),
    [("brawl", 5, 5, [[2, 2, 1], [2, 1, 2]]), ("mishaps", 4, 4, [[2, 1, 1]]), ("labelled", 4, 2, [[0, 1, 1]])],
)
def test_a_stored_deck_verifies(printgen, name, size, cards, found):
    verdict = json.loads(printgen("verify", DECKS / f"{name}.yaml", DECKS / f"{name}.pdf", "--json").stdout)
    assert (verdict["ok"], verdict["size"], verdict["cards"], verdict["reprint"]) == (True, size, cards, cards < size)
    assert [[row["found"] for row in band["rows"]] for band in verdict["bands"]] == found


# The deck, the edits to its rule set, and the title and the line that a message must name.
CHANGES = {
    "a title": ("brawl", {"Bent nose": "Flat nose"}, "Flat nose", 22),
    "a text": ("brawl", {"Dead on": "Asleep on"}, "Lights out", 23),
    "a sign": ("brawl", {"Sight -1": "Sight +1"}, "Black eye", 21),
    "a row that another relies on": ("brawl", {"Sight -1": "Smell -1"}, "Both eyes", 30),
    "an effect's value": ("brawl", {"hits: 4": "hits: 5"}, "Bent nose", 22),
    "an effect's label": ("brawl", {"floored": "flattened"}, "Bent nose", 22),
    "an option": ("brawl", {"Duck away": "Dive away"}, "Splinters", 28),
    "a subroll": ("brawl", {"Pierced lung": "Pierced liver"}, "Cracked rib", 29),
    "a healing time": ("brawl", {"2d6+1 weeks": "2d6 weeks"}, "Bent nose", 22),
    "a footnote": ("brawl", {"raw steak": "cold spoon"}, "Black eye", 21),
    "an erratum": ("brawl", {", erratum: The nose is a guess.": ""}, "Bent nose", 22),
    "a step": ("brawl", {"a punch lands": "a kick lands"}, "Swing", 4),
    "a note": ("brawl", {"paid for": "swept up"}, "Landlord", 6),
    "the counts": ("brawl", {"1-3, id": "1-4, id", "4-5, title: Bent": "5, title: Bent"}, "Black eye", 21),
    "the dice": ("mishaps", {"dice: d4": "dice: 2d4kh1"}, "Twice over", 10),
    "the number of further rolls": ("mishaps", {"times: 2": "times: 3"}, "Twice over", 10),
    "what is rolled again": ("mishaps", {"reroll: 4": "reroll: 3"}, "Twice over", 10),
    "the table of a further roll": ("mishaps", {"title: Falls": "title: Drops"}, "Tumble", 9),
    "a label": ("labelled", {"Heilt": "Genest"}, "Armbruch", 14),
    "a reprinted row": ("labelled", {"Finte": "Parade"}, "Parade", 13),
}


@pytest.mark.parametrize(("name", "edits", "title", "line"), CHANGES.values(), ids=list(CHANGES))
def test_a_stored_deck_fails_once_its_rule_set_changes(printgen, write, name, edits, title, line):
    text = (DECKS / f"{name}.yaml").read_text(encoding="utf-8")
    for old, new in edits.items():
        text = text.replace(old, new)
    printgen("check", rules := write(text))
    verdict = json.loads(printgen("verify", rules, DECKS / f"{name}.pdf", "--json", code=1).stdout)
    messages = [found["message"] for found in verdict["diagnostics"]]
    assert not verdict["ok"]
    assert any(title in message and f"line {line}" in message for message in messages), messages


def test_a_stored_deck_verifies_although_it_printed_its_icon_column(printgen, write):
    rules, deck = DECKS / "wounds.csv", DECKS / "wounds.pdf"
    assert "matches the tables" in printgen("verify", rules, deck).stderr
    changed = write(rules.read_text(encoding="utf-8").replace("a week", "a month"), "wounds.csv")
    assert "Gash" in printgen("verify", changed, deck, code=1).stderr


def test_stored_decks_verify_whatever_becomes_of_the_fixed_words(printgen, monkeypatch):
    for name, words in LABELS.items():
        monkeypatch.setitem(LABELS, name, f"Newly put: {words[::-1] if '{' not in words else words}")
    for rules in DECKS.glob("*.yaml"):
        assert "matches the tables" in printgen("verify", rules, rules.with_suffix(".pdf")).stderr


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("then-to-another-band", "card 2: Slips should be 2 Tumble (line 9), but leads to Falls on the same card"),
        ("one-roll-of-a-wider-row", "names only part of the row 5-6 Twice over"),
    ],
)
def test_a_stored_deck_that_misleads_fails(printgen, name, said):
    rules = STORED / "wrong" / f"{name}.yaml"
    assert said in printgen("verify", rules, rules.with_suffix(".pdf"), code=1).stderr
