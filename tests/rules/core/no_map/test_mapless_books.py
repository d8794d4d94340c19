import pytest
from scripted_hits import STURDY, trackless
from shooting import TRAINED

from vambrace.testing import Table

FOE = {"side": "foes", "hit_points": 100}


def house(ann, **others):
    bob = {**STURDY, "side": "foes", "weapons": ["knife"]}
    sheets = dict.fromkeys(others.pop("foes", ("bob",)), bob)
    return Table(trackless(), map="none", ann={**STURDY, **ann}, **sheets)


@pytest.mark.parametrize(("face", "damage"), [(14, [0, 4]), (15, [4, 9])])
def test_the_first_of_the_targets_is_at_the_centre_of_a_splash(face, damage):
    nimble = {**FOE, "level": 0, "abilities": {"dex": 20}}
    thrower = {"level": 0, "weapons": ["frag-grenade"]}
    table = Table("saga", map="none", a=thrower, b=nimble, c=nimble)
    table.do("attack", "a", targets=["c", "b"], dice={"attack": [face], "damage": [1, 2, 3, 3]})
    assert [100 - table[name]["hit_points"] for name in "bc"] == damage


@pytest.mark.parametrize(
    ("facts", "penalty"),
    [
        ({}, 0),
        ({"targets": ["cy"]}, 0),
        ({"targets": ["cy"], "flanking": True}, -8),
        ({"targets": ["cy", "di"]}, -12),
    ],
)
def test_an_evader_is_beset_by_those_whom_it_names(facts, penalty):
    table = house({"training": {"unarmed": 1}}, foes=("bob", "cy", "di"))
    assert table.refused("evade", "ann", target="bob", flanking=True).code == "bad-command"
    events = table.do("evade", "ann", target="bob", **facts)
    assert events.by_rule("check-rolled", actor="ann").get("modern.evade", 0) == penalty


def test_a_move_ends_a_bind():
    table = house({"training": {"unarmed": 3}})
    table.do("bind", "ann", target="bob", dice={"bind": [20], "bob.bind": [1]})
    bound = table["bob"]
    events = table.do("move", "ann", distance=10)
    assert any(each.get("rule") == "modern.bind" for each in events)
    assert table["bob"] != bound


def test_a_move_ends_a_grab():
    table = Table("stars", map="none", a={}, b=FOE)
    dice = {"attack": [20], "exert": [6, 6], "b.exert": [1, 1]}
    table.do("attack", "a", target="b", options=["grab"], dice=dice)
    assert "restrained" in table["b"]["conditions"]
    table.do("move", "a", distance=10)
    assert "restrained" not in table["b"]["conditions"]


@pytest.mark.parametrize(
    ("dice", "lost"),
    [({"attack": [17], "damage": [5], "miss-chance": [51]}, 5), ({"attack": [16]}, 0)],
)
def test_a_lobbed_shot_falls_on_the_targets_or_on_nobody(dice, lost):
    table = house({"weapons": ["longbow"], "training": TRAINED})
    before = table["bob"]["health"]
    events = table.do("attack", "ann", targets=["bob"], options=["indirect"], dice=dice)
    assert events.by_rule("attack-rolled")["modern.indirect-fire"] == -8
    assert before - table["bob"]["health"] == lost


@pytest.mark.parametrize(("facts", "total"), [({}, 10), ({"into_melee": True}, 2)])
def test_an_elusive_target_is_harder_to_shoot_only_in_a_stated_melee(facts, total):
    elusive = {**FOE, "feats": ["Elusive Target"]}
    table = Table("d20-modern", map="none", a={"weapons": ["longbow"]}, b=elusive, c={"side": "a"})
    events = table.do("attack", "a", target="b", dice={"attack": [10]}, **facts)
    assert events.one("attack-rolled")["total"] == total


def test_savage_fray_shocks_the_targets_of_the_end_of_its_turn():
    savage = {"weapons": ["medium-advanced-weapon"], "feats": ["savage-fray"]}
    table = Table("stars", map="none", a=savage, b=FOE, c=FOE)
    table.do("end-turn", "a", targets=["c"])
    assert [100 - table[name]["hit_points"] for name in "bc"] == [0, 2]


@pytest.mark.parametrize(("facts", "penalty"), [({}, 0), ({"distance": 5}, -4)])
def test_a_shooter_is_engaged_only_as_stated(facts, penalty):
    table = Table("stars", map="none", a={"weapons": ["revolver"]}, b=FOE)
    events = table.do("attack", "a", target="b", **facts)
    assert events.by_rule("attack-rolled").get("core.engaged-shooting", 0) == penalty


@pytest.mark.parametrize(("gait", "blows"), [(None, 1), ("withdraw", 0)])
def test_leaving_melee_gives_the_openings_a_blow(gait, blows):
    armed = {**FOE, "weapons": ["medium-advanced-weapon"]}
    table = Table("stars", map="none", a={"hit_points": 100}, b=armed, c=armed)
    events = table.do("move", "a", distance=10, gait=gait, openings=["b"])
    assert [each["actor"] for each in events.all("attack-rolled")] == ["b"] * blows
