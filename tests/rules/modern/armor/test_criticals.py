import pytest
from scripted_hits import critical, hit, pools, spar

VEST = {"ac": 4, "dr": 5, "make": "rigid"}


@pytest.mark.parametrize(
    ("roll", "total", "taken"), [(17, False, 7), (18, False, 12), (19, False, 12), (18, True, 7)]
)
def test_an_unconfirmed_threat_bypasses_partial_armor(roll, total, taken):
    table = spar(weapon={"threat": 18}, vest={**VEST, "total": total})
    events = hit(table, 12, roll=roll, dice={"confirm": [1]} if roll >= 18 else {})
    assert table["bob"]["health"] == 500 - taken
    assert bool(events.all("armor-bypassed", rule="modern.threat-bypasses-armor")) == (taken == 12)


@pytest.mark.parametrize(
    ("choice", "total", "left"),
    [
        ("multiply", False, (500 - 30, 500)),
        ("multiply", True, (500 - 25, 500)),
        ("hit-points", False, (500 - 10, 500 - 10)),
        ("hit-points", True, (500 - 5, 500 - 5)),
    ],
)
def test_a_critical_multiplies_before_dr_or_goes_to_hit_points(choice, total, left):
    vest = {**VEST, "total": total}
    table = spar(ann={"abilities": {"str": 14}}, weapon={"multiplier": 3}, vest=vest)
    events = critical(table, 8, choice, times=3)
    assert pools(table["bob"]) == left
    assert events.one("prompted", actor="ann")["rule"] == "modern.critical-choice"


def test_an_unconfirmed_threat_offers_no_choice():
    assert not hit(spar(), 8, roll=20, dice={"confirm": [9]}).all("prompted")


BRUTE = {
    "abilities": {"str": 14},
    "feats": ["power-attack"],
    "training": {"simple": 5, "unarmed": 5},
}


@pytest.mark.parametrize(
    ("weapon", "options"),
    [
        ("probe", {"power-attack": 5}),
        ("probe", ["spinning-backhand"]),
        ("unarmed", ["haymaker"]),
        ("unarmed", ["all-out-haymaker"]),
        ("unarmed", ["sacrifice-strike"]),
    ],
)
def test_base_damage_is_the_dice_and_the_ability_modifier_alone(weapon, options):
    table = spar(ann={**BRUTE, "action_points": 1}, weapon={"damage": "1d6"})
    critical(table, 3, "hit-points", weapon=weapon, options=options)
    assert pools(table["bob"]) == (495, 495)


def test_a_kicks_base_damage_has_its_strength_and_not_its_technique():
    table = spar(ann={**BRUTE, "kick_technique": 4})
    critical(table, 3, "hit-points", weapon="unarmed", options=["kick"])
    assert table["bob"]["hit_points"] == 500 - (3 + 3)
