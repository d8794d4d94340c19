import pytest
from base_game import MACE, attack, base, zone

from vambrace import GM

AWAY = {"position": [20, 20]}
LARGE = {"size": "large"}


def walked(table, **where):
    return sum(each["feet"] for each in table.do("move", "a", **where).all("moved"))


def walled(gap=1, **door):
    """A wall along x = 7, with a gap or a door from y = 5."""
    doors = {"door": {"at": [7, 5, 7, 5 + gap], **door}} if door else {}
    return {"walls": [[7, 0, 7, 5], [7, 5 + gap, 7, 30]], "doors": doors}


@pytest.mark.parametrize(("squares", "standard"), [(6, 1), (7, 0), (12, 0)])
def test_each_speed_of_distance_takes_an_action(squares, standard):
    table = base()
    assert walked(table, to=[5, 5 + squares]) == squares * 5
    assert table.fight.view(GM)["actions"]["standard"] == standard


@pytest.mark.parametrize(
    ("where", "code"),
    [
        ({"to": [5, 18]}, "no-route"),
        ({"to": [5, 5]}, "no-route"),
        ({"to": [6, 5]}, "occupied"),
        ({"to": [-1, 5]}, "off-map"),
        ({"path": [[5, 30], [5, 6]]}, "off-map"),
        ({"path": [[6, 5], [7, 5]]}, "no-route"),
        ({"to": [5, 6], "path": [[5, 6]]}, "bad-command"),
        ({}, "bad-command"),
        ({"to": [5, 6], "gait": "fly"}, "cannot-move"),
        ({"to": [5, 6], "gait": "teleport"}, "unknown-gait"),
        ({"to": [5, 6], "elevation": 10}, "not-weightless"),
    ],
)
def test_an_impossible_move_is_refused(where, code):
    assert base().refused("move", "a", **where).code == code


def test_a_move_can_be_made_in_parts_until_another_action_ends_it():
    table = base(a=MACE)
    assert [walked(table, to=to) for to in ([5, 7], [5, 6])] == [10, 5]
    attack(table)
    assert table.refused("move", "a", to=[5, 7]).code == "no-action"


def test_what_is_left_of_a_move_shrinks_with_the_speed():
    table = base()
    walked(table, to=[5, 6])
    table.do("set-condition", target="a", condition="prone")
    assert table.refused("move", "a", to=[5, 9]).code == "no-route"
    assert walked(table, to=[5, 8]) == 10


def test_a_path_goes_by_its_waypoints():
    events = base().do("move", "a", path=[[5, 7], [3, 7]])
    assert events.one("moved")["path"] == [[5, 6], [5, 7], [4, 7], [3, 7]]


def test_diagonals_keep_their_count_through_waypoints_and_split_moves_for_a_turn():
    assert walked(base(), path=[[4, 6], [4, 8], [3, 9]]) == 25
    table = base()
    assert [walked(table, to=to) for to in ([4, 6], [3, 7], [2, 8])] == [5, 10, 5]
    table.until_turn_of("a")
    assert walked(table, to=[1, 9]) == 5


def test_diagonals_keep_their_count_across_another_action():
    table = base(a={**MACE, "position": [4, 4]})
    assert walked(table, to=[5, 5]) == 5
    table.do("drop", "a", weapon="heavy-mace")
    assert walked(table, to=[4, 6]) == 10


@pytest.mark.parametrize(
    ("other", "feet"), [({"side": "a"}, 10), ({"conditions": ["unconscious"]}, 10), ({}, 15)]
)
def test_allies_and_the_helpless_are_passed_and_foes_gone_around(other, feet):
    assert walked(base(b=other), to=[7, 5]) == feet


def test_a_wall_is_gone_around_with_no_corner_cut():
    table = base(a={"position": [6, 4]}, b=AWAY, map=walled())
    assert table.do("move", "a", to=[7, 4]).one("moved")["path"] == [[6, 5], [7, 5], [7, 4]]


def test_a_solid_zone_cannot_be_entered():
    table = base(map=zone(5, 6, 5, 6, solid=True))
    assert table.refused("move", "a", to=[5, 6]).code == "no-route"
    assert walked(table, to=[5, 7]) == 20


def test_a_door_bars_the_way_while_it_is_shut():
    table = base(a={"position": [6, 5]}, b=AWAY, map=walled(open=False))
    assert table.refused("move", "a", to=[7, 5]).code == "no-route"
    table.do("open-door", "a", door="door")
    assert walked(table, to=[7, 5]) == 5
    assert table.refused("close-door", "a", door="door").code == "no-action"
    table.until_turn_of("a")
    table.do("close-door", "a", door="door")
    assert table.refused("move", "a", to=[6, 5]).code == "no-route"


@pytest.mark.parametrize(
    ("x", "door", "code"),
    [
        (5, {"open": False}, "out-of-reach"),
        (6, {"locked": True}, "locked"),
        (6, {"open": True}, "no-change"),
    ],
)
def test_a_door_that_cannot_be_opened(x, door, code):
    table = base(a={"position": [x, 5]}, b=AWAY, map=walled(**door))
    assert table.refused("open-door", "a", door="door").code == code


@pytest.mark.parametrize("hidden", [False, True])
def test_a_door_does_not_shut_through_a_creature(hidden):
    table = base(a={"position": [6, 7]}, b={**LARGE, "hidden": hidden}, map=walled(2, open=True))
    if hidden:
        assert table.do("close-door", "a", door="door").one("revealed")["actor"] == "b"
    else:
        assert table.refused("close-door", "a", door="door").code == "occupied"
    assert table.fight.view(GM)["map"]["doors"]["door"]["open"]


@pytest.mark.parametrize(("path", "feet"), [([[5, 6]], 10), ([[4, 6]], 15), ([[4, 6], [3, 5]], 20)])
def test_difficult_ground_costs_double_to_enter(path, feet):
    assert walked(base(map=zone(0, 6, 29, 9, difficult=True)), path=path) == feet


def test_a_low_ledge_is_a_step_and_a_high_one_a_barrier():
    table = base(map=zone(0, 6, 29, 9, elevation=5))
    assert (walked(table, to=[5, 6]), table["a"]["elevation"]) == (10, 5)
    assert (walked(table, to=[5, 5]), table["a"]["elevation"]) == (5, 0)
    assert (
        base(map=zone(0, 6, 29, 9, elevation=10)).refused("move", "a", to=[5, 6]).code == "no-route"
    )


def test_no_route_leads_off_a_ledge_but_a_chosen_step_does_and_ends_the_move():
    table = base(map=zone(0, 0, 29, 5, elevation=20))
    assert table.refused("move", "a", to=[5, 8]).code == "no-route"
    events = table.do("move", "a", path=[[5, 6], [5, 8]], dice={"fall": [2, 3], "reflex": [2]})
    assert events.one("fell")["feet"] == 20
    assert [table["a"][key] for key in ("position", "elevation", "hit_points")] == [[5, 6], 0, 15]


def test_a_large_creature_needs_room_for_all_its_squares():
    narrow, wide = (base(a=LARGE, b=AWAY, map=walled(gap)) for gap in (1, 2))
    assert narrow.refused("move", "a", to=[8, 5]).code == "no-route"
    assert walked(wide, to=[8, 5]) == 15
    table = base(a={**LARGE, "position": [27, 5]}, b={"position": [28, 8]})
    assert table.refused("move", "a", to=[29, 5]).code == "off-map"
    assert table.refused("move", "a", to=[27, 7]).code == "occupied"


def test_bumping_into_a_hidden_foe_stops_the_move_and_reveals_it():
    table = base(b={"position": [5, 8], "hidden": True})
    events = table.do("move", "a", to=[5, 10])
    assert [each["event"] for each in events] == ["moved", "revealed", "interrupted"]
    assert (table["a"]["position"], table["b"]["hidden"]) == ([5, 7], False)


def test_a_mover_stopped_in_an_allys_square_goes_back_to_the_last_free_one():
    table = base(b={"position": [5, 8], "hidden": True}, c={"position": [5, 7], "side": "a"})
    events = table.do("move", "a", to=[5, 8])
    assert table["a"]["position"] == events.all("moved")[-1]["path"][-1] == [5, 6]
