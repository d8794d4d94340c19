import pytest
from d20_game import duel

from vambrace import GM, BadInput
from vambrace.testing import Table

NATURAL = "core.natural-attacks"
WEAPONS = {
    "fang": {"damage": "1d8", "natural": True},
    "talon": {"damage": "1d4", "natural": True, "secondary": True, "traits": ["on-arm"]},
    "tail": {"damage": "1d6", "natural": True, "secondary": True, "strength_percent": 150},
    "sword": {"damage": "1d8"},
    "dirk": {"damage": "1d4", "traits": ["light"]},
}
BOTH = {"right-arm": "sword", "left-arm": "dirk"}


def beast(*weapons, preset="d20", b=None, others=None, **sheet):
    sheet = {"weapons": list(weapons), "base_attack": 6, "abilities": {"str": 18}, **sheet}
    return duel(preset, weapons=WEAPONS, a=sheet, b=b, **(others or {}))


def blows(table, count, **fields):
    """Each blow's weapon, attack bonus and damage bonus."""
    dice = {"attack": [15] * count, "damage": [1] * count}
    done = table.do("full-attack", "a", target="b", dice=dice, **fields)
    pairs = zip(done.all("attack-rolled"), done.all("damage-rolled"), strict=True)
    return [(hit["weapon"], hit["total"] - 15, harm["total"] - 1) for hit, harm in pairs]


def test_iterative_attacks_come_in_one_command():
    assert blows(beast("sword", base_attack=11), 3) == [("sword", n, 4) for n in (15, 10, 5)]


def test_two_weapons_with_the_feat():
    table = beast("sword", "dirk", holding=BOTH, feats=["two-weapon-fighting"])
    assert blows(table, 3) == [("sword", 8, 4), ("sword", 3, 4), ("dirk", 8, 2)]


def test_two_weapons_without_the_feat_are_declared():
    assert len(blows(beast("sword", "dirk", holding=BOTH), 2)) == 2
    table = beast("sword", "dirk", holding=BOTH)
    assert [each[1] for each in blows(table, 3, options=["two-weapons"])] == [6, 1, 2]


def test_power_attack_goes_with_every_blow_and_one_weapon_with_the_first():
    table = beast("sword", "dirk", holding=BOTH, feats=["two-weapon-fighting", "power-attack"])
    options = {"power-attack": 2, "one-weapon": True}
    assert blows(table, 2, options=options) == [("sword", 8, 6), ("sword", 3, 6)]


@pytest.mark.parametrize("preset", ["d20", "d20-modern"])
@pytest.mark.parametrize(("feats", "bonus"), [([], 5), (["Multiattack"], 8)])
def test_secondary_weapons_take_a_penalty_and_half_strength(preset, feats, bonus):
    table = beast("talon", "fang", "talon", preset=preset, feats=feats)
    assert blows(table, 3) == [("fang", 10, 4), ("talon", bonus, 2), ("talon-2", bonus, 2)]


def test_a_sole_natural_weapon_strikes_once_with_half_as_much_strength_again():
    assert blows(beast("fang"), 1) == [("fang", 10, 6)]


def test_a_stated_share_of_strength_stands():
    assert blows(beast("fang", "tail"), 2)[1] == ("tail", 5, 6)


def test_natural_weapons_beside_a_held_one_are_secondary_and_the_arm_is_busy():
    assert blows(beast("sword", "fang", "talon", "talon"), 4) == [
        ("sword", 10, 4),
        ("sword", 5, 4),
        ("fang", 5, 2),
        ("talon-2", 5, 2),
    ]


def test_a_sheet_states_which_weapons_go_together():
    routines = [["talon", "talon"], ["fang", "tail"]]
    sheet = ("fang", "talon", "talon", "tail")
    assert [b[0] for b in blows(beast(*sheet, routines=routines), 2)] == ["talon", "talon-2"]
    chosen = blows(beast(*sheet, routines=routines), 2, weapon="tail")
    assert [b[0] for b in chosen] == ["fang", "tail"]
    with pytest.raises(BadInput, match="names fang more often"):
        beast("fang", routines=[["fang", "fang"]])


def test_each_natural_weapon_may_be_an_attack_of_its_own_but_only_once():
    table = beast("fang", "talon")
    table.do("attack", "a", target="b", weapon="fang", dice={"attack": [1]})
    assert table.refused("attack", "a", target="b", weapon="fang").code == "no-action"
    second = table.do("attack", "a", target="b", weapon="talon", dice={"attack": [1]})
    assert second.by_rule("attack-rolled")[NATURAL] == -5
    assert table.refused("full-attack", "a", target="b").code == "no-action"


def test_it_takes_a_full_round():
    table = beast("fang", "talon")
    x, y = table["a"]["position"]
    table.do("move", "a", to=[x, y + 1])
    assert table.refused("full-attack", "a", target="b").code == "no-action"


def crowded():
    c = {"side": "them", "position": [0, 1], "hit_points": 99}
    b = {"side": "them", "position": [1, 0], "hit_points": 1}
    return beast("fang", "talon", "talon", position=[0, 0], b=b, others={"c": c})


def test_it_stops_when_the_target_drops_and_the_rest_can_go_to_another():
    table = crowded()
    assert len(blows(table, 1)) == 1
    rest = table.do("full-attack", "a", target="c", dice={"attack": [1, 1]})
    assert [each["weapon"] for each in rest.all("attack-rolled")] == ["talon", "talon-2"]


def test_it_goes_on_to_the_next_target_that_it_names():
    done = crowded().do("full-attack", "a", target="b", then=["c"], dice={"attack": [15, 1, 1]})
    assert [each["target"] for each in done.all("attack-rolled")] == ["b", "c", "c"]


@pytest.mark.parametrize("preset", ["d20", "d20-modern", "house", "modern", "saga", "fantasy"])
def test_it_is_offered_and_the_tactics_use_it(preset):
    table = beast("fang", "talon", "talon", preset=preset, b={"abilities": {"con": 99}})
    offered = [each for each in table.fight.options("a", by=GM) if each["do"] == "full-attack"]
    assert [each["target"] for each in offered] == ["b"]
    steps = [table.fight.auto() for _ in range(4) if not table.fight.over]
    events = [event for step in steps for event in step.seen_by(GM)]
    used = [e["weapon"] for e in events if e["event"] == "attack-rolled" and e["actor"] == "a"]
    # One who is trained by its base attack may do better with its fists, and bite as well.
    assert len(used) >= 3
    assert "fang" in used[:3]


def test_saga_declares_every_extra_attack():
    done = beast("sword", preset="saga").do("full-attack", "a", target="b", dice={"attack": [1, 1]})
    assert [each["total"] - 1 for each in done.all("attack-rolled")] == [5, 5]


def test_stars_makes_several_attacks_with_the_main_action():
    table = Table("stars", weapons=WEAPONS, a={"weapons": ["fang"], "attacks": 3}, b={})
    done = table.do("full-attack", "a", target="b", dice={"attack": [1, 1, 1]})
    first, _, last = done.all("attack-rolled")
    assert first["total"] == last["total"]
    assert "core.several-attacks" in [each["rule"] for each in last["modifiers"]]
    assert table.refused("attack", "a", target="b").code == "no-action"
    x, y = table["a"]["position"]
    table.do("move", "a", to=[x, y + 1])
