import pytest

from tests.support.stars_game import BLADE, PISTOL, east, lost, outcome, stars

PRIMITIVE = {"weapons": ["medium-primitive-weapon"]}
ARMORED = {"armor": ["combat-field-uniform"]}
POWERED = {"armor": ["assault-suit"], "abilities": {"str": 14}}
MISS = {"attack": [1]}


def focused(name, **sheet):
    return {"features": [name], **sheet}


def hit(*faces):
    return {"attack": [20], "damage": list(faces)}


def swing(table, dice, actor="a", target="b"):
    return table.do("attack", actor, target=target, dice=dice)


def test_the_alert_keep_the_better_initiative_and_are_not_surprised():
    alert = focused("alert", initiative=None, surprised=True)
    table = stars(a=alert, b={"initiative": 6}, dice={"a.initiative": [2, 7]})
    assert table.opening.one("initiative-rolled", actor="a")["total"] == 7
    assert not table.opening.all("surprised")
    assert table.turn == "a"


def test_the_second_level_of_alert_goes_first():
    table = stars(b=focused("alert-2", initiative=None), dice={"b.initiative": [1, 1]})
    assert table.turn == "b"


def stalked(a, b=()):
    """`a` is hidden, and has had `b` in its sights for a minute."""
    table = stars(a={"hidden": True, **a}, b={"hit_points": 50, **dict(b)})
    table.do("stalk", "a", target="b")
    for _ in range(10):
        table.until_turn_of("a")
    return table


def test_the_alert_cannot_be_executed():
    assert stalked(BLADE, focused("alert")).refused("execute", "a", target="b").rule == "core.alert"


def test_an_armsman_adds_stab_to_damage_and_shock():
    a = focused("armsman", skills={"stab": 2}, **BLADE)
    assert lost(swing(stars(a=a), hit(5))) == 5 + 1 + 2
    assert lost(swing(stars(a=a), MISS)) == 2 + 2


@pytest.mark.parametrize(
    ("focus", "weapon", "free"),
    [
        ("armsman", "small-advanced-weapon", True),
        ("armsman", "laser-pistol", False),
        ("gunslinger", "laser-pistol", True),
        ("gunslinger", "small-advanced-weapon", False),
        ("assassin", "laser-pistol", True),
        ("assassin", "shotgun", False),
    ],
)
def test_a_focus_draws_its_own_weapons_after_the_turn_is_spent(focus, weapon, free):
    table = stars(a=focused(focus, weapons=["stun-baton", weapon]))
    swing(table, MISS)
    table.do("drop", "a", weapon="stun-baton")
    table.do("move", "a", to=[6, 6])
    if free:
        assert table.do("draw", "a", weapon=weapon).one("weapon-handled")["weapon"] == weapon
    else:
        assert table.refused("draw", "a", weapon=weapon).code == "no-action"


@pytest.mark.parametrize(("focus", "amount"), [("armsman", 0), ("armsman-2", 5)])
def test_a_master_armsman_harms_powered_armor(focus, amount):
    assert (
        lost(swing(stars(a=focused(focus, skills={"stab": 0}, **PRIMITIVE), b=POWERED), hit(4)))
        == amount
    )


@pytest.mark.parametrize(
    ("a", "b", "amount"),
    [
        (focused("armsman-2", **BLADE), {}, 2 + 3),
        (focused("gunslinger-2", **PISTOL), east(3), 3),
        (focused("unarmed-combatant-2"), {}, 3),
    ],
)
def test_a_master_hurts_on_a_miss(a, b, amount):
    assert lost(swing(stars(a=a, b=b), {**MISS, "damage": [3]})) == amount


def test_a_close_combatant_takes_no_shock_and_shoots_at_ease():
    table = stars(a=BLADE, b=focused("close-combatant", **PISTOL))
    assert lost(swing(table, MISS)) == 0
    table.until_turn_of("b")
    assert "core.engaged-shooting" not in swing(table, MISS, "b", "a").by_rule("attack-rolled")


@pytest.mark.parametrize(
    ("focus", "amount"),
    [
        ("close-combatant", 0),
        ("close-combatant-2", 2),
        ("shocking-assault", 2),
        ("shocking-assault-2", 4),
    ],
)
def test_shock_that_ignores_armor(focus, amount):
    assert lost(swing(stars(a=focused(focus, **BLADE), b=ARMORED), MISS)) == amount


def test_a_master_close_combatant_attacks_and_withdraws():
    table = stars(a=focused("close-combatant-2", **BLADE))
    swing(table, MISS)
    assert not table.do("move", "a", to=[2, 5], gait="withdraw").all("attack-rolled")
    assert table["a"]["position"][:2] == [2, 5]


def test_savage_fray_shocks_those_that_it_did_not_attack():
    table = stars(a=focused("savage-fray", **BLADE), c={"position": [4, 5]}, d=east(3))
    swing(table, MISS)
    events = table.do("end-turn", "a")
    assert [lost(events, who) for who in "bcd"] == [0, 2, 0]


def test_after_the_first_hit_of_a_round_others_miss_a_savage():
    table = stars(b=focused("savage-fray-2"), c={})
    assert lost(swing(table, hit(1))) == 1
    table.until_turn_of("c")
    assert outcome(swing(table, {"attack": [20]}, "c")) == "miss"
    table.until_turn_of("c")
    assert lost(swing(table, hit(1), "c")) == 1


@pytest.mark.parametrize(
    ("punch", "dice", "shock"),
    [(0, "1d6", 0), (1, "1d8", 1), (2, "1d10", 2), (3, "1d12", 3), (4, "1d12+1", 4)],
)
def test_an_unarmed_combatant_by_punch(punch, dice, shock):
    a = focused("unarmed-combatant", skills={"punch": punch})
    assert swing(stars(a=a), hit(6)).one("damage-rolled")["dice"] == dice
    assert lost(swing(stars(a=a), MISS)) == shock


def test_a_gunslinger_adds_shoot_and_reloads_free_once_a_round():
    a = focused("gunslinger-2", skills={"shoot": 2}, **PISTOL)
    table = stars(a=a, b=east(3))
    assert lost(swing(table, hit(5))) == 7
    table.until_turn_of("a")
    table.do("reload", "a")
    swing(table, hit(1))
    assert table.refused("reload", "a").code == "no-action"


@pytest.mark.parametrize(("squares", "result"), [(1, "hit"), (2, "miss")])
def test_an_assassin_cannot_miss_point_blank_from_surprise(squares, result):
    table = stars(a=focused("assassin", **PISTOL), b={"surprised": True, **east(squares)})
    assert outcome(swing(table, MISS)) == result


def test_a_master_assassin_closes_in_and_executes():
    table = stalked(focused("assassin-2", **BLADE), east(3))
    table.do("move", "a", to=[7, 5])
    assert lost(table.do("execute", "a", target="b", dice={"b.physical": [20]})) == 9


@pytest.mark.parametrize(("focus", "amount", "save"), [("sniper", 8, 20), ("sniper-2", 16, 16)])
def test_a_snipers_execution(focus, amount, save):
    table = stalked(focused(focus, skills={"shoot": 0}, **PISTOL), east(3))
    events = table.do("execute", "a", target="b", dice={"shoot": [1, 4, 4], "b.physical": [20]})
    assert [each["total"] for each in events.all("check-rolled")] == [8, save]
    assert lost(events) == amount


def test_die_hard_has_two_more_hit_points_a_level():
    table = stars(a=focused("die-hard", level=2, hit_points=None), dice={"a.hit-points": [4]})
    assert table["a"]["hit_points"] == 6 + 4 + 2 * 2


@pytest.mark.parametrize(("weapon", "stable"), [("revolver", True), ("heavy-laser", False)])
def test_die_hard_is_stable_unless_the_weapon_is_heavy(weapon, stable):
    table = stars(a={"weapons": [weapon]}, b=focused("die-hard", hit_points=1, **east(3)))
    swing(table, {"attack": [20]})
    assert ("dying" not in table["b"]["conditions"]) is stable


def test_a_master_of_die_hard_stays_up_once_a_day():
    table = stars(a=BLADE, b=focused("die-hard-2", hit_points=5))
    swing(table, hit(8))
    assert table["b"]["hit_points"] == 1
    table.until_turn_of("a")
    swing(table, hit(8))
    assert table["b"]["hit_points"] == 0


@pytest.mark.parametrize(("level", "worn", "ac"), [(1, {}, 16), (3, ARMORED, 17), (1, POWERED, 18)])
def test_ironhide_is_an_armor_class_of_its_own(level, worn, ac):
    assert stars(b=focused("ironhide", level=level, **worn))["b"]["defense"] == ac


@pytest.mark.parametrize(("a", "amount"), [(PRIMITIVE, 0), (BLADE, 5)])
def test_a_master_ironhide_shrugs_off_primitive_weapons(a, amount):
    assert lost(swing(stars(a=a, b=focused("ironhide-2")), hit(4))) == amount
