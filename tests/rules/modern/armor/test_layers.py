import pytest
from scripted_hits import HEAD, LEFT_LEG, TORSO, critical, hit, spar, swing, trackless

from vambrace import BadInput

GUN = {"type": "ballistic", "range": 30}
TRAINED = {"training": {"simple": 1}}


def dressed(weapon=GUN, **armor):
    return spar(
        weapon=weapon, ann={"training": {"simple": 1}}, bob={"armor": list(armor)}, armor=armor
    )


@pytest.mark.parametrize(("under", "dr"), [(3, 10), (4, 11), (6, 11), (8, 12), (12, 14)])
def test_the_lighter_suit_adds_a_quarter(under, dr):
    events = hit(dressed(over={"dr": 10}, under={"dr": under}), 20)
    assert events.one("armor-struck")["dr"] == dr
    assert events.by_rule("armor-struck").get("modern.layered-armor", 0) == dr - max(10, under)


def test_both_suits_hamper():
    table = dressed(over={"penalty": -2}, under={"penalty": -3})
    assert table.do("check", "bob", skill="climb").by_rule("check-rolled") == {
        "core.armor-burden": -5
    }


def test_a_third_suit_is_refused_but_not_an_add_on():
    with pytest.raises(BadInput, match="no more than 2 suits"):
        dressed(a={}, b={}, c={})
    table = dressed(a={"dr": 1}, b={}, c={"kind": "add-on", "covers": ["torso"], "dr": 1})
    assert hit(table, 9).one("armor-struck")["dr"] == 2


@pytest.mark.parametrize(
    ("helmet", "location", "dr"), [(3, HEAD, 12), (3, TORSO, 9), (20, HEAD, 29)]
)
def test_an_add_on_adds_its_dr_where_it_is(helmet, location, dr):
    add_on = {"dr": helmet, "kind": "add-on", "covers": ["head"]}
    events = hit(dressed(suit={"dr": 8}, under={"dr": 4}, helmet=add_on), 5, location=location)
    assert events.one("armor-struck")["dr"] == dr
    assert ("modern.armor-add-ons" in events.by_rule("armor-struck")) == (location == HEAD)


HELMET = {"ac": 2, "kind": "add-on", "covers": ["head"]}


@pytest.mark.parametrize(("aim", "defense"), [("head", 12), ("torso", 10), (None, 10)])
def test_an_add_on_adds_its_ac_against_an_aim_at_it(aim, defense):
    assert swing(dressed(helmet=HELMET), aim=aim).one("attack-rolled")["defense"] == defense


@pytest.mark.parametrize(
    ("total", "location", "glances"), [(11, HEAD, True), (12, HEAD, False), (11, LEFT_LEG, False)]
)
def test_an_unaimed_hit_must_beat_the_add_on_it_lands_on(total, location, glances):
    table = spar(ann=TRAINED, bob={"armor": ["helmet"]}, armor={"helmet": HELMET})
    dice = {"attack": [total - 1], "location": [location]}
    events = table.do("attack", "ann", target="bob", dice=dice)
    assert bool(events.all("glanced", rule="modern.armor-add-ons")) == glances
    assert (table["bob"]["health"] == 500) == glances


@pytest.mark.parametrize(("without", "dr"), [((), 9), (("modern.rigid-armor",), 2)])
def test_rigid_armor_keeps_its_dr_in_melee(without, dr):
    events = hit(spar(trackless(*without), vest={"dr": 9, "make": "rigid"}), 20)
    assert events.one("armor-struck")["dr"] == dr
    assert events.by_rule("armor-struck").get("modern.rigid-armor", 0) == dr - 2


def test_a_weapon_called_partial_opens_no_gap_in_total_armor():
    table = spar(weapon={**GUN, "traits": ["partial"]}, vest={"dr": 6, "total": True})
    assert critical(table, 5).one("armor-struck")["dr"] == 6


@pytest.mark.parametrize(
    ("weapon", "dr"),
    [
        ({"ap": 6}, 1),
        ({"ap": 7}, 0),
        ({"ap": 30}, 0),
        ({"traits": ["heavy"]}, 3),
        ({"traits": ["heavy"], "ap": 2}, 1),
        ({"traits": ["ignores-armor"]}, 0),
    ],
)
def test_piercing_lowers_dr_and_its_excess_adds_nothing(weapon, dr):
    table = spar(weapon={**GUN, **weapon}, vest={"dr": 7})
    assert hit(table, 10).by_rule("armor-struck")["modern.armor-piercing"] == dr - 7
    assert table["bob"]["health"] == 490 + dr


@pytest.mark.parametrize(
    ("damage", "taken", "shaken"), [(4, 0, False), (5, 0, True), (7, 0, True), (8, 1, True)]
)
def test_natural_dr_comes_last_and_an_effect_need_only_reach_it(damage, taken, shaken):
    weapon = {**GUN, "inflicts": "shaken", "ap": 2}
    table = spar(weapon=weapon, vest={"dr": 6}, bob={"natural_dr": 3})
    events = hit(table, damage)
    assert table["bob"]["health"] == 500 - taken
    assert bool(events.all("condition-gained", rule="modern.natural-dr")) == shaken


def test_natural_dr_holds_against_a_critical():
    table = spar(vest={"dr": 6}, bob={"natural_dr": 3})
    assert critical(table, 5).by_rule("damage-adjusted") == {"modern.natural-dr": -3}
    assert table["bob"]["health"] == 493


def test_the_catalog_dresses_a_trooper():
    worn = ["light-hardsuit", "combat-helmet", "riot-shield"]
    table = spar(weapon={**GUN, "bonus": 9}, ann=TRAINED, bob={"armor": worn})
    assert hit(table, 5, location=HEAD).one("armor-struck")["dr"] == 12
