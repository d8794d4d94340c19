import pytest
from scripted_hits import hit, spar, swing, trackless

TRAINED = {"training": {"simple": 1}}


@pytest.mark.parametrize(
    ("size", "aim", "penalty"),
    [
        ("medium", "torso", -4),
        ("medium", "left-arm", -5),
        ("medium", "right-leg", -5),
        ("medium", "head", -6),
        *[("medium", vital, -8) for vital in ("groin", "throat", "face", "left-hand", "left-eye")],
        ("large", "left-arm", -5),
        ("large", "head", -6),
        ("large", "throat", -7),
        ("small", "head", -7),
    ],
)
def test_minus_four_and_more_for_a_smaller_part(size, aim, penalty):
    events = swing(spar(ann=TRAINED, bob={"size": size}), aim=aim)
    assert events.by_rule("attack-rolled") == {
        "modern.weapon-training": 1,
        "modern.called-shot": penalty,
    }


def test_a_hit_lands_on_the_part_with_no_location_roll():
    events = hit(spar(ann=TRAINED), 3, aim="head")
    assert events.one("part-hurt")["part"] == "head"
    assert not events.all("location-rolled")


def test_the_attacker_loses_one_defense_until_their_next_turn():
    table = spar(ann=TRAINED)
    swing(table, aim="head")
    table.until_turn_of("bob")
    assert table["ann"]["defense"] == 9
    table.until_turn_of("ann")
    assert table["ann"]["defense"] == 10


@pytest.mark.parametrize(("rival", "first"), [(15, "ann"), (17, "bob")])
def test_the_attacker_loses_four_initiative_for_the_next_round_alone(rival, first):
    table = spar(ann={**TRAINED, "initiative": 20}, bob={"initiative": rival})
    swing(table, aim="head")
    leaders = []
    for _ in range(2):
        table.do("end-turn", table.turn)
        table.do("end-turn", table.turn)
        leaders.append(table.turn)
    assert leaders == [first, "ann"]


def test_a_part_that_the_target_lacks_is_refused():
    table = spar(bob={"body": "limbless"})
    assert "left-arm" in table.refused("attack", "ann", target="bob", aim="left-arm").reason


def test_without_the_rule_nobody_aims():
    table = spar(
        trackless(
            "modern.called-shot",
            "modern.soft-spot-shot",
            "modern.spot-weak-point",
            "modern.twist-away",
            "fantasy.*",
        )
    )
    assert table.refused("attack", "ann", target="bob", aim="head").code == "no-such-attack"
