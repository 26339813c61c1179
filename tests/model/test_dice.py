from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from printgen.model.dice import distribution, parse_dice

pools = st.tuples(
    st.integers(1, 3), st.integers(1, 5), st.sampled_from(["", "kh", "kl"]), st.integers(1, 4), st.sampled_from("+-")
)


@given(st.lists(pools, min_size=1, max_size=2), st.integers(-5, 5))
def test_any_sum_equals_plain_enumeration(terms, constant):
    text = "".join(f"{sign}{count}d{faces}{end and f'{end}{keep}'}" for count, faces, end, keep, sign in terms)
    throws = [
        [
            int(f"{sign}1") * sum(sorted(dice, reverse=end == "kh")[: keep if end else None])
            for dice in product(range(1, faces + 1), repeat=count)
        ]
        for count, faces, end, keep, sign in terms
    ]
    dice = parse_dice(f"{text}{constant:+}")
    weights = distribution(dice, {})
    assert weights == Counter(sum(totals) + constant for totals in product(*throws))
    assert dice.bounds({}) == (min(weights), max(weights))
    assert dice.roll({}, Random(0))[0] in weights


@pytest.mark.parametrize(
    ("text", "settings", "die"),
    [
        ("(n)d6kh3", {"n": 12}, icepool.d6.highest(12, 3)),
        ("(n)d6kh3", {"n": 2}, 2 @ icepool.d6),
        ("9d10kl4 - 2d4", {}, icepool.d10.lowest(9, 4) - 2 @ icepool.d4),
        ("D% + bonus", {"bonus": -25}, icepool.d100 - 25),
        ("d66", {}, icepool.d6 * 10 + icepool.d6),
        ("2W6 + 1w4", {}, 2 @ icepool.d6 + icepool.d4),
        ("k100", {}, icepool.d100),
        ("4k6k3", {}, icepool.d6.highest(4, 3)),
        ("4d6 k3", {}, icepool.d6.highest(4, 3)),
        ("(n)W6", {"n": 2}, 2 @ icepool.d6),
        ("W66", {}, icepool.d6 * 10 + icepool.d6),
        ("2d6 x 10", {}, (2 @ icepool.d6) * 10),
        ("2W6x10 + 5", {}, (2 @ icepool.d6) * 10 + 5),
        ("(1d4 + 1) × 5", {}, (icepool.d4 + 1) * 5),
        ("d100 + 10*wounds", {"wounds": 3}, icepool.d100 + 30),
        ("1d66", {}, icepool.d(66)),
        ("d66 sorted", {}, icepool.map(lambda a, b: 10 * min(a, b) + max(a, b), icepool.d6, icepool.d6)),
    ],
)
def test_large_pools_equal_icepool(text, settings, die):
    weights = distribution(parse_dice(text), settings)
    shares = {total: Fraction(ways, sum(weights.values())) for total, ways in weights.items()}
    assert parse_dice(text).roll(settings, Random(0))[0] in weights
    assert parse_dice(text).bounds({name: (value, value) for name, value in settings.items()}) == (
        min(weights),
        max(weights),
    )
    assert shares == {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "d",
        "d0",
        "0d6",
        "3d6kh0",
        "7",
        "2d6 * d4",
        "2d6 x 0",
        "2d6 + 1 x 10",
        "d6 x 10 + d4",
        "(d6 + n) x 2",
        "W",
        "d6 +",
        "d6 + + 1",
        "d" + "9" * 5000,
    ],
)
def test_nonsense_is_refused(text):
    with pytest.raises(ValueError, match=r"dice|sum|limit"):
        parse_dice(text)
