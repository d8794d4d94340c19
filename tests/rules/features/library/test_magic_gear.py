import pytest

from vambrace.testing import Table

SWORD = {"damage": "1d8", "type": "slashing", "threat": 19}


def armed(*features, a=(), b=(), **profile):
    weapons = {"blade": SWORD | profile | {"features": list(features)}}
    return Table(
        "d20", weapons=weapons, a={"weapons": ["blade"], **dict(a)}, b={"hit_points": 99, **dict(b)}
    )


def swing(table, attack=15, **dice):
    return table.do("attack", "a", target="b", dice={"attack": [attack], "damage": [5], **dice})


def lost(events, who="b"):
    return sum(each["amount"] for each in events.all("damaged", target=who))


def test_an_enhancement_adds_to_both_rolls_and_not_to_a_masterwork():
    events = swing(armed({"name": "enhancement", "bonus": 2}, traits=["masterwork"]))
    assert (events.one("attack-rolled")["total"], lost(events)) == (17, 7)


@pytest.mark.parametrize(
    ("feature", "past", "amount"),
    [
        ("enhancement", "magic", 6),
        ("enhancement", "+2", 2),
        ({"name": "enhancement", "bonus": 2}, "+2", 7),
        ("adamantine", "adamantine", 5),
        ("cold-iron", "cold iron", 5),
        ("cold-iron", "silver", 1),
        ("silver", "silver", 4),
        ("holy", "good", 5),
        ("unholy", "evil", 5),
        ("axiomatic", "lawful", 5),
        ("anarchic", "chaotic", 5),
    ],
)
def test_what_gets_past_damage_reduction(feature, past, amount):
    assert lost(swing(armed(feature, b={"damage_reduction": f"4/{past}"}))) == amount


@pytest.mark.parametrize(
    ("name", "energy"),
    [
        *(("flaming", "fire"), ("frost", "cold"), ("shock", "electricity")),
        *(("flaming-burst", "fire"), ("icy-burst", "cold"), ("shocking-burst", "electricity")),
    ],
)
def test_an_energy_weapon_adds_a_die_of_its_type(name, energy):
    assert lost(swing(armed(name), **{name: [6]})) == 11
    assert lost(swing(armed(name, b={"resist": {energy: 4}}), **{name: [6]})) == 7


@pytest.mark.parametrize(
    ("name", "faces"),
    [
        *((name, [6, 10, 10]) for name in ("flaming-burst", "icy-burst", "shocking-burst")),
        ("thundering", [8, 8]),
    ],
)
def test_a_burst_adds_two_dice_to_a_triple_critical(name, faces):
    events = swing(armed(name, multiplier=3), 20, confirm=[15], damage=[1, 1, 1], **{name: faces})
    assert lost(events) == 3 + sum(faces)


@pytest.mark.parametrize(("face", "outcome"), [(17, "threat"), (16, "hit")])
def test_keen_doubles_the_threat_range(face, outcome):
    table = armed("keen", a={"feats": ["Improved Critical"]})
    assert swing(table, face).one("attack-rolled")["outcome"] == outcome


@pytest.mark.parametrize(
    ("name", "foe", "bonus"),
    [
        *(("holy", "evil", 0), ("unholy", "good", 0), ("axiomatic", "chaotic", 0)),
        *(("anarchic", "lawful", 0), ("bane-weapon", "undead", 2)),
    ],
)
def test_a_weapon_that_hates_one_kind_of_foe(name, foe, bonus):
    events = swing(armed(name, b={"types": [foe]}), **{name: [6, 6]})
    assert (events.one("attack-rolled")["total"], lost(events)) == (15 + bonus, 17 + bonus)
    assert lost(swing(armed(name, b={"types": ["animal"]}))) == 5


@pytest.mark.parametrize(("base", "totals"), [(1, [3, 3]), (6, [8, 3, 8])])
def test_speed_adds_one_blow_at_the_full_bonus(base, totals):
    table = armed("speed", a={"base_attack": base})
    events = table.do("full-attack", "a", target="b", dice={"attack": [2] * len(totals)})
    assert [each["total"] for each in events.all("attack-rolled")] == totals


def wearing(feature, **profile):
    return Table(
        "d20",
        weapons={"blade": SWORD | profile},
        armor={"mail": {"ac": 4, "features": [feature]}},
        a={"weapons": ["blade"]},
        b={"armor": ["mail"]},
    )


@pytest.mark.parametrize("name", ["armor-enhancement", "ring-of-protection"])
def test_magic_adds_to_armor_class(name):
    assert wearing({"name": name, "bonus": 2})["b"]["defense"] == 16


@pytest.mark.parametrize(
    ("feature", "kind", "amount"),
    [
        ("adamantine-armor", "slashing", 2),
        ("adamantine-armor", "fire", 5),
        ("energy-resistance", "fire", 0),
        ("energy-resistance", "slashing", 5),
    ],
)
def test_armor_that_takes_damage_off(feature, kind, amount):
    assert lost(swing(wearing(feature, type=kind))) == amount


def test_a_cloak_of_resistance():
    events = wearing("cloak-of-resistance").do("check", "b", save="will", dice={"will": [9]})
    assert events.one("check-rolled")["total"] == 10


def test_a_vicious_weapon_hurts_both():
    events = swing(armed("vicious"), damage=[5, 3], vicious=[6, 6])
    assert (lost(events), lost(events, "a")) == (17, 3)


@pytest.mark.parametrize(("immune", "total"), [([], 9), (["critical-hits"], 10)])
def test_a_wounding_weapon_takes_a_point_of_constitution(immune, total):
    table = armed("wounding", b={"immune": immune})
    swing(table)
    events = table.do("check", "b", save="fortitude", dice={"fortitude": [10]})
    assert events.one("check-rolled")["total"] == total
