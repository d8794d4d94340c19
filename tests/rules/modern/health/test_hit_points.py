import pytest
from scripted_hits import critical, pools, spar, trackless

from vambrace import load_scenario


@pytest.mark.parametrize(
    ("con", "faces", "total"), [(10, [1], 11), (14, [4, 1, 3], 22), (9, [], 9)]
)
def test_hit_points_are_constitution_and_1d4_a_level(con, faces, total):
    sheet = {"hit_points": None, "level": len(faces), "abilities": {"con": con}}
    table = spar(bob=sheet, dice={"bob.hit-points": faces})
    assert table["bob"]["max_hit_points"] == total
    assert table.opening.all("pool-set", rule="modern.hit-points")


def test_stated_hit_points_win():
    table = spar(bob={"hit_points": 7, "level": 9})
    assert table["bob"]["max_hit_points"] == 7
    assert not table.opening.all("amount-rolled")


@pytest.mark.parametrize(("damage", "left"), [(14, (-9, 86)), (15, (-10, 85)), (16, (-10, 84))])
def test_lost_hit_points_cost_as_much_health_and_nothing_flows_back(damage, left):
    table = spar(bob={"health": 5, "hit_points": 100})
    events = critical(table, damage, "hit-points")
    assert pools(table["bob"]) == left
    assert events.one("damaged", pool="health")["rule"] == "modern.wound-shock"


def test_without_wound_shock_health_is_spared():
    table = spar(trackless("modern.wound-shock"))
    critical(table, 5, "hit-points")
    assert pools(table["bob"]) == (500, 495)


@pytest.mark.parametrize(
    ("feats", "gained"),
    [
        ([], 0),
        (["toughness"], 3),
        (["toughness"] * 2, 6),
        (["improved-toughness"], 3),
        (["robust"], 3),
    ],
)
def test_feats_that_add_hit_points_add_health(feats, gained):
    sheet = {"health": None, "hit_points": None, "level": 3, "feats": feats}
    table = spar(bob=sheet, dice={"bob.hit-points": [1, 1, 1]})
    assert pools(table["bob"]) == (8 + 9 + gained, 13)
    assert bool(table.opening.all("pool-set", pool="health", rule="modern.hit-points")) == bool(
        feats
    )


def test_stated_health_has_its_feats_in_it():
    sheet = {"side": "a", "position": [1, 1], "health": 12, "feats": ["toughness"]}
    assert spar(bob=sheet)["bob"]["max_health"] == 12
    (ignored,) = load_scenario({"combatants": {"bob": sheet}}).ignored
    assert "toughness" in ignored.cause


def test_with_no_health_they_add_hit_points():
    sheet = {"health": None, "hit_points": None, "no_constitution": True, "feats": ["toughness"]}
    assert spar(bob=sheet, dice={"bob.hit-points": [2]})["bob"]["hit_points"] == 10 + 2 + 3
