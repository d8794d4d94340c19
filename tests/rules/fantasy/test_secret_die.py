import pytest
from scripted_hits import spar, trackless

from vambrace.testing import Table


def secretive():
    return spar(trackless(add=["fantasy.secret-die"]), ann={"player": "pat"})


def attack(table, roll, face):
    return table.do("attack", "ann", target="bob", dice={"attack": [roll], "secret-die": [face]})


@pytest.mark.parametrize(("face", "shift"), [(1, -5), (2, 0), (11, 0), (12, 5)])
def test_the_ends_of_the_d12_shift_attacks_and_skill_checks_by_five(face, shift):
    table = secretive()
    check = table.do("check", "ann", skill="spot", dice={"spot": [10], "secret-die": [face]})
    for events, kind in ((check, "check-rolled"), (attack(table, 10, face), "attack-rolled")):
        assert events.by_rule(kind).get("fantasy.secret-die", 0) == shift
        assert events.one(kind)["total"] == 10 + shift


@pytest.mark.parametrize(
    ("roll", "face", "outcome"), [(4, 12, "miss"), (5, 12, "hit"), (14, 1, "miss"), (15, 1, "hit")]
)
def test_the_player_sees_their_own_total_and_the_true_outcome(roll, face, outcome):
    table = secretive()
    attack(table, roll, face)
    seen = table.fight.steps[-1].seen_by("pat")
    (rolled,) = [event for event in seen if event["event"] == "attack-rolled"]
    assert (rolled["total"], rolled["outcome"]) == (roll, outcome)
    assert "secret" not in repr(seen)


@pytest.mark.parametrize(("who", "check"), [("ann", {"save": "will"}), ("bob", {"skill": "spot"})])
def test_saves_and_the_gms_own_creatures_have_none(who, check):
    assert not secretive().do("check", who, **check).all("secret-die-rolled")


def test_the_dc_is_withheld_since_with_the_outcome_it_would_give_the_die_away():
    table = Table({"with": ["fantasy.secret-die"]}, a={"player": "alice"}, b={})
    told = table.do("check", "a", skill="spot", dc=15, dice={"spot": [16], "secret-die": [6]})
    (seen,) = table.fight.steps[-1].seen_by("alice")
    assert told.one("check-rolled")["dc"] == 15
    assert (seen["total"], seen["outcome"], "dc" in seen) == (16, "pass", False)
