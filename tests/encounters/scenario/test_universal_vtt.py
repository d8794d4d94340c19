import json
import re

import pytest
from random_play import events_of, to_the_end

from vambrace import GM, BadInput, Encounter, Recording, Rejected, import_map, load_scenario


def line(*numbers):
    return [{"x": x, "y": y} for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def cellar(x=13, top=21.5, closed=True, **more):
    """Six squares by four, from [10, 20], parted by a wall with a door one square wide."""
    return {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 6, "y": 4}},
        "line_of_sight": [line(x, 15, x, top), line(x, top + 1, x, 5000)],
        "portals": [{"bounds": line(x, top, x, top + 1), "closed": closed}],
        **more,
    }


def scenario(file, **own):
    sheet = {"weapons": ["katana"], "health": 10}
    return {
        "map": {"file": file, **own},
        "combatants": {
            "west": {"side": "a", "position": [0, 0], "initiative": 20, **sheet},
            "east": {"side": "b", "position": [5, 3], "initiative": 1, **sheet},
        },
    }


def test_walls_are_moved_to_the_origin_and_cut_at_the_edge():
    assert import_map(cellar()) == {
        "width": 6,
        "height": 4,
        "walls": [[3, 0, 3, 1.5], [3, 2.5, 3, 4]],
        "doors": {"door-1": {"at": [3, 1.5, 3, 2.5], "open": False}},
    }


def test_what_is_wholly_outside_or_has_no_length_is_dropped():
    lines = [line(0, 0, 5, 5), line(11, 21, 11, 21), line(12, 22), [], line(8, 20, 12, 22)]
    table = import_map(cellar(x=30, line_of_sight=lines))
    assert (table["walls"], table["doors"]) == ([[0, 1, 2, 2]], {})


def test_only_the_size_is_required():
    file = {"resolution": {"map_size": {"x": 4.5, "y": 3}}, "portals": None}
    table = import_map(b"\xef\xbb\xbf" + json.dumps(file).encode())
    assert table == {"width": 5, "height": 3, "walls": [], "doors": {}}


def test_an_objects_outline_is_closed_and_loses_its_finest_detail():
    pillar = line(11, 21, 11.01, 21, 12, 21, 12, 22, 11, 21.004)
    walls = import_map(cellar(line_of_sight=[], objects_line_of_sight=[pillar]))["walls"]
    assert walls == [[1, 1, 2, 1], [2, 1, 2, 2], [2, 2, 1, 1]]


def test_the_tables_own_keys_are_laid_over_the_files():
    own = {
        "gravity": "low",
        "walls": [[1, 1, 1, 2]],
        "doors": {"door-1": {"Open": False}, "hatch": {"at": [1, 2, 1, 3]}},
        "zones": {"mud": {"area": [1, 1, 2, 2], "difficult": True}},
    }
    seen = Encounter(load_scenario(scenario(cellar(closed=False), **own)), 1).view(GM)["map"]
    assert (seen["gravity"], len(seen["walls"]), list(seen["zones"])) == ("low", 3, ["mud"])
    assert {name: (door["at"], door["open"]) for name, door in seen["doors"].items()} == {
        "door-1": ([3, 1.5, 3, 2.5], False),
        "hatch": ([1, 2, 1, 3], False),
    }


@pytest.mark.parametrize("closed", [True, False])
def test_only_an_open_portal_can_be_walked_through(closed):
    fight = Encounter(load_scenario(scenario(cellar(closed=closed))), 1)
    move = {"do": "move", "actor": "west", "to": [3, 0]}
    if closed:
        with pytest.raises(Rejected) as caught:
            fight.submit(move, by=GM)
        assert caught.value.code == "no-route"
    else:
        fight.submit(move, by=GM)
        assert fight.view(GM)["combatants"]["west"]["position"] == [3, 0]


@pytest.mark.parametrize("x", [13, 13.2, 13.5, 12.7])
@pytest.mark.parametrize("top", [21, 21.5, 21.3])
def test_a_door_off_the_grid_lines_opens_from_the_near_side_and_lets_the_tactics_by(x, top):
    written = scenario(cellar(x, top))
    # Only the one from the west can get to the door.
    written["combatants"]["east"]["speed"] = 0
    fight = to_the_end(Encounter(load_scenario(written), 1))
    opened = [each["actor"] for each in events_of(fight) if each["event"] == "door-moved"]
    assert opened == ["west"]
    assert fight.view(GM)["winner"]


def test_a_big_picture_stays_out_of_the_recording(tmp_path):
    (tmp_path / "cellar.dd2vtt").write_text(json.dumps(cellar(image="QUJD" * 5 * 2**20)))
    (tmp_path / "fight.json").write_text(json.dumps(scenario("cellar.dd2vtt")))
    loaded = load_scenario(tmp_path / "fight.json")
    assert loaded.declared["map"] == import_map(cellar())
    Recording.of(to_the_end(Encounter(loaded, 1))).save(tmp_path / "fight.replay")
    (tmp_path / "cellar.dd2vtt").unlink()
    assert Recording.load(tmp_path / "fight.replay").resume().over


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("cellar.dd2vtt", "map.file: only a scenario file can name another file"),
        (3, "map.file: expected a path"),
        ({}, "missing required field `resolution`"),
        (cellar(line_of_sight=[line(1, float("nan"))]), "line_of_sight[0][0].y"),
        (cellar(resolution={"map_size": {"x": 1001, "y": 1}}), "from 1 to 1,000 squares"),
        (cellar(portals=cellar()["portals"] * 1001), "1,001 doors, and the limit is 1,000"),
    ],
)
def test_a_bad_map_is_refused_with_the_cause(file, message):
    with pytest.raises(BadInput, match=re.escape(message)):
        load_scenario(scenario(file))


def test_an_error_names_the_map_file(tmp_path):
    (tmp_path / "cut.uvtt").write_text(json.dumps(cellar())[:50])
    (tmp_path / "fight.json").write_text(json.dumps(scenario("cut.uvtt")))
    with pytest.raises(BadInput, match=r"fight.json: map.file: .*cut.uvtt: not a Universal VTT"):
        load_scenario(tmp_path / "fight.json")


def test_a_wall_of_thousands_of_pieces_bars_the_way_but_for_its_gap():
    rough = [{"x": 13 + n % 2 / 10, "y": 20 + n / 1000} for n in range(3001)]
    fight = Encounter(load_scenario(scenario(cellar(line_of_sight=[rough], portals=[]))), 1)
    fight.submit({"do": "move", "actor": "west", "to": [3, 0]}, by=GM)
    (moved,) = [each for each in events_of(fight) if each["event"] == "moved"]
    assert max(y for _, y in moved["path"]) == 3
