from vambrace import GM, Recording
from vambrace.testing import Table


def room(**plan):
    return Table("d20", map=plan, hero={"position": [1, 1]}, foe={"position": [20, 20]})


def test_a_door_is_cut_into_a_wall_and_leaves_a_gap():
    table = room(walls=[[2, 0, 2, 30]])
    table.do("add-door", door="gate", at=[2, 1, 2, 2])
    assert table.refused("move", "hero", to=[2, 1])
    assert table.refused("add-door", door="Gate", at=[2, 3, 2, 4]).code == "id-taken"
    table.do("remove-door", door="gate")
    table.do("move", "hero", to=[2, 1])
    assert sorted(table.fight.view(GM)["map"]["walls"]) == [[2, 0, 2, 1], [2, 2, 2, 30]]


def test_a_solid_zone_moves_whoever_stood_there():
    table = room()
    table.do("add-zone", zone="rock", terrain={"area": [0, 0, 1, 5], "solid": True})
    assert table["hero"]["position"] == [2, 1]
    assert table.refused("add-zone", zone="far", terrain={"area": [0, 0, 40, 1]}).code == "bad-map"
    table.do("remove-zone", zone="rock")
    table.do("move", "hero", to=[1, 1])


def test_those_left_off_a_new_map_take_the_nearest_free_square():
    table = room()
    table.do("set-map", map={"width": 5, "height": 5}, positions={"hero": [4, 4]})
    assert (table["hero"]["position"], table["foe"]["position"]) == ([4, 4], [3, 4])
    assert table.refused("set-map", map={"width": 1, "height": 1}).code == "off-map"


def test_universal_vtt_data_is_taken_without_its_picture_and_never_from_a_path():
    table = room()
    line = [{"x": 3, "y": 0}, {"x": 3, "y": 9}]
    data = {"resolution": {"map_size": {"x": 9, "y": 9}}, "line_of_sight": [line]}
    table.do("set-map", map=data | {"image": "A" * 5_000_000})
    assert table.fight.view(GM)["map"]["walls"] == [[3, 0, 3, 9]]
    assert "AAAA" not in str(Recording.of(table.fight).steps[-1].command)
    assert "never a path" in str(table.refused("set-map", map={"file": "cave.dd2vtt"}))


def test_two_in_one_square_can_fight_and_part():
    table = room()
    table.do("set-position", target="foe", to=[1, 1])
    assert table.do("attack", "hero", target="foe", dice={"attack": [1]}).one("attack-rolled")
    table.do("move", "hero", to=[2, 1])
    assert (table["hero"]["position"], table["foe"]["position"]) == ([2, 1], [1, 1])
