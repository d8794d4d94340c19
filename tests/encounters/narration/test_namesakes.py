"""Two combatants of one name are told apart, and that tells nothing of a third."""

import pytest

from vambrace import GM, Narrator, Recording, Rejected
from vambrace.cli.story import tell
from vambrace.encounters.views.legend import legend_of
from vambrace.encounters.views.names import told_apart
from vambrace.replays.playback.frames import apply_changes
from vambrace.testing import Table
from vambrace.viewer.films import film_of, frames_by_command


def goblins(**third):
    far = {"name": "Goblin", "side": "them"}
    return Table(
        ann={"name": "Ann", "player": "alice"},
        g2={**far, "position": [9, 5]},
        g1={**far, "position": [9, 9], **third},
    )


def reason_for(table, viewer):
    with pytest.raises(Rejected) as caught:
        table.fight.submit({"do": "attack", "actor": "ann", "target": "g2"}, by=viewer)
    return caught.value.reason


def test_a_reason_marks_a_namesake_only_for_one_who_knows_of_both():
    assert reason_for(goblins(), "alice") == "Goblin 2 is out of Ann's reach"
    assert reason_for(goblins(hidden=True), "alice") == "Goblin is out of Ann's reach"
    assert reason_for(goblins(hidden=True), GM) == "Goblin 2 is out of Ann's reach"


def test_marks_differ_and_stay_as_others_come_and_go():
    horde = {f"{number:032x}": "Goblin" for number in range(300)}
    assert len(set(told_apart(horde | {"g1": "Goblin", "x": "Goblin 1"}).values())) == 302
    first, second, third = list(horde)[:3]
    marked = told_apart(dict.fromkeys([first, second], "Goblin"))[second]
    assert told_apart(dict.fromkeys([third, second], "Goblin"))[second] == marked


def test_a_story_and_its_summary_tell_them_apart(capsys):
    table = goblins()
    events = table.do("damage", target="g2", amount=3)
    tell("Ambush", events, table.fight.view(GM), as_json=False)
    printed = capsys.readouterr().out
    assert printed.count("Goblin 2") >= 2
    assert printed.count("Goblin 1") == 1
    assert Narrator({"g2": "Goblin"}).name("g2") == "Goblin"


def test_a_page_tells_them_apart_from_when_the_second_comes():
    table = Table(ann={}, g1={"name": "Goblin"})
    sheet = {"name": "Goblin", "side": "them", "position": [9, 9], "health": 9, "hit_points": 9}
    table.do("add-combatant", target="g2", sheet=sheet)
    table.do("damage", target="g2", amount=3)
    film = film_of(frames_by_command(Recording.of(table.fight)), legend_of([]))
    view, names = film.first, []
    for step in film.steps:
        apply_changes(view, step.changes)
        names.append(sorted(each["name"] for each in view["combatants"].values()))
    assert names == [["Goblin", "ann"], *[["Goblin 1", "Goblin 2", "ann"]] * 2]
