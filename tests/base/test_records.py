import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from printgen.base.records import frozen


@frozen()
class Wound:
    part: str
    hits: int = 1
    note: str = field(default="", compare=False)


def test_a_record_behaves_as_a_frozen_dataclass():
    arm = Wound("arm", note="left")
    assert arm == Wound("arm") == pickle.loads(pickle.dumps(arm)) != replace(arm, hits=2)
    assert arm != ("arm", 1)
    assert {arm, Wound("arm"), Wound("leg")} == {Wound("arm"), Wound("leg")}
    assert repr(arm) == "Wound(part='arm', hits=1, note='left')"
    with pytest.raises(FrozenInstanceError):
        arm.hits = 2


def test_a_record_without_eq_equals_only_itself():
    @frozen(eq=False)
    class Token:
        name: str

    assert len({one := Token("a"), one, Token("a")}) == 2


def test_a_program_can_extend_a_record_with_a_dataclass():
    @dataclass(frozen=True)
    class Scar(Wound):
        age: int = 0

    assert Scar("arm") == Scar("arm") != Scar("arm", age=1)
    assert Scar("arm") != Wound("arm")
