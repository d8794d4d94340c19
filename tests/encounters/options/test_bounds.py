"""In a crowd or at great speed `options` lists what is nearest, and the rest can still be sent."""

import pytest

from vambrace import GM, Encounter, Rejected, load_scenario

NEAREST = "vambrace.encounters.options.nearest"


def row(reach="200 ft", foes=(9, 7, 8), allies=()):
    """Ann is at x = 1, and each other is named after its x."""
    ann = {"side": "a", "position": [1, 1], "initiative": 90, "reach": reach, "weapons": ["katana"]}
    combatants = {"ann": ann | {"training": {"blades": 4}}}
    combatants |= {f"foe-{x}": {"side": "b", "position": [x, 1]} for x in foes}
    combatants |= {f"ally-{x}": {"side": "a", "position": [x, 2]} for x in allies}
    return Encounter(load_scenario({"map": {"width": 40}, "combatants": combatants}), seed=1)


def offered(fight, do, field="target"):
    return {each[field] for each in fight.options("ann", by=GM) if each["do"] == do}


@pytest.mark.parametrize("do", ["attack", "feint"])
def test_only_the_nearest_targets_are_listed(monkeypatch, do):
    fight = row(foes=(10, 8, 9))
    monkeypatch.setattr(f"{NEAREST}.MAX_TARGETS", 3)
    assert offered(fight, do) == {"foe-8", "foe-9", "foe-10"}
    monkeypatch.setattr(f"{NEAREST}.MAX_TARGETS", 2)
    assert offered(fight, do) == {"foe-8", "foe-9"}
    fight.submit({"do": do, "actor": "ann", "target": "foe-10"}, by=GM)


def test_many_allies_to_aid_leave_fewer_foes(monkeypatch):
    fight = row(foes=(8, 9), allies=(8, 9))
    monkeypatch.setattr(f"{NEAREST}.MAX_TRIES", 4)
    assert offered(fight, "aid-another") == {"foe-8", "foe-9"}
    monkeypatch.setattr(f"{NEAREST}.MAX_TRIES", 3)
    assert offered(fight, "aid-another") == {"foe-8"}
    assert offered(fight, "aid-another", "ally") == {"ally-8", "ally-9"}


def test_only_the_nearest_walks_are_listed(monkeypatch):
    monkeypatch.setattr("vambrace.encounters.options.destinations.MAX_DESTINATIONS", 8)
    fight = row()
    moves = [each for each in fight.options("ann", by=GM) if each["do"] == "move"]
    assert [each["info"]["feet"] for each in moves if "gait" not in each] == [5] * 8
    fight.submit({"do": "move", "actor": "ann", "to": [1, 6]}, by=GM)


def test_a_long_reach_charges_from_10_ft_to_twice_its_speed():
    # With 50 ft of reach, the foe at x is struck from x - 10.
    assert offered(row("50 ft", foes=(11, 12, 13, 23, 24)), "charge") == {"foe-13", "foe-23"}
    with pytest.raises(Rejected, match="10 to 60 ft"):
        row().submit({"do": "charge", "actor": "ann", "target": "foe-9"}, by=GM)
