"""Zones of cover and concealment that lie between an attacker at [5, 5] and its target."""

import pytest
from base_game import MACE, PISTOL, attack, base, defenses, zone


def cover(area, at, a=PISTOL, **fields):
    table = base(a=a, b={"position": at, **fields}, map=zone(*area, cover="half"))
    return defenses(table).get("core.cover", 0)


@pytest.mark.parametrize(
    ("area", "at", "bonus"),
    [
        pytest.param((9, 5, 9, 5), [10, 5], 4, id="just behind it"),
        pytest.param((9, 7, 9, 9), [10, 8], 4, id="behind it at a slant"),
        pytest.param((11, 5, 11, 5), [10, 5], 0, id="in front of it"),
        pytest.param((9, 6, 9, 6), [10, 5], 0, id="beside the line"),
        pytest.param((9, 10, 9, 10), [10, 10], 0, id="the line touches its corner"),
        pytest.param((19, 5, 19, 5), [25, 5], 4, id="30 ft behind it"),
        pytest.param((18, 5, 18, 5), [25, 5], 0, id="35 ft behind it"),
        pytest.param((8, 5, 8, 5), [11, 5], 4, id="both as near to it"),
        pytest.param((7, 5, 7, 5), [10, 5], 0, id="the shooter is nearer"),
        pytest.param((6, 5, 8, 5), [10, 5], 0, id="the shooter's own, and thick"),
        pytest.param((5, 5, 9, 5), [10, 5], 0, id="the shooter is in it"),
    ],
)
def test_a_zone_covers_one_who_is_close_behind_it(area, at, bonus):
    assert cover(area, at) == bonus


@pytest.mark.parametrize(("area", "bonus"), [((9, 4, 9, 7), 4), ((9, 5, 9, 5), 0)])
def test_all_of_a_large_creature_must_be_behind_it(area, bonus):
    assert cover(area, [10, 5], size="large") == bonus


def test_a_blow_across_a_low_wall_meets_its_cover():
    assert cover((6, 5, 6, 5), [7, 5], a=MACE | {"reach": 10}) == 4


def test_one_who_stands_above_a_low_wall_has_no_cover_from_it():
    zones = {
        "wall": {"area": [9, 5, 9, 5], "cover": "half"},
        "deck": {"area": [10, 5, 10, 5], "elevation": 5},
    }
    assert "core.cover" not in defenses(
        base(a=PISTOL, b={"position": [10, 5]}, map={"zones": zones})
    )


@pytest.mark.parametrize(("x", "bonus"), [(11, 2), (9, 0)])
def test_a_low_wall_shelters_from_a_blast_however_near_to_it(x, bonus):
    table = base(
        a={"weapons": ["frag-grenade"], "position": [8, 5]},
        b={"position": [13, 5]},
        map=zone(x, 0, x, 9, cover="half"),
    )
    events = table.do("attack", "a", at=[10, 5], dice={"scatter": [2]})
    assert (
        events.by_rule("check-rolled", actor="b", check="reflex").get("core.cover-saves", 0)
        == bonus
    )


@pytest.mark.parametrize(
    ("area", "concealed"),
    [((7, 5, 7, 5), True), ((5, 5, 6, 5), True), ((5, 5, 5, 5), False), ((7, 6, 7, 6), False)],
)
def test_smoke_between_conceals_and_that_on_the_shooters_own_square_does_not(area, concealed):
    table = base(a=PISTOL, b={"position": [10, 5]}, map=zone(*area, concealment="half"))
    assert bool(attack(table, 19).all("concealment-rolled")) == concealed
