import pytest
from scripted_hits import house, rest, wound

from vambrace.testing import Table

HOUSE = house("fantasy.*")


@pytest.fixture(params=["saga", "house"])
def book(request):
    return request.param


def duel(book, pool=200, *, threshold=15, x=8, armor=None, **bob):
    """Bob has `pool` of what stun damage comes off."""
    rules = {"saga": {"preset": "saga"}, "house": HOUSE}[book]
    sheet = {"hit_points": pool, "health": pool, "position": [x, 5], **bob}
    blaster = {"damage": "1d100", "range": 30, "traits": ["stun-setting"]}

    def table(start):
        tuned = {**rules.get("set", {}), "core.damage-threshold.start": start}
        return Table(
            {**rules, "set": tuned},
            map={"width": 20, "height": 10},
            weapons={"zapper": blaster},
            armor=armor or {},
            ann={"weapons": ["zapper"], "base_attack": 5, "training": {"simple": 5}},
            bob={**sheet, "armor": list(armor or {})},
        )

    return table(threshold + 100 - table(100)["bob"]["threshold"])


def stun(table, damage):
    dice = {"attack": [19], "damage": [damage]}
    return table.do("attack", "ann", target="bob", options=["stun"], dice=dice)


def left(table):
    return table["bob"].get("health", table["bob"]["hit_points"])


def is_stunned(table):
    return "stunned" in table["bob"].get("conditions", ())


def endure(table, book, face):
    check = {"saga": "endurance", "house": "fortitude"}[book]
    return table.do("end-turn", "ann", dice={f"bob.{check}": [face]})


@pytest.mark.parametrize(("damage", "steps"), [(13, 1), (14, 2), (15, 2), (28, 2), (29, 3)])
def test_the_first_step_lowers_the_threshold_that_the_whole_roll_meets(book, damage, steps):
    table = duel(book)
    events = stun(table, damage)
    assert table["bob"]["track"] == steps
    assert events.all("track-moved")[0]["rule"] == "saga.stun-attack"
    kinds = [event["event"] for event in events]
    assert kinds.index("track-moved") < kinds.index("damage-rolled")


@pytest.mark.parametrize(("damage", "lost", "tracked"), [(1, 0, 1), (10, 5, 5), (11, 5, 6)])
def test_half_is_lost_and_the_rest_is_tracked(book, damage, lost, tracked):
    table = duel(book)
    events = stun(table, damage)
    assert (left(table), table["bob"]["stun"]) == (200 - lost, tracked)
    assert events.one("stun-tracked")["rule"] == "saga.stun-tracker"


def test_dr_comes_off_first():
    table = duel("house", armor={"vest": {"dr": 4}})
    stun(table, 17)
    assert (table["bob"]["track"], left(table), table["bob"]["stun"]) == (1, 194, 7)


def test_only_at_point_blank_range(book):
    assert stun(duel(book, x=11), 2).all("stun-tracked")
    refusal = duel(book, x=12).refused("attack", "ann", target="bob", options=["stun"])
    assert refusal.rule == "saga.stun-attack"


def test_a_miss_does_nothing(book):
    table = duel(book)
    table.do("attack", "ann", target="bob", options=["stun"], dice={"attack": [1]})
    assert table["bob"]["track"] == 0


def test_the_immune_suffer_nothing(book):
    table = duel(book, conditions=["immune-to-stun"])
    stun(table, 50)
    assert (table["bob"]["track"], left(table), table["bob"].get("stun")) == (0, 200, None)


@pytest.mark.parametrize(("pool", "stunned"), [(11, False), (10, True), (9, True)])
def test_the_tracker_stuns_when_it_meets_what_is_left(book, pool, stunned):
    table = duel(book, pool)
    stun(table, 10)
    assert is_stunned(table) == stunned


def test_a_later_wound_stuns_too_but_not_with_an_empty_tracker(book):
    table = duel(book, 11)
    stun(table, 10)
    wound(table, 1)
    assert is_stunned(table)
    table = duel(book, 11)
    wound(table, 11)
    assert not is_stunned(table)


def test_a_failed_check_loses_the_turn(book):
    table = duel(book, 8)
    stun(table, 10)
    check = endure(table, book, 12).one("check-rolled")
    assert (check["dc"], check["total"], check["rule"]) == (12, 11, "saga.stun-tracker")
    assert (is_stunned(table), table.turn) == (True, "ann")


def test_a_passed_check_costs_the_standard_action(book):
    table = duel(book, 8, x=6)
    stun(table, 10)
    endure(table, book, 13)
    assert (is_stunned(table), table.turn) == (False, "bob")
    assert table.refused("attack", "bob", target="ann").code == "no-action"
    assert table.do("move", "bob", to=[6, 6]).all("moved")


def test_healing_does_not_stun_again_but_a_wound_does(book):
    table = duel(book, 8)
    stun(table, 10)
    endure(table, book, 13)
    table.do("heal", target="bob", amount=1)
    assert (is_stunned(table), table["bob"]["stun"]) == (False, 5)
    wound(table, 1)
    assert is_stunned(table)


@pytest.mark.parametrize("damage", [1, 10])
def test_rest_that_heals_empties_the_tracker(book, damage):
    table = duel(book, 8)
    stun(table, damage)
    rest(table, {"saga": "479 min", "house": "9 min"}[book])
    assert table["bob"]["stun"]
    rest(table, "1 min")
    assert (table["bob"].get("stun"), is_stunned(table)) == (None, False)


@pytest.mark.parametrize(
    ("rules", "weapon", "stuns"),
    [
        ("house", "barrett", False),
        ("house", "unarmed", False),
        ("house", "pulse-pistol", True),
        ("house", "shock-baton", True),
        ("saga", "lightsaber", False),
        ("saga", "hold-out-blaster", False),
        ("saga", "blaster-pistol", True),
        ("saga", "blaster-rifle", True),
        ("saga", "force-pike", True),
    ],
)
def test_only_a_weapon_with_a_stun_setting_stuns(rules, weapon, stuns):
    table = Table(rules, ann={"weapons": [weapon]}, bob={})
    if stuns:
        events = table.do("attack", "ann", target="bob", options=["stun"], dice={"attack": [19]})
        assert events.all("stun-tracked")
    else:
        refusal = table.refused("attack", "ann", target="bob", options=["stun"])
        assert (refusal.code, refusal.rule) == ("wrong-weapon", "saga.stun-attack")


@pytest.mark.parametrize(("rules", "part"), [("house", "head"), ("saga", "left-leg")])
def test_stun_damage_maims_no_part(rules, part):
    table = Table(
        rules,
        weapons={"zapper": {"damage": "1d1000", "range": 30, "bonus": 20, "traits": ["stun"]}},
        ann={"weapons": ["zapper"], "base_attack": 5, "training": {"simple": 5}},
        bob={"health": 200, "hit_points": 200, "abilities": {"con": 20}},
    )
    before = table["bob"]["limbs"][part]
    table.do("attack", "ann", target="bob", aim=part, dice={"attack": [19], "damage": [100]})
    assert table["bob"]["stun"]
    assert table["bob"]["limbs"][part] == before


def test_a_vehicle_cannot_be_stunned():
    table = duel("house", body="vehicle")
    stun(table, 50)
    assert (table["bob"]["track"], left(table), table["bob"].get("stun")) == (0, 200, None)
