"""When the tactics flee or surrender."""

import pytest

from vambrace import GM
from vambrace.testing import Table

PRESETS = ["d20", "d20-modern", "fantasy", "brawn", "modern", "house", "saga", "stars"]
ROOM = [[3, 3, 9, 3], [9, 3, 9, 9], [9, 9, 3, 9]]
SHUT = {"walls": [*ROOM, [3, 9, 3, 3]]}
DOORED = {"walls": [*ROOM, [3, 9, 3, 6], [3, 5, 3, 3]], "doors": {"back": {"at": [3, 5, 3, 6]}}}


def turn_of_a(table):
    events = []
    while not table.fight.over and table.fight.view(GM)["turn"] == "a":
        events += [each["event"] for each in table.fight.auto().seen_by(GM)]
    return events


@pytest.mark.parametrize(("key", "event"), [("flee_at", "escaped"), ("surrender_at", "gave-up")])
@pytest.mark.parametrize(("left", "breaks"), [(6, False), (5, True)])
def test_it_breaks_at_its_share_of_hit_points(key, event, left, breaks):
    table = Table("d20", a={"hit_points": 20, "tactics": {key: "25%"}}, b={})
    table.do("set-value", target="a", name="hit_points", value=left)
    assert (event in turn_of_a(table)) == breaks


@pytest.mark.parametrize(
    ("key", "event"), [("flee_at_losses", "escaped"), ("surrender_at_losses", "gave-up")]
)
@pytest.mark.parametrize(("share", "breaks"), [(50, True), (51, False)])
def test_it_breaks_at_its_sides_losses(key, event, share, breaks):
    table = Table("d20", a={"tactics": {key: share}}, b={}, c={"side": "a"})
    table.do("surrender", "c")
    assert (event in turn_of_a(table)) == breaks


def test_with_no_such_key_it_fights_to_the_end():
    table = Table("d20", a={"hit_points": 100, "tactics": "skirmisher"}, b={})
    table.do("set-value", target="a", name="hit_points", value=1)
    assert not {"escaped", "gave-up"} & {*turn_of_a(table)}


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("field", [{"width": 12, "height": 12}, "none"])
def test_it_gets_away_in_every_preset(preset, field):
    table = Table(preset, map=field, a={"tactics": {"flee_at": 100}}, b={})
    assert "escaped" in turn_of_a(table)


def test_it_withdraws_from_a_foe_who_is_ready():
    table = Table("d20", a={"tactics": {"flee_at": 100}}, b={"weapons": ["longsword"]})
    table.until_turn_of("b")
    table.until_turn_of("a")
    events = turn_of_a(table)
    assert "escaped" in events
    assert "attack-rolled" not in events


def test_on_a_wide_plain_it_runs_until_it_is_clean_away():
    runner = {"position": [200, 200], "tactics": {"flee_at": 100}}
    field = {"width": 400, "height": 400}
    table = Table("d20", map=field, a=runner, b={"position": [201, 200], "speed": 0})
    while not table.fight.over:
        table.fight.auto()
    assert "fled" in table["a"]["conditions"]
    assert table.fight.view(GM)["round"] <= 5


@pytest.mark.parametrize(("then", "event"), [("fight", "attack-rolled"), ("surrender", "gave-up")])
def test_with_no_way_out_it_is_cornered(then, event):
    tactics = {"style": "mindless", "flee_at": 100, "when_cornered": then}
    table = Table("d20", map=SHUT, a={"tactics": tactics}, b={"position": [8, 5]})
    assert event in turn_of_a(table)


def test_it_opens_a_door_to_get_out():
    a = {"position": [3, 5], "tactics": {"flee_at": 100}}
    assert "escaped" in turn_of_a(Table("d20", map=DOORED, a=a, b={"position": [8, 5]}))
