from collections import Counter
from hashlib import blake2b

import msgpack
import pytest
from hypothesis import given
from hypothesis.strategies import integers, text

from vambrace.ecs.rolling.dice import Roller
from vambrace.ecs.rolling.notation import Dice


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("2d6+1", [3, 4], 8),
        (" 1D8 - 2 ", [1], -1),
        ("d%", [100], 100),
        ("1d6+2d4-1d4+3", [6, 1, 2, 4], 8),
        ("4d6kh3", [1, 6, 2, 5], 13),
        ("2d20kl1", [17, 4], 4),
        ("2d20k", [17, 4], 17),
        ("7", [], 7),
    ],
)
def test_notation(notation, faces, total):
    dice = Dice(notation)
    assert len(dice.sides) == len(faces)
    assert dice.total(faces) == total
    assert Dice(str(dice)) == dice


@pytest.mark.parametrize(
    "notation", ["", "2d", "d0", "0d6", "2x6", "2 6", "1d6+", "2d6kh3", "999999d999999", "1001d6"]
)
def test_bad_notation(notation):
    with pytest.raises(ValueError, match="bad dice"):
        Dice(notation)


@pytest.mark.parametrize(
    ("notation", "cause"), [("999999+1", "over 999,999"), ("+".join(["d6"] * 26), "100 characters")]
)
def test_dice_whose_stored_text_could_not_be_read_again_are_refused(notation, cause):
    with pytest.raises(ValueError, match=cause):
        Dice(notation)


def test_dice_that_a_rule_makes_larger_stay_within_the_limits_of_a_roll():
    assert Dice("1d6+400000").times(3) == Dice("2d6+800000")
    longest = Dice("+".join(["5d6"] * 25))
    assert longest.times(2) == longest
    assert Dice("999d6").changed_to("999d6+1d6").sides == [6] * 1000
    assert Dice("999d6").changed_to("999d6+2d6") == Dice("999d6")


@given(text("0123456789dkhl%+- ", max_size=12))
def test_notation_is_refused_or_reads_back_the_same(notation):
    try:
        dice = Dice(notation)
    except ValueError:
        return
    assert Dice(str(dice)).sides == dice.sides


def roll(roller, notation, purpose="attack"):
    return roller.roll(Dice(notation), 6, "vex", purpose, "action", "guard").faces


def test_a_roll_is_the_documented_hash():
    key = msgpack.packb([6, "vex", "attack", "action", "guard", 0])
    digest = blake2b(b"vambrace-dice-1" + key, key=blake2b(b"7").digest()).digest()
    words = [int.from_bytes(digest[at : at + 4]) for at in (0, 4)]
    assert roll(Roller(b"7"), "2d20") == [word * 20 // 2**32 + 1 for word in words]


@given(integers(0, 10**6))
def test_another_roll_in_between_moves_nothing(seed):
    plain, busy = Roller(b"%d" % seed), Roller(b"%d" % seed)
    roll(busy, "3d6", "a-new-rule")
    assert [roll(busy, "d20"), roll(busy, "d20")] == [roll(plain, "d20"), roll(plain, "d20")]


@given(integers(0, 10**6))
def test_a_bigger_die_rolls_high_or_low_alike(seed):
    (small,), (big,) = roll(Roller(b"%d" % seed), "d6"), roll(Roller(b"%d" % seed), "d12")
    assert (big + 1) // 2 == small


def test_faces_are_even():
    roller = Roller(b"even")
    counts = Counter(face for _ in range(20) for face in roll(roller, "1000d20"))
    assert sorted(counts) == list(range(1, 21))
    # The 99.9th percentile of chi-squared with 19 degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 43.8


def test_rolls_are_listed_and_forgotten_by_their_time_in_whatever_order_they_came():
    roller = Roller(b"seed")
    late, early, middle, again = (
        roller.roll(Dice("1d6"), time, "a", "attack", "action", "") for time in (12, 0, 6, 12)
    )
    assert roller.spent_since(1) == [middle.key, late.key, again.key]
    roller.release([late])
    roller.forget_before(6)
    roller.spend([early])
    assert roller.spent_since(0) == [early.key, middle.key, again.key]
