import pytest
from base_game import MACE, PISTOL, attack, base, bonuses

PIKES = {"pike": {"damage": "1d8", "reach": "5 ft"}}


def openings(events):
    return [
        each["reason"] for each in events.all("opportunity-taken", rule="core.opportunity-attacks")
    ]


@pytest.mark.parametrize(
    ("foe", "threatens"),
    [
        (MACE, True),
        ({**MACE, "position": [6, 6]}, True),
        ({**MACE, "position": [7, 5]}, False),
        ({"weapons": ["pike"], "position": [7, 5]}, True),
        (PISTOL, False),
        ({}, False),
        ({"feats": ["combat-martial-arts"]}, True),
        ({**MACE, "side": "a"}, False),
        ({**MACE, "conditions": ["flat-footed"]}, False),
        ({**MACE, "conditions": ["dazed"]}, False),
    ],
)
def test_leaving_a_threatened_square_provokes(foe, threatens):
    events = base(b=foe, weapons=PIKES).do("move", "a", to=[4, 5])
    assert openings(events) == ["moving"] * threatens


def test_entering_a_threatened_square_or_passing_behind_a_wall_is_safe():
    assert not openings(base(b={**MACE, "position": [8, 5]}).do("move", "a", to=[7, 5]))
    assert not openings(base(b=MACE, map={"walls": [[6, 0, 6, 30]]}).do("move", "a", to=[5, 9]))


@pytest.mark.parametrize(
    ("sheet", "reasons"),
    [
        (PISTOL, ["shooting"] * 2),
        ({}, ["unarmed"]),
        ({"feats": ["combat-martial-arts"]}, []),
        (MACE, []),
    ],
)
def test_a_shot_provokes_everyone_and_a_punch_its_armed_target(sheet, reasons):
    table = base(a=sheet, b=MACE, c={**MACE, "position": [4, 5]})
    assert openings(table.do("attack", "a", target="b")) == reasons


def test_there_is_one_opportunity_a_round():
    table = base(a={"hit_points": 99}, b=MACE)
    circle = {"path": [[5, 6], [6, 6], [5, 6], [5, 5]], "dice": {"b.attack": [1]}}
    assert openings(table.do("move", "a", **circle)) == ["moving"]
    assert openings(attack(table)) == []
    table.until_turn_of("a")
    assert openings(table.do("move", "a", **circle)) == ["moving"]


@pytest.mark.parametrize(("damage", "attackers"), [(2, ["b", "a"]), (4, ["b"])])
def test_the_blow_lands_first_and_a_lethal_one_stops_the_shot(damage, attackers):
    table = base(a={**PISTOL, "hit_points": 3}, b=MACE)
    events = table.do("attack", "a", target="b", dice={"b.attack": [15], "b.damage": [damage]})
    assert [each["actor"] for each in events.all("attack-rolled")] == attackers


def test_nobody_strikes_at_a_mover_who_is_down_already():
    table = base(a={"hit_points": 3}, b=MACE, c={**MACE, "position": [6, 6]})
    events = table.do("move", "a", to=[2, 5], dice={"b.attack": [15], "b.damage": [4]})
    assert openings(events) == ["moving"]
    assert events.one("interrupted")["action"] == "move"
    assert (table["a"]["position"], table.turn) == ([5, 5], "b")


@pytest.mark.parametrize("choice", [True, False])
def test_a_player_is_asked(choice):
    events = base(b={**MACE, "player": "bob"}).do("move", "a", to=[4, 5], answers=[choice])
    assert events.one("prompted")["kind"] == "opportunity"
    assert openings(events) == ["moving"] * choice


def test_an_act_can_be_made_safe():
    table = base(a=PISTOL, b=MACE, settings={"core.opportunity-attacks": {"safe": ["shooting"]}})
    assert not openings(attack(table))


@pytest.mark.parametrize(
    ("at", "ally", "bonus"),
    [
        ([5, 5], {}, 2),
        ([5, 4], {"position": [7, 6]}, 2),
        ([5, 5], {"position": [7, 6]}, 0),
        ([5, 5], {"position": [8, 5]}, 0),
        ([5, 5], {"position": [8, 5], "weapons": ["pike"]}, 2),
        ([5, 5], PISTOL, 0),
        ([5, 5], {"side": "c"}, 0),
        ([5, 5], {"hidden": True}, 0),
        ([5, 5], {"conditions": ["dazed"]}, 0),
    ],
)
def test_an_ally_who_threatens_from_the_far_side_flanks(at, ally, bonus):
    table = base(a={**MACE, "position": at}, c={**MACE, "side": "a", **ally}, weapons=PIKES)
    assert bonuses(table).get("core.flanking", 0) == bonus


@pytest.mark.parametrize(("y", "bonus"), [(4, 0), (5, 2), (6, 2)])
@pytest.mark.parametrize("attacks", [True, False])
def test_any_square_of_a_large_creature_counts_for_its_flanking(attacks, y, bonus):
    large, medium = {"size": "large", "position": [4, 4]}, {"position": [7, y]}
    a, c = (large, medium) if attacks else (medium, large)
    table = base(a={**MACE, **a}, c={**MACE, "side": "a", **c})
    assert bonuses(table).get("core.flanking", 0) == bonus


def test_a_large_creature_is_flanked_from_any_square_of_its_far_side():
    table = base(a=MACE, b={"size": "large"}, c={**MACE, "side": "a", "position": [8, 6]})
    assert bonuses(table) == {"core.flanking": 2}
