"""The base game of Stars Without Number, short of its vehicles."""

import pytest
from base_game import attack, bonuses, zone
from stars_game import BLADE, PISTOL, PLAYER, east, lost, outcome, stars

WIDE = {"width": 120, "height": 12}
RIFLE = {"weapons": ["combat-rifle"]}


def check(table, **fields):
    return table.do("check", "a", **fields).one("check-rolled")


@pytest.mark.parametrize(
    ("score", "modifier"), [(3, -2), (4, -1), (7, -1), (8, 0), (13, 0), (14, 1), (17, 1), (18, 2)]
)
def test_modifiers(score, modifier):
    table = stars(a={"abilities": {"str": score}})
    assert check(table, skill="strength", dice={"strength": [3, 4]})["total"] == 7 + modifier


@pytest.mark.parametrize(("skills", "total"), [({}, 7), ({"heal": 0}, 8), ({"heal": 2}, 10)])
def test_a_skill_is_2d6_with_the_better_ability(skills, total):
    table = stars(a={"skills": skills, "abilities": {"dex": 14, "int": 3}})
    assert check(table, skill="heal", dice={"heal": [3, 4]})["total"] == total


def test_initiative_is_a_d8_and_players_win_ties():
    rolls = {"a.initiative": [7], "b.initiative": [8]}
    quick = {"initiative": None, "abilities": {"dex": 14}}
    table = stars(a=quick, b={**PLAYER, "initiative": None}, dice=rolls)
    assert table.opening.one("initiative-rolled", actor="a")["dice"] == "1d8"
    assert table.turn == "b"


@pytest.mark.parametrize(
    ("sheet", "face", "result"),
    [
        ({"level": 3, "abilities": {"con": 14}}, 12, "pass"),
        ({"level": 3, "abilities": {"con": 14}}, 11, "fail"),
        ({"saving_throw": 14, "abilities": {"con": 18}}, 13, "fail"),
        ({"saving_throw": 14}, 14, "pass"),
        ({"level": 20}, 1, "fail"),
        ({"saving_throw": 25}, 20, "pass"),
    ],
)
def test_saves(sheet, face, result):
    assert check(stars(a=sheet), save="physical", dice={"physical": [face]})["outcome"] == result


def test_an_unknown_save_is_refused():
    assert stars().refused("check", "a", save="luck").rule == "core.target-saves"


def test_each_level_gives_at_least_one_hit_point():
    sheet = {"hit_points": None, "level": 2, "abilities": {"con": 3}}
    table = stars("stars.first-level-hit-points", a=sheet, dice={"a.hit-points": [1, 5]})
    assert table["a"]["hit_points"] == 1 + 3


@pytest.mark.parametrize(
    ("sheet", "bonus"),
    [
        ({"level": 5}, 2 - 2),
        ({"level": 5, "skills": {"stab": 0}}, 2),
        ({"level": 5, "skills": {"stab": 1}, "warrior": "full"}, 6),
        ({"level": 5, "base_attack": 4}, 4),
        ({"level": 5, "base_attack": 4, **PLAYER}, 2),
        ({"skills": {"stab": 0}, "abilities": {"dex": 18}}, 2),
    ],
)
def test_attack_bonus(sheet, bonus):
    assert sum(bonuses(stars(a={**BLADE, **sheet})).values()) == bonus


def test_natural_rolls_mean_nothing():
    assert outcome(attack(stars(a={"base_attack": 9}), 1)) == "hit"
    assert outcome(attack(stars(b={"armor": ["storm-armor"]}), 20)) == "miss"


def test_damage_adds_the_ability_and_a_punch_its_skill():
    assert lost(attack(stars(a={**PISTOL, "abilities": {"dex": 14}}, b=east(3)), 20, [4])) == 5
    assert lost(attack(stars(a={"skills": {"punch": 2}}), 20, [1])) == 3


@pytest.mark.parametrize(("armor", "shock"), [("armored-undersuit", 3), ("security-armor", 0)])
def test_shock_reaches_its_ac_and_no_higher(armor, shock):
    assert lost(attack(stars(a={**BLADE, "abilities": {"str": 14}}, b={"armor": [armor]}))) == shock


def test_a_hit_never_deals_less_than_shock():
    maul = {"maul": {"damage": "1d6", "shock": 4, "shock_ac": 15}}
    assert lost(attack(stars(a={"weapons": ["maul"]}, weapons=maul), 20, [1])) == 4


def test_total_defense_adds_two_stops_shock_and_costs_the_main_action():
    table = stars(a=BLADE)
    table.do("guard", "b")
    events = attack(table)
    assert (events.one("attack-rolled")["defense"], lost(events)) == (12, 0)
    assert table.refused("guard", "b").code == "no-action"
    table.until_turn_of("b")
    assert table.refused("attack", "b", target="a").code == "no-action"
    table.until_turn_of("a")
    assert lost(attack(table)) == 2


def test_a_snap_attack_is_for_one_who_has_not_yet_acted():
    table = stars()
    events = table.do("snap-attack", "b", target="a", dice={"attack": [1]})
    assert events.by_rule("attack-rolled")["core.snap-attack"] == -4
    table.until_turn_of("b")
    assert table.refused("attack", "b", target="a").code == "no-action"
    assert table.refused("snap-attack", "a", target="b").code == "no-action"


@pytest.mark.parametrize(
    ("cover", "prone", "penalty"),
    [("half", False, -2), ("nine-tenths", False, -4), ("none", True, -2), ("half", True, -2)],
)
def test_cover_and_lying_prone(cover, prone, penalty):
    target = {**east(4), "conditions": ["prone"] * prone}
    table = stars(a=PISTOL, b=target, map=zone(9, 5, 9, 5, cover=cover))
    assert bonuses(table)["core.cover-penalties"] == penalty


def test_prone_in_melee():
    assert bonuses(stars(b={"conditions": ["prone"]}))["core.cover-penalties"] == 2
    assert bonuses(stars(a={"conditions": ["prone"]}))["core.prone"] == -4


@pytest.mark.parametrize(("squares", "penalty"), [(20, None), (21, -2), (66, -2)])
def test_long_range(squares, penalty):
    assert bonuses(stars(a=PISTOL, b=east(squares), map=WIDE)).get("core.two-ranges") == penalty


def test_nothing_carries_past_its_long_range():
    table = stars(a=PISTOL, b=east(67), map=WIDE)
    assert table.refused("attack", "a", target="b").rule == "core.two-ranges"


def test_a_burst():
    table = stars(a=RIFLE, b=east(3))
    events = attack(table, 10, [5], options=["burst"])
    assert lost(events) == 7
    assert table["a"]["weapons"]["combat-rifle"]["loaded"] == 27
    assert (
        stars(a=PISTOL).refused("attack", "a", target="b", options=["burst"]).code == "bad-option"
    )


def test_shooting_in_melee():
    assert bonuses(stars(a=PISTOL))["core.engaged-shooting"] == -4
    assert stars(a=RIFLE).refused("attack", "a", target="b").rule == "core.engaged-shooting"


@pytest.mark.parametrize(
    ("move", "attacks"),
    [({"to": [2, 5]}, 1), ({"to": [6, 4]}, 0), ({"to": [2, 5], "gait": "withdraw"}, 0)],
)
def test_only_leaving_melee_gives_a_free_attack(move, attacks):
    assert len(stars().do("move", "a", **move).all("attack-rolled")) == attacks


def force(table, option, own, theirs):
    return attack(table, 20, options=[option], dice={"exert": own, "b.exert": theirs})


def test_forcing_movement():
    table = stars()
    assert lost(force(table, "force-back", [4, 4], [4, 3])) == 0
    assert table["b"]["position"] == [8, 5]
    assert force(stars(), "force-down", [4, 4], [4, 3]).all("condition-gained", condition="prone")
    assert not force(stars(), "force-down", [4, 4], [4, 4]).all("condition-gained")


def stalked(sheet, squares, wait="1 min"):
    table = stars(a={**sheet, "hidden": True}, b=east(squares), map=WIDE)
    table.do("stalk", "a", target="b")
    table.do("pass-time", duration=wait)
    table.until_turn_of("a")
    return table


@pytest.mark.parametrize(("face", "left"), [(17, 11), (16, 0)])
def test_an_execution_deals_the_maximum_and_the_victim_saves_less_the_skill(face, left):
    table = stalked({**BLADE, "skills": {"stab": 2}}, 1)
    table.do("execute", "a", target="b", dice={"b.physical": [face]})
    assert table["b"]["hit_points"] == left


@pytest.mark.parametrize(("squares", "dc"), [(1, 6), (2, 8), (20, 8), (21, 10)])
def test_an_execution_by_shot_takes_a_check(squares, dc):
    events = stalked(PISTOL, squares).do("execute", "a", target="b", dice={"shoot": [1, 1]})
    assert (events.one("check-rolled")["dc"], lost(events)) == (dc, 0)


def test_an_execution_needs_a_minute_and_an_unaware_target():
    assert stalked(BLADE, 1, "48 s").refused("execute", "a", target="b").code == "not-set-up"
    assert stalked(BLADE, 1, "54 s").do("execute", "a", target="b").all("execution-attack")
    assert stars().refused("stalk", "a", target="b").code == "aware"


def felled(kind=None, **medic):
    table = stars(a=medic, c={})
    table.do("damage", target="b", amount=25, type=kind)
    return table


def has(table, condition):
    return condition in table["b"]["conditions"]


def test_the_mortally_wounded_die_in_six_rounds_or_of_any_damage():
    table = felled()
    table.do("pass-time", duration="5 rounds")
    assert table["b"]["hit_points"] == 0
    assert has(table, "dying")
    table.do("pass-time", duration="1 round")
    assert has(table, "dead")
    table = felled()
    table.do("damage", target="b", amount=1)
    assert has(table, "dead")


@pytest.mark.parametrize(("items", "dc"), [([], 12), (["medkit"], 10), (["lazarus-patch"], 8)])
def test_stabilizing_gets_harder_each_round(items, dc):
    table = felled(items=items)
    table.do("pass-time", duration="2 rounds")
    events = table.do("stabilize", "a", target="b", dice={"heal": [1, 1]})
    assert events.one("check-rolled")["dc"] == dc
    assert has(table, "dying")


@pytest.mark.parametrize(
    ("command", "fields", "survives"),
    [
        ("heal", {"target": "b", "amount": 3}, True),
        ("pass-time", {"duration": "7 days", "rest": {"bed": True}}, True),
        ("pass-time", {"duration": "6 days", "rest": {"bed": True}}, False),
    ],
)
def test_the_stabilized_wake_frail(command, fields, survives):
    table = felled(skills={"heal": 0})
    table.do("stabilize", "a", target="b", dice={"heal": [5, 5]})
    table.do("pass-time", duration="599 s")
    assert has(table, "unconscious")
    table.do("pass-time", duration="1 s")
    assert table["b"]["hit_points"] == 1
    table.do(command, **fields)
    table.do("damage", target="b", amount=1)
    assert has(table, "dead") != survives


def test_a_nonlethal_defeat_ends_after_ten_minutes():
    table = felled("nonlethal")
    table.do("pass-time", duration="10 min")
    assert (table["b"]["hit_points"], table["b"]["conditions"]) == (1, ["prone"])


def test_a_night_heals_the_level():
    table = stars(b={"level": 3})
    table.do("damage", target="b", amount=10)
    table.do("pass-time", duration="8 h", rest=True)
    assert table["b"]["hit_points"] == 13


@pytest.mark.parametrize(
    ("readied", "stowed", "gravity", "feet"),
    [
        *[(n, 0, "normal", feet) for n, feet in [(5, 100), (6, 70), (7, 70), (8, 50), (9, 50)]],
        *[(0, n, "normal", feet) for n, feet in [(10, 100), (11, 70), (14, 70), (15, 50), (19, 5)]],
        (10, 20, "low", 200),
        (0, 6, "high", 35),
    ],
)
def test_encumbrance(readied, stowed, gravity, feet):
    sheet = {"speed": 100, "weapons": ["revolver"] * readied, "stowed": stowed}
    moved = stars(a=sheet, b=east(5), map={"gravity": gravity}).do("move", "a", to=[4, 5])
    assert moved.one("moved").get("speed", 100) == feet


@pytest.mark.parametrize(("weapon", "damage"), [("revolver", 0), ("laser-pistol", 4)])
def test_powered_armor(weapon, damage):
    table = stars(a={"weapons": [weapon]}, b={**east(3), "armor": ["assault-suit"]})
    assert lost(attack(table, 20, [4])) == damage


@pytest.mark.parametrize(("faces", "climbed"), [([4, 4], True), ([4, 3], False)])
def test_climbing_is_an_exert_check(faces, climbed):
    table = stars(a={"skills": {"exert": 0}}, b=east(5), map=zone(4, 5, 4, 5, elevation="3 m"))
    table.do("move", "a", to=[4, 5], gait="climb", dice={"exert": faces})
    assert (table["a"]["position"] == [4, 5]) == climbed


def test_a_stun_baton_fells_without_a_mortal_wound():
    table = stars(a={"weapons": ["stun-baton"]}, b={"hit_points": 5})
    table.do("attack", "a", target="b", dice={"attack": [15], "damage": [8]})
    table.do("pass-time", duration="10 min")
    assert (table["b"]["hit_points"], table["b"]["conditions"]) == (1, ["prone"])
