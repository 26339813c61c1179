import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.model.ranges import Range, parse_range

TYPED = {
    (7, 7): ["7", " 07 ", "+7", "７"],
    (1, 5): ["01-05", "1–5", "1 — 5", "1−5", "01--05", "1- 5", "1 to 5", "1..5", "1 BIS 5", "1～5"],
    (96, 100): ["96-00", "96-100"],
    (100, 100): ["00", "100"],
    (991, 1000): ["991-000"],
    (0, 4): ["00-04"],
    (-3, -1): ["-3--1", "−3 to −1"],
    (40, None): ["40+", "40 or more", "40 o más", "≥40", ">39", "over 39", "40 & up", "40 или больше"],
    (None, 2): ["2 or less", "2 o menos", "2-", "<= 2", "<3", "less than 3", "up to 2"],
}


@pytest.mark.parametrize(("text", "ends"), [(text, ends) for ends, texts in TYPED.items() for text in texts])
def test_ranges_as_people_type_them(text, ends):
    assert parse_range(text) == Range(*ends)


def test_zeros_are_zero_on_dice_that_roll_it():
    assert parse_range("00", zero_based=True) == Range(0, 0)


@pytest.mark.parametrize("text", ["", "5-2", "97.98", "1d6", "1-2-3", "two", "6¹", "9" * 13])
def test_anything_else_is_refused(text):
    with pytest.raises(ValueError, match=r"^it "):
        parse_range(text)


@settings(derandomize=True)
@given(st.integers(-2000, 2000), st.integers(0, 2000), st.sampled_from(["closed", "up", "down"]))
def test_a_range_reads_back_as_it_is_written(lo, width, kind):
    span = Range(None if kind == "down" else lo, None if kind == "up" else lo + width)
    assert parse_range(str(span)) == span
