"""Seeded rule sets: sound ones full of awkward text, and the same with random damage."""

import copy
import unicodedata
from itertools import pairwise
from random import Random

import yaml

WORDS = [
    *(
        "wound",
        "the the",
        "Shield",
        "well-nigh",
        "cross-",
        "-",
        "--",
        "—",
        "office",
        "fjord",
        "ﬁnal",
        "ﬂuffy",
        "ß",
        "İ",
    ),
    *("cafe\u0301", "naïve", "Ωμέγα", "οδός", "Рана", "7", "007", "1-2", "-2", "+10%", "2d6+1", "½", "x²", "…", "a/b"),
    *("<b>", "&amp;", "{{ 7*7 }}", "[/r 1d6]", '"so"', "it's", "a\\b", "(or)", "HP.", "soft\u00adhyphen", "5\u00a0m"),
    *(
        "Donaudampfschifffahrtsgesellschaftskapitän",
        "over-and-over-and-over-and-over",
        "e\u0301" * 14,
        "oﬃce",
        "oui\u202f!",
        "x\u2011ray",
        "_",
        "l",
        "I",
    ),
]
DICE = {"d4": (1, 4), "d6": (1, 6), "d20": (1, 20), "2d4": (2, 8), "2d3kh1": (1, 3), "d6 - 3": (-2, 3), "d44": (11, 44)}
STRANGE = [
    *("", "0", "-1", "1", "99999999999", "yes", "d6", "100d100", "1-", "6-1", "t0", "r0", "m", "?", "../x", "\0", "{}"),
    *("d6 + m", "(m)d6", "{", "9" * 400, [], {}, [[]], [{}], [""], {"": ""}, {"m": "5"}, {"table": "t0"}),
]
KEYS = ["id", "roll", "weight", "use", "see", "then", "rows", "dice", "subroll", "clamp", "min", "max", "set", "source"]


def written(document):
    return yaml.dump(document, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)


def sound_rules(seed):
    random = Random(seed)

    def words(most):
        return " ".join(random.choices(WORDS, k=random.randint(0, most)))

    def row(number):
        extras = {
            "then": {"table": "t0", "times": random.randint(1, 2), "reroll": []},
            "choose": [words(2) + "a", words(2) + "b"],
            "subroll": {"rows": [{"text": words(2)}, {"title": words(1), "fatal": "yes"}]},
            "effects": {"stun": random.randint(1, 3)},
            "heals": "cut",
            "see": "r0",
            "erratum": "Guessed.",
        }
        kept = random.sample(sorted(extras.keys() - ({"then", "see"} if number == 0 else set())), random.randint(0, 2))
        return {"title": words(2), "text": words(9)} | {key: extras[key] for key in kept}

    def table(number):
        keys = {"id": f"t{number}", "title": words(2)}
        if random.random() < 0.3:
            return keys | {
                "rows": [row(number) | {"weight": random.randint(1, 3)} for _ in range(random.randint(1, 4))]
            }
        dice, (lo, hi) = random.choice(sorted(DICE.items()))
        starts = [lo, *sorted(random.sample(range(lo + 1, hi + 1), random.randint(0, min(3, hi - lo)))), hi + 1]
        if dice != "d44" and random.random() < 0.3:
            dice, keys["clamp"] = f"{dice} + m", f"{lo} to {hi}"
        return keys | {"dice": dice, "rows": [row(number) | {"roll": f"{a} to {b - 1}"} for a, b in pairwise(starts)]}

    tables = [table(number) for number in range(random.randint(1, 2))]
    tables[0]["rows"][0]["id"] = "r0"
    if len(rows := tables[0]["rows"]) > 1 and "dice" not in tables[0]:
        rows[0]["weight"], rows[-1]["then"] = 6, {"times": 2}
    return {
        "format": 1,
        "title": f"Rules {words(2)}",
        "parameters": [{"id": "m", "min": -2, "max": 2, "default": random.randint(-2, 2)}],
        "effects": [{"id": "stun", "label": "stun {}"}],
        "healing": [{"id": "cut", "time": "1d4 days"}],
        "notes": [{"title": words(2), "text": words(12) + "."}, {"statistics": {"table": "t0", "over": "m"}}],
        "decks": [{"id": "all", "bands": [each["id"] for each in tables]}],
        "tables": tables,
    }


def damaged_rules(seed):
    """Keys and values are dropped, retyped, renamed or shared. What is shared is written as an alias."""
    random, document = Random(seed), sound_rules(seed % 50)
    for _ in range(random.randint(1, 4)):
        places = list(_places(document))
        (holder, key), (other, name) = random.choice(places), random.choice(places)
        match random.randrange(5):
            case 0:
                del holder[key]
            case 1 if isinstance(holder, dict):
                holder[random.choice(KEYS)] = random.choice([holder[key], copy.deepcopy(random.choice(STRANGE))])
            case 2 | 3 if not any(inner is holder for inner, _ in _places(other[name])):
                holder[key] = other[name]
            case _:
                holder[key] = copy.deepcopy(random.choice(STRANGE))
    return document


def _places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _places(value[key])


def letters(text):
    """What must reach the page, whatever ligatures, capitals, minus signs and line breaks do to it."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.upper().casefold())))
