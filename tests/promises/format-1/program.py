"""A user's program that uses the whole public API of the first release. It writes in the current folder."""

from fractions import Fraction
from pathlib import Path

from printgen import (
    Diagnostic,
    Made,
    PrintgenError,
    RuleSet,
    Sheets,
    Style,
    TableOdds,
    UsageError,
    Verdict,
    build_all,
    check_ruleset,
    get_odds,
    load_ruleset,
    make_booklet,
    make_deck,
    make_screen,
    verify_deck,
)

RULES = """\
format: 1
title: Épées
parameters: [{id: edge, min: 0, max: 1}]
tables:
  - id: blades
    title: Blades
    dice: d4 + edge
    rows:
      - {roll: 1-3, title: Nicked}
      - {roll: 4+, title: Slain, fatal: yes}
  - {id: clubs, title: Clubs, dice: d2, rows: [{roll: 1, title: Winded}, {roll: 2, title: Dazed}]}
decks: [{id: sharp, bands: blades}, {id: blunt, bands: clubs}]
"""


def raised(kind, function, *arguments, **options):
    try:
        function(*arguments, **options)
    except kind as error:
        return error
    raise AssertionError(f"{function} raised no {kind}")


def loading():
    Path("rules.yaml").write_text(RULES, encoding="cp1252")
    rules = load_ruleset(name="rules.yaml", encoding="cp1252")
    assert isinstance(rules, RuleSet)
    assert (rules.name, rules.title, list(rules.diagnostics)) == ("rules", "Épées", [])
    assert check_ruleset(name=Path("rules.yaml"), encoding="cp1252") == []
    for name in ("dragon-warriors", "three-d6", "skylis", "fumbles", "percentile-plus"):
        assert load_ruleset(name).name == name
    Path("crits.csv").write_text("d2,Result\n1,Nicked\n2,Slain\n")
    assert [row.title for row in get_odds("crits.csv")[0].rows] == ["Nicked", "Slain"]
    return rules


def faults(rules):
    Path("overlap.yaml").write_text(RULES.replace("4+", "3+"), encoding="utf-8")
    (found,) = check_ruleset("overlap.yaml")
    assert isinstance(found, Diagnostic)
    assert (found.code, found.severity) == ("overlap", "error")
    assert found.message and isinstance(found.detail, str) and isinstance(found.hint, str)
    assert (found.place.file, found.place.line, found.place.cell) == ("overlap.yaml", 10, None)
    error = raised(PrintgenError, load_ruleset, "overlap.yaml")
    assert list(error.diagnostics) == [found] and found.message in str(error)
    (found,) = raised(PrintgenError, make_screen, rules, "x.pdf", tables=["blade"]).diagnostics
    assert found.code == "unknown-table" and "blades" in found.hint
    assert isinstance(raised(UsageError, get_odds, rules, size=0), PrintgenError)
    raised(PrintgenError, verify_deck, rules, "rules.yaml")


def odds(rules):
    (table,) = get_odds(ruleset=rules, tables=["blades"], settings={"edge": 1}, size=6)
    half = Fraction(1, 2)
    assert isinstance(table, TableOdds)
    assert (table.id, table.title, table.dice, table.settings) == ("blades", "Blades", "d4 + edge", {"edge": 1})
    assert (table.assumed, table.size, table.largest_error) == (False, 6, 0)
    for death in (table.death_by_dice, table.death_by_cards, table.deaths_expected):
        assert (death.sure, death.possible) == (half, half)
    rows = [(row.lo, row.hi, row.title, row.chance, row.expected, row.cards) for row in table.rows]
    assert rows == [(1, 3, "Nicked", half, half, 3), (4, None, "Slain", half, half, 3)]
    assert isinstance(table.rows[0].chance, Fraction) and isinstance(table.largest_error, Fraction)
    assert [(each.id, each.size) for each in get_odds(rules)] == [("blades", 4), ("clubs", 2)]


def written(made, name):
    assert isinstance(made, Made)
    assert made.path == Path(name) and made.path.read_bytes().startswith(b"%PDF")
    assert made.pages >= 1 and made.smallest_type > 0
    assert all(isinstance(warning, Diagnostic) for warning in made.warnings)
    return made


def decks(rules, style):
    options = {"layout": "duplex", "paper": "a4", "margin": 5, "bleed": 1, "flip": "short", "offset": (1, -1)}
    sheets = Sheets(**options, only=[1, 6])
    assert {name: getattr(sheets, name) for name in options} == options and list(sheets.only) == [1, 6]
    made = make_deck(
        ruleset=rules,
        path="reprint.pdf",
        tables=["blades"],
        settings={"edge": 1},
        size=6,
        card="tarot",
        sheets=sheets,
        style=style,
    )
    verdict = verify_deck(ruleset=rules, path=written(made, "reprint.pdf").path)
    assert isinstance(verdict, Verdict) and verdict == made.verdict
    assert (verdict.ok, verdict.size, verdict.cards, verdict.reprint) == (True, 6, 2, True)
    (band,) = verdict.bands
    assert (band.table, band.title, band.settings, band.largest_error) == ("blades", "Blades", {"edge": 1}, 0)
    assert band.death_by_dice.sure == band.death_by_cards.possible == Fraction(1, 2)
    rows = [(row.lo, row.hi, row.title, row.found, row.expected, row.difference) for row in band.rows]
    assert rows == [(1, 3, "Nicked", 1, 1, 0), (4, None, "Slain", 1, 1, 0)]
    assert list(verdict.diagnostics) == []

    made = written(make_deck(rules, Path("blunt.pdf"), deck="blunt"), "blunt.pdf")
    assert [band.table for band in made.verdict.bands] == ["clubs"]
    Path("changed.yaml").write_text(RULES.replace("Dazed", "Stunned"), encoding="utf-8")
    verdict = verify_deck("changed.yaml", "blunt.pdf")
    assert not verdict.ok and isinstance(verdict.diagnostics[0], Diagnostic)


def pages(rules, style):
    made = make_screen(
        ruleset=rules,
        path="screen.pdf",
        tables=["clubs"],
        panels=1,
        paper="a4",
        orientation="portrait",
        insert="a5",
        style=style,
    )
    assert written(made, "screen.pdf").verdict is None
    made = make_booklet(
        ruleset=rules, path="booklet.pdf", tables=["clubs"], paper="a4", fold=True, flip="long", style=style
    )
    written(made, "booklet.pdf")
    every = build_all(rulesets=["crits.csv"], folder="out", papers=["a4"], jobs=2, style=style)
    assert every and all(isinstance(made, Made) for made in every)
    assert {made.path for made in every} == set(Path("out").glob("*-a4.pdf"))


if __name__ == "__main__":
    style = Style(theme="low-ink", fonts=["extra.ttf"], stamp="v1 弓")  # only that font has this character
    assert (style.theme, list(style.fonts), style.stamp) == ("low-ink", ["extra.ttf"], "v1 弓")
    rules = loading()
    faults(rules)
    odds(rules)
    decks(rules, style)
    pages(rules, style)
    Path("finished").touch()
