import pytest
from base_game import attack, bonuses, zone
from stars_game import PISTOL, PLAYER, east, lost, outcome, stars

from vambrace.testing import Table


@pytest.mark.parametrize(
    ("sheet", "hit_points"),
    [({}, 6), ({"warrior": "partial"}, 8), ({"warrior": "full", "abilities": {"con": 14}}, 9)],
)
def test_the_first_level_gives_the_maximum(sheet, hit_points):
    assert stars(a={"hit_points": None, **sheet})["a"]["hit_points"] == hit_points


def test_later_levels_are_rolled():
    table = stars(a={"hit_points": None, "level": 2}, dice={"a.hit-points": [2]})
    assert table["a"]["hit_points"] == 8


def grab(table, own=(6, 6), theirs=(1, 1)):
    return attack(table, 20, options=["grab"], dice={"exert": list(own), "b.exert": list(theirs)})


def is_held(table):
    return "restrained" in table["b"]["conditions"]


@pytest.mark.parametrize(
    ("a", "b", "own", "won"),
    [
        ({}, PLAYER, (4, 4), True),
        ({}, PLAYER, (4, 3), False),
        (PLAYER, {}, (4, 3), True),
        (PLAYER, {}, (3, 3), False),
        (PLAYER, PLAYER, (4, 3), False),
    ],
)
def test_a_grab_deals_damage_and_restrains_only_if_the_contest_is_won(a, b, own, won):
    table = stars(a=a, b=b)
    events = grab(table, own, (4, 3))
    assert is_held(table) == bool(events.all("damage-rolled")) == won


def test_a_grab_needs_an_unarmed_hit():
    assert not attack(stars(), 11, options=["grab"]).all("check-rolled")
    assert stars(a=PISTOL).refused("attack", "a", target="b", options=["grab"]).code == "bad-option"


@pytest.mark.parametrize(("face", "held"), [(14, True), (15, False)])
def test_breaking_free_is_a_main_action_and_an_evasion_save(face, held):
    table = stars()
    grab(table)
    table.until_turn_of("b")
    assert table.refused("move", "b", to=[7, 5]).code == "cannot-move"
    table.do("break-free", "b", dice={"evasion": [face]})
    assert is_held(table) == held
    assert table.refused("attack", "b", target="a").code == "no-action"


def test_the_holder_deals_damage_with_no_roll_from_the_next_round():
    table = stars()
    grab(table)
    assert table.refused("throttle", "a").code == "no-action"
    table.until_turn_of("a")
    events = table.do("throttle", "a", dice={"damage": [2]})
    assert (lost(events), events.all("attack-rolled")) == (2, [])


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("release", {"actor": "a"}),
        ("move", {"actor": "a", "to": [4, 5]}),
        ("damage", {"target": "a", "amount": 20}),
        ("set-condition", {"target": "b", "condition": "restrained", "on": False}),
    ],
)
def test_the_hold_ends(command, fields):
    table = stars(c={})
    grab(table)
    table.do(command, **fields)
    assert not is_held(table)
    table.until_turn_of("b")
    assert table.refused("break-free", "b").code == "no-hold"


def test_a_d20_game_can_borrow_the_grab():
    rules = {"preset": "d20-modern", "with": ["stars.grab", "stars.restrained"]}
    table = Table(rules, a={}, b={})
    grab(table)
    table.until_turn_of("b")
    table.do("break-free", "b", dice={"reflex": [15]})
    assert not is_held(table)


def behind(cover, **shooter):
    sheet = {**PISTOL, "skills": {"shoot": 0}, **shooter}
    return stars(a=sheet, b=east(4), map=zone(9, 5, 9, 5, cover=cover))


def test_a_called_shot_adds_its_penalty_to_cover():
    assert bonuses(behind("half"), aim="head") == {
        "stars.called-shot": -4,
        "core.cover-penalties": -2,
    }


@pytest.mark.parametrize(("face", "left"), [(17, 12), (16, 0)])
def test_the_gm_may_make_a_called_shot_an_execution(face, left):
    table = behind("none", skills={"shoot": 2})
    attack(table, 12, aim="head")
    table.do("answer", choice=True, dice={"b.physical": [face]})
    assert table["b"]["hit_points"] == left
    assert ("dying" in table["b"]["conditions"]) == (left == 0)


def test_by_default_it_is_an_ordinary_hit():
    table = behind("none")
    attack(table, 14, aim="head")
    assert table.fight.pending.question.default is False
    events = table.do("answer", choice=False, dice={"a.damage": [3]})
    assert (lost(events), events.all("check-rolled")) == (3, [])


@pytest.mark.parametrize(("faces", "result"), [([20, 9], "miss"), ([10, 11], "hit")])
def test_disadvantage_takes_the_lower_die_in_place_of_the_penalty(faces, result):
    events = attack(
        behind("nine-tenths", **PLAYER), options=["disadvantage"], dice={"attack": faces}
    )
    assert outcome(events) == result


def test_disadvantage_replaces_only_one_penalty():
    fields = {"aim": "head", "options": ["disadvantage"], "dice": {"attack": [9, 9]}}
    assert attack(behind("nine-tenths", **PLAYER), **fields).one("attack-rolled")["total"] == 5


@pytest.mark.parametrize(
    ("cover", "sheet"), [("nine-tenths", {}), ("half", {**PLAYER, "skills": {}})]
)
def test_disadvantage_is_for_players_with_a_penalty_of_four(cover, sheet):
    refusal = behind(cover, **sheet).refused("attack", "a", target="b", options=["disadvantage"])
    assert refusal.rule == "stars.disadvantage"


def test_an_execution_with_a_nonlethal_weapon_only_knocks_out():
    table = stars(a={"weapons": ["stun-baton"]})
    attack(table, 20, aim="head")
    table.do("answer", choice=True, dice={"b.physical": [1]})
    assert table["b"]["hit_points"] == 0
    assert "unconscious" in table["b"]["conditions"]
    assert not {"dying", "frail"} & set(table["b"]["conditions"])


def test_a_laser_pistol_is_one_better_to_hit():
    assert bonuses(stars(a={"weapons": ["laser-pistol"]}, b=east(3)))["core.attack-roll"] == 1


BIKE = {"body": "vehicle", "side": "a", "position": [6, 6]}


def test_the_restrained_cannot_get_aboard():
    table = stars(bike=BIKE)
    grab(table)
    table.until_turn_of("b")
    assert table.refused("embark", "b", target="bike").rule == "core.passengers"


def test_a_hold_ends_when_the_holder_is_driven_off():
    table = stars(bike=BIKE)
    grab(table)
    table.do("embark", "a", target="bike")
    table.until_turn_of("bike")
    assert is_held(table)
    table.do("move", "bike", to=[6, 10], gait="withdraw")
    assert not is_held(table)
