"""Fuzzes one parser with atheris: `python tests/fuzz/parsers.py dice|range|text [libFuzzer options]`."""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["printgen"]):
    from printgen.base.diagnostics import PrintgenError
    from printgen.formats.source import open_ruleset
    from printgen.model.dice import distribution, parse_dice
    from printgen.model.ranges import parse_range

SEEDS = {
    "dice": ["d%", "2d6 + d4 - 1", "4d6kh3", "-2D20 kl1", "d66 sorted", "(dice)d6k3 − modifier", "100d1000"],
    "range": ["7", "96-00", "-3--1", "40+", "2 or less", "01–05", "≥ 4", "up to 3", "1 to 6", "more than 9", "1..2"],
    "text": [
        "Wounds (d6)\n1-2 Cut: 1d4 HP\n3–5 Bruise that\nwraps here\n6 Dead\n",
        "d100\tResult\n01-50\tRain\n51-00\tSun\n\nRoll 2d6\n2 or less. A\n3-11) B\n12+ C\n",
        "1 Orc 2 Elf 3 Imp 4 Rat\n",
        "d66 Finds\n11 Rope 41 Salt\n12-36 Nail 42-66 Oil\n",
        "Names:\n- Ada\n- Bo\n- Cy\n",
        "Roll,Weight,Result\n1,25%,a\n2,75%,b\n",
        "# Loot\n| d4 | Item |\n|---|---|\n| 1, 3 | **Gem** x |\n| 2, 4 | 〃 |\n",
    ],
}


def dice(text, _):
    try:
        parsed = parse_dice(text)
        settings = dict.fromkeys(parsed.parameters, 3)
        parsed.check_limits(settings, None)
    except (ValueError, PrintgenError):
        return
    ways = distribution(parsed, settings)
    assert (min(ways), max(ways)) == parsed.bounds(dict.fromkeys(settings, (3, 3)))
    assert min(ways.values()) > 0
    assert parse_dice(parsed.text) == parsed


def span(text, _):
    for zero_based in (False, True):
        try:
            parsed = parse_range(text, zero_based)
        except ValueError:
            continue
        assert parsed.start <= parsed.end
        assert parse_range(str(parsed), zero_based) == parsed


def table(text, folder):
    (path := folder / "table.txt").write_text(text, encoding="utf-8")
    with suppress(PrintgenError):
        open_ruleset(path, "utf-8")


if __name__ == "__main__":
    name = sys.argv[1]
    target = {"dice": dice, "range": span, "text": table}[name]
    with tempfile.TemporaryDirectory() as scratch:
        (corpus := Path(scratch, "corpus")).mkdir()
        for number, seed in enumerate(SEEDS[name]):
            (corpus / str(number)).write_text(seed, encoding="utf-8")
        arguments = [sys.argv[0], *sys.argv[2:], str(corpus)]
        atheris.Setup(arguments, lambda data: target(data.decode(errors="ignore"), Path(scratch)))
        atheris.Fuzz()
