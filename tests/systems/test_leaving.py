"""Fleeing and surrender, as commands."""

import pytest

from vambrace import GM, Encounter, Recording, Rejected, load_scenario
from vambrace.replays.regression.check import Ending
from vambrace.testing import Table

PRESETS = ["d20", "d20-modern", "fantasy", "brawn", "modern", "house", "saga", "stars"]
SWORD = {"weapons": ["longsword"]}
YARD = {"width": 12, "height": 12}
MISS = {"b.attack": [1]}


def yard(a=(0, 5), b=(1, 5), field=YARD, preset="d20", **others):
    """`a` is up, and `b` is past being flat-footed."""
    runner = {"position": list(a), **SWORD, **others.pop("runner", {})}
    table = Table(preset, map=field, a=runner, b={"position": list(b), **SWORD}, **others)
    table.until_turn_of("b")
    table.until_turn_of("a")
    return table


def refusal(table, *args, **fields):
    with pytest.raises(Rejected) as caught:
        table.do(*args, **fields)
    return caught.value.code


def tags(events):
    return [each["event"] for each in events]


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("command", "state"), [("flee", "fled"), ("surrender", "surrendered")])
def test_the_last_of_a_side_to_leave_ends_the_fight(preset, command, state):
    table = Table(preset, a={"position": [0, 5]}, b={"position": [5, 5]})
    assert table.do(command, "a").one("fight-ended")["winner"] == "b"
    assert state in table["a"]["conditions"]
    assert not {"dead", "prone"} & {*table["a"]["conditions"]}


def test_the_step_off_the_map_provokes():
    events = yard().do("flee", "a", dice=MISS)
    assert events.one("attack-rolled")["actor"] == "b"
    assert tags(events).index("attack-rolled") < tags(events).index("escaped")


def test_a_withdrawal_off_the_map_does_not():
    events = yard().do("flee", "a", gait="withdraw")
    assert "attack-rolled" not in tags(events)
    assert events.one("escaped")["actor"] == "a"


def test_one_who_is_cut_down_has_not_fled():
    table = yard(runner={"hit_points": 1})
    events = table.do("flee", "a", dice={"b.attack": [18], "b.damage": [8]})
    assert "escaped" not in tags(events)
    assert "fled" not in table["a"]["conditions"]


def test_the_step_off_takes_five_feet():
    field = {"width": 40, "height": 40}
    assert yard((11, 20), (16, 20), field).do("flee", "a", to=[0, 20]).one("escaped")
    assert refusal(yard((12, 20), (16, 20), field), "flee", "a", to=[0, 20]) == "no-route"


@pytest.mark.parametrize(
    ("a", "walls"), [((1, 5), []), ((0, 5), [[0, 0, 0, 12]])], ids=["inland", "walled"]
)
def test_only_an_open_edge_is_a_way_out(a, walls):
    assert refusal(yard(a, (5, 5), YARD | {"walls": walls}), "flee", "a") == "no-way-out"


@pytest.mark.parametrize(
    ("x", "walls", "away"),
    [(13, [[5, 0, 5, 12]], False), (14, [[5, 0, 5, 12]], True), (61, [], False), (62, [], True)],
)
def test_clean_away_is_over_60_feet_unseen_or_300_in_sight(x, walls, away):
    table = yard((x, 5), (1, 5), {"width": 70, "height": 12, "walls": walls})
    if away:
        assert table.do("flee", "a").one("escaped")
    else:
        assert refusal(table, "flee", "a") == "no-way-out"


def test_with_no_map_the_openings_are_stated():
    table = Table("d20", map="none", a=SWORD, b=SWORD)
    table.until_turn_of("b")
    table.until_turn_of("a")
    assert refusal(table, "flee", "a", gait="step") == "no-way-out"
    events = table.do("flee", "a", openings=["b"], dice=MISS)
    assert events.one("attack-rolled")["actor"] == "b"
    assert events.one("fight-ended")["winner"] == "b"


def test_one_who_fled_is_off_the_map_until_the_gm_brings_it_back():
    table = yard(c={"side": "a", "position": [9, 9]})
    table.do("flee", "a", gait="withdraw")
    assert table.fight.view(GM)["turn"] == "b"
    assert refusal(table, "attack", "b", target="a") == "bad-target"
    assert table.do("move", "b", to=[0, 5]).one("moved")
    table.do("move", "b", to=[2, 5])
    table.do("surrender", "c")
    assert table.fight.over
    assert table.do("set-condition", target="a", condition="fled", on=False).one("fight-resumed")


def test_an_area_misses_one_who_fled():
    mage = {"side": "b", "position": [8, 5], "features": ["fireball"], "level": 5}
    table = yard(b=(9, 9), c={"side": "a", "position": [1, 5]}, mage=mage)
    table.do("flee", "a")
    table.until_turn_of("mage")
    events = table.do("activate", "mage", feature="fireball", at=[1, 5])
    assert {"a", "c"} & {each.get("target") for each in events} == {"c"}


def test_a_mount_goes_with_its_rider():
    horse = {"side": "a", "size": "large", "body": "quadruped", "position": [0, 6]}
    table = yard(b=(9, 9), horse=horse)
    table.do("mount", "a", target="horse")
    assert table.do("flee", "a").one("fight-ended")["winner"] == "b"
    assert table["horse"]["conditions"] == table["a"]["conditions"] == ["fled"]


def test_one_surrenders_on_any_turn_and_drops_its_weapon():
    table = yard(c={"side": "b", "position": [9, 9]})
    assert table.do("surrender", "b").one("weapon-dropped")["weapon"] == "longsword"
    assert not table.fight.over
    assert "attack-rolled" not in tags(table.do("move", "a", to=[0, 0]))
    assert refusal(table, "surrender", "b") == "cannot-act"


@pytest.mark.parametrize(("command", "state"), [("flee", "fled"), ("surrender", "surrendered")])
def test_it_is_undone_saved_and_left_behind(command, state, tmp_path):
    sheets = {
        "a": {"side": "a", "position": [0, 5], "player": "ann", "initiative": 30, **SWORD},
        "b": {"side": "b", "position": [5, 5], "initiative": 1},
    }
    data = {"rules": {"preset": "d20"}, "map": YARD, "combatants": sheets}
    fight = Encounter(load_scenario(data), seed=1)
    before = fight.view(GM)["combatants"]
    fight.submit({"do": command, "actor": "a"}, by="ann")
    assert str(Ending.of(fight.runner.fight)) == f"b wins; a {state}"
    Recording.of(fight).save(tmp_path / "left.vbr")
    assert Recording.load(tmp_path / "left.vbr").verify() is None
    sheets["a"] = {"veteran": True, "position": [0, 5]}
    sequel = Encounter(load_scenario(data | {"campaign": fight.campaign()}), seed=1)
    assert not sequel.over
    assert fight.over
    fight.undo(by=GM)
    assert not fight.over
    assert fight.view(GM)["combatants"] == before


def test_a_foe_out_of_sight_foils_a_player_but_is_not_given_away_by_a_refusal():
    table = yard((8, 5), (1, 5), YARD | {"walls": [[5, 0, 5, 12]]}, runner={"player": "ann"})
    step = table.fight.submit({"do": "flee", "actor": "a"}, by="ann")
    assert tags(step.seen_by("ann")) == ["escape-failed"]
    assert not table.fight.over
