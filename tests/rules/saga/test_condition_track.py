import pytest
from scripted_hits import STURDY, check_modifiers, hit, house, rest, spar, swing, wound

THRESHOLD_15 = {"saves": {"fortitude": 8}, "abilities": {"con": 14}}


def down_the_track(steps, who="bob", **sheet):
    """One blow, against a threshold of 15."""
    table = spar(house(), **{who: {**STURDY, **THRESHOLD_15, **sheet}})
    wound(table, 15 * steps + 1, who=who)
    assert table[who]["track"] == steps
    return table


@pytest.mark.parametrize(
    ("damage", "steps"), [(14, 0), (15, 1), (16, 1), (30, 1), (31, 2), (45, 2), (46, 3), (400, 15)]
)
def test_one_step_at_the_threshold_and_one_for_each_multiple_exceeded(damage, steps):
    table = spar(house(), bob=THRESHOLD_15)
    wound(table, damage)
    assert table["bob"]["track"] == steps


def test_the_event_names_both_rules():
    events = wound(spar(house(), bob=THRESHOLD_15), 46)
    assert events.by_rule("track-moved") == {
        "saga.condition-track": 1,
        "saga.threshold-multiples": 2,
    }


def test_without_multiples_any_hit_is_one_step():
    table = spar(house("saga.threshold-multiples"), bob=THRESHOLD_15)
    wound(table, 100)
    assert table["bob"]["track"] == 1


@pytest.mark.parametrize(
    ("size", "threshold"),
    [("small", 15), ("large", 20), ("huge", 25), ("gargantuan", 35), ("colossal", 65)],
)
def test_size_raises_the_threshold(size, threshold):
    assert spar(house(), bob={**THRESHOLD_15, "size": size})["bob"]["threshold"] == threshold


@pytest.mark.parametrize(("damage", "steps"), [(20, 0), (21, 1), (22, 1)])
def test_the_threshold_looks_at_damage_after_dr(damage, steps):
    table = spar(house(), bob=THRESHOLD_15, vest={"dr": 6, "make": "rigid"})
    hit(table, damage)
    assert table["bob"]["track"] == steps


@pytest.mark.parametrize(
    ("steps", "penalty"), list(enumerate([-1] * 3 + [-2] * 3 + [-5] * 3 + [-10] * 5, start=1))
)
def test_each_step_has_its_tiers_penalty(steps, penalty):
    table = down_the_track(steps, "ann")
    assert swing(table).by_rule("attack-rolled") == {"saga.condition-track": penalty}
    assert check_modifiers(table, "ann", skill="spot") == {"saga.condition-track": penalty}
    assert check_modifiers(table, "ann", save="will") == {"saga.condition-track": penalty}
    ann = table["ann"]
    assert (ann["defense"], ann["threshold"]) == (10 + penalty, 15 + penalty)
    assert (ann["speed"], ann["conditions"]) == (15 if steps >= 13 else 30, [])


def test_the_last_step_is_unconsciousness():
    table = down_the_track(15)
    assert "unconscious" in table["bob"]["conditions"]
    assert table.fight.over


def test_the_penalty_leaves_base_values_alone():
    table = down_the_track(7, "ann", training={"simple": 6})
    modifiers = swing(table).by_rule("attack-rolled")
    assert modifiers == {"modern.weapon-training": 6, "saga.condition-track": -5}


@pytest.mark.parametrize(("damage", "steps"), [(13, 1), (14, 2), (28, 2), (29, 3)])
def test_the_next_hit_meets_the_lowered_threshold(damage, steps):
    table = down_the_track(1)
    wound(table, damage)
    assert table["bob"]["track"] == steps


def test_the_threshold_never_falls_below_one():
    table = spar(house())
    wound(table, 51)
    assert (table["bob"]["track"], table["bob"]["threshold"]) == (10, 1)


def test_recover_is_a_full_round_for_one_step():
    table = down_the_track(4, "ann")
    table.do("recover", "ann")
    assert table["ann"]["track"] == 3
    assert table.refused("attack", "ann", target="bob").code == "no-action"


def test_there_is_nothing_to_recover_at_the_top():
    assert spar(house()).refused("recover", "ann").code == "no-change"


def test_a_short_rest_clears_the_track():
    table = down_the_track(15)
    rest(table, "599 s")
    assert table["bob"]["track"] == 15
    rest(table, "1 s")
    assert (table["bob"]["track"], table["bob"]["conditions"]) == (0, ["prone"])
