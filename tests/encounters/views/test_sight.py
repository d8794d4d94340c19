"""A player is shown what their side can see."""

import pytest

from vambrace import GM, Encounter, Narrator, Recording, Rejected, load_scenario

# A wall down x = 5, with a gap at y = 4 and the door at y = 8.
WALLS = [[5, 0, 5, 4], [5, 5, 5, 8], [5, 9, 5, 12]]


def scene(vex=(0, 4), orc=(6, 0), door=None, walls=WALLS, weapons=("knife",), **table):
    def sheet(side, at, initiative, **more):
        return {"side": side, "position": list(at), "initiative": initiative, **more}

    source = {
        "rules": {"preset": "modern"},
        "table": table,
        "map": {
            "width": 12,
            "height": 12,
            "walls": walls,
            "doors": {"gate": {"at": [5, 8, 5, 9], **(door or {})}},
        },
        "combatants": {
            "orc": sheet("foes", orc, 90, weapons=list(weapons), hit_points=90, health=90),
            "vex": sheet("party", vex, 0, player="alice", weapons=["colt-m1911"], hit_points=90),
        },
    }
    return Encounter(load_scenario(source), 1)


def told(fight, do, by=GM, **fields):
    return fight.submit({"do": do, **fields}, by=by).seen_by("alice")


def kinds(events):
    return [each["event"] for each in events]


def refusal(fight, do, **fields):
    with pytest.raises(Rejected) as caught:
        told(fight, do, "alice", actor="vex", **fields)
    return caught.value.code


@pytest.mark.parametrize("viewer", ["alice", "a spectator"])
def test_a_foe_never_seen_is_absent(viewer):
    fight = scene()
    revision = fight.revision(viewer)
    told(fight, "move", actor="orc", to=[7, 0])
    fight.undo(by=GM)
    fight.redo(by=GM)
    assert fight.revision(viewer) == revision
    assert "orc" not in str([fight.view(viewer), fight.since(0, viewer)])


def test_the_table_can_open_sight():
    assert scene(sight="all").view("alice")["combatants"]["orc"]["position"] == [6, 0]


def test_a_move_shows_its_visible_part_and_the_foe_stays_as_last_seen():
    fight = scene()
    events = told(fight, "move", actor="orc", path=[[6, y] for y in range(1, 8)])
    assert kinds(events) == ["sighted", "moved", "lost-from-sight"]
    assert (events[1]["path"], events[1]["feet"]) == ([[6, 3], [6, 4], [6, 5]], 15)
    view = fight.view("alice")
    assert view["order"] == ["orc", "vex"]
    assert view["combatants"]["orc"]["position"] == [6, 5]
    assert view["combatants"]["orc"]["out_of_sight"]
    assert not told(fight, "set-condition", target="orc", condition="prone")
    assert fight.view("alice") == view
    stored = Recording.from_bytes(Recording.of(fight).to_bytes())
    assert stored.verify() is None
    assert stored.resume().view("alice") == view
    assert stored.resume().since(0, "alice") == fight.since(0, "alice")
    told(fight, "end-turn", actor="orc")
    assert refusal(fight, "attack", target="orc") == "no-line"


def test_a_foe_never_seen_is_refused_as_an_unknown_one_is():
    fight = scene()
    told(fight, "end-turn", actor="orc")
    assert refusal(fight, "attack", target="orc") == "unknown-combatant"
    events = told(fight, "move", "alice", actor="vex", to=[6, 0])
    assert kinds(events)[:2] == ["moved", "sighted"]
    assert fight.view(GM)["combatants"]["vex"]["position"] != [6, 0]


def test_a_blast_from_out_of_sight_tells_its_victim_and_names_nobody():
    fight = scene(vex=(4, 2), orc=(11, 2), weapons=["frag-grenade"])
    assert "orc" not in fight.view("alice")["combatants"]
    events = told(fight, "attack", actor="orc", at=[4, 4], dice={"attack": [20]})
    assert {"attack-rolled", "damaged"} <= set(kinds(events))
    assert "orc" not in str(events)
    assert Narrator({}).tell(events[0]).startswith("Someone attacks (4, 4) with frag-grenade")


def test_a_door_that_is_opened_out_of_sight_stays_as_last_seen():
    fight = scene(vex=(6, 11), orc=(4, 8), walls=[*WALLS, [5, 10, 11, 10]])
    assert not told(fight, "open-door", actor="orc", door="gate")
    assert not fight.view("alice")["map"]["doors"]["gate"]["open"]
    assert "door-seen" in kinds(told(fight, "set-position", target="vex", to=[8, 8]))
    assert fight.view("alice")["map"]["doors"]["gate"]["open"]


@pytest.mark.parametrize("is_open", [False, True])
def test_a_window_bars_steps_and_not_sight_and_attacks_only_while_shut(is_open):
    window = {"kind": "window", "open": is_open}
    fight = scene(vex=(3, 8), orc=(8, 8), door=window, walls=[[5, 0, 5, 12]])
    told(fight, "end-turn", actor="orc")
    assert "orc" in fight.view("alice")["combatants"]
    assert refusal(fight, "move", to=[6, 8]) == "no-route"
    assert is_open == any(each["do"] == "attack" for each in fight.options("vex", by="alice"))


@pytest.mark.parametrize("sight", ["side", "all"])
@pytest.mark.parametrize(
    "finding",
    [
        {"do": "reveal", "target": "gate"},
        {"do": "set-door", "door": "gate", "open": True},
        {"do": "open-door", "actor": "orc", "door": "gate"},
    ],
)
def test_a_secret_door_is_a_wall_until_it_is_found(finding, sight):
    fight = scene(vex=(3, 8), orc=(5, 8), door={"kind": "secret"}, sight=sight)
    before = fight.view("alice")["map"]
    assert (before["doors"], before["walls"]) == ({}, [[5, 0, 5, 4], [5, 5, 5, 12]])
    assert "door-found" in kinds(told(fight, **finding))
    assert "gate" in fight.view("alice")["map"]["doors"]
    fight.undo(by=GM)
    assert fight.view("alice")["map"] == before


def test_a_secret_door_that_is_opened_out_of_sight_stays_secret():
    walls = [*WALLS, [5, 10, 11, 10]]
    fight = scene(vex=(6, 11), orc=(4, 8), door={"kind": "secret"}, walls=walls)
    assert not told(fight, "open-door", actor="orc", door="gate")
    assert fight.view("alice")["map"]["doors"] == {}


def test_the_open_portals_of_an_imported_map_are_listed_until_their_kind_is_given():
    portals = [
        {"bounds": [{"x": x, "y": 0}, {"x": x, "y": 1}], "closed": x == 1} for x in (1, 2, 3)
    ]
    file = {"resolution": {"map_size": {"x": 5, "y": 5}}, "portals": portals}
    plan = {"file": file, "doors": {"door-3": {"kind": "window"}}}
    scenario = load_scenario(
        {"map": plan, "combatants": {"vex": {"side": "a", "position": [0, 0]}}}
    )
    assert [each.place for each in scenario.ignored] == ["map.doors.door-2"]


def test_a_players_attack_on_a_disguised_foe_that_came_into_sight_verifies():
    fight = scene()
    sheet = {"side": "foes", "position": [3, 4], "disguise": {"id": "monk", "name": "Monk"}}
    told(fight, "add-combatant", target="spy", sheet=sheet)
    told(fight, "set-turn", target="vex")
    assert "spy" not in str(told(fight, "attack", "alice", actor="vex", target="monk"))
    assert Recording.of(fight).verify() is None


def test_a_foe_behind_the_first_wall_stays_as_last_seen():
    fight = scene(walls=[], door={"open": True})
    assert "lost-from-sight" in kinds(told(fight, "add-wall", at=[3, 0, 3, 12]))
    assert fight.view("alice")["combatants"]["orc"]["out_of_sight"]


def unplayed(walls=WALLS, **table):
    source = {
        "rules": {"preset": "modern"},
        "table": table,
        "map": {"width": 12, "height": 12, "walls": walls},
    }
    fight = Encounter(load_scenario(source), 1)
    add(fight, "rat", "foes", [1, 0])
    return fight


def add(fight, name, side, at, **more):
    told(fight, "add-combatant", target=name, sheet={"side": side, "position": at, **more})


@pytest.mark.parametrize("handed_over", [False, True])
def test_a_player_who_joins_late_learns_nothing_of_a_foe_behind_walls(handed_over):
    def shown(with_orc):
        fight = unplayed()
        if with_orc:
            add(fight, "orc", "foes", [6, 0])
            told(fight, "set-position", target="orc", to=[7, 0])
        before = fight.view("alice")
        assert not before["combatants"]
        if handed_over:
            add(fight, "vex", "party", [0, 0])
            told(fight, "set-control", target="vex", players=["alice"])
        else:
            add(fight, "vex", "party", [0, 0], player="alice")
        view, events = fight.view("alice"), fight.since(0, "alice")["events"]
        assert set(view["combatants"]) == {"rat", "vex"}
        assert kinds(each for each in events if each.get("actor") == "rat") == ["sighted"]
        assert Recording.of(fight).verify() is None
        assert len(events) == fight.revision("alice")
        return repr([before, view, events]), Recording.of(fight).export("alice").to_bytes()

    assert shown(with_orc=True) == shown(with_orc=False)


@pytest.mark.parametrize("opened", [{"sight": "all"}, {"walls": []}])
def test_spectators_see_an_unplayed_scene_that_hides_nothing(opened):
    assert list(unplayed(**opened).view("a spectator")["combatants"]) == ["rat"]
