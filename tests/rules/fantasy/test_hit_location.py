import pytest
from scripted_hits import hit, spar, swing, trackless

HUMANOID = {
    "left-leg": (1, 3),
    "right-leg": (4, 6),
    "torso": (7, 14),
    "left-arm": (15, 16),
    "right-arm": (17, 18),
    "head": (19, 20),
}


@pytest.mark.parametrize(
    ("part", "face"), [(part, face) for part, ends in HUMANOID.items() for face in ends]
)
def test_the_humanoid_table(part, face):
    events = hit(spar(), 3, location=face)
    assert events.one("location-rolled", rule="fantasy.hit-location")["part"] == part
    assert events.one("part-hurt")["part"] == part


@pytest.mark.parametrize(("face", "part"), [(3, "bell"), (4, "sting")])
def test_a_body_plan_brings_its_own_die(face, part):
    parts = {"bell": {"kind": "torso", "faces": 3}, "sting": {"kind": "arm", "faces": 1}}
    table = spar(bob={"body": "jelly"}, bodies={"jelly": {"parts": parts}})
    assert hit(table, 3, location=face).one("location-rolled", dice="1d4")["part"] == part


def test_a_miss_lands_nowhere():
    assert not swing(spar()).all("location-rolled")


def test_without_the_rule_a_hit_meets_the_suit_and_hurts_no_part():
    table = spar(trackless("fantasy.hit-location"), vest={"dr": 2})
    assert not hit(table, 10, location=None).all("part-hurt")
    assert table["bob"]["health"] == 492
