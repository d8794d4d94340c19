import pytest

from vambrace import GM, Encounter, load_scenario


@pytest.fixture
def fight():
    mage = {"side": "a", "initiative": 20, "level": 5, "weapons": ["shortbow"]}
    combatants = {
        "mage": {**mage, "features": ["fireball"]},
        "orc": {"side": "b", "initiative": 10, "hit_points": 50},
    }
    scenario = {"map": "none", "rules": {"preset": "d20"}, "combatants": combatants}
    return Encounter(load_scenario(scenario), 1)


def offered(fight, **fields):
    return [each for each in fight.options("mage", by=GM) if fields.items() <= each.items()]


def test_a_view_has_no_map_and_no_positions(fight):
    view = fight.view(GM)
    assert view["map"] is None
    assert [each["position"] for each in view["combatants"].values()] == [None, None]


def test_moves_are_offered_by_distance_for_each_cost(fight):
    moves = {
        (each.get("gait"), each["distance"]): each["info"]["cost"]
        for each in offered(fight, do="move")
    }
    assert moves[None, 30] == {"move": 1}
    assert moves[None, 60] == {"move": 1, "standard": 1}
    assert moves["step", 5] == {}
    assert moves["run", 120] == {"move": 1, "standard": 1}


def test_an_option_says_what_may_be_stated_of_it(fight):
    shot, blow = (offered(fight, do="attack", weapon=each)[0] for each in ("shortbow", "unarmed"))
    assert shot["info"]["states"] == ["distance", "cover", "concealment", "into_melee", "openings"]
    assert blow["info"]["states"] == ["distance", "cover", "concealment", "flanking", "openings"]
    assert "states" not in offered(fight, do="end-turn")[0]["info"]


def test_an_area_is_offered_with_whom_it_catches(fight):
    (fireball,) = offered(fight, do="activate", target="orc")
    assert "targets" in fireball["info"]["states"]
    fight.submit(fireball, by=GM)
    assert fight.view(GM)["combatants"]["orc"]["hit_points"] < 50
