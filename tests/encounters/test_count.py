import pytest

from vambrace import GM, BadInput, Encounter, load_scenario


def scenario(field=None, **goblin):
    goblins = {"side": "them", "position": [2, 2], "name": "Goblin", "count": 4, **goblin}
    combatants = {"goblin": goblins, "hero": {"side": "us", "position": [3, 2]}}
    source = {"rules": {"preset": "d20"}, "map": field or {"width": 8, "height": 8}}
    return load_scenario({**source, "combatants": combatants})


def entries(fight):
    return fight.view(GM)["combatants"]


def test_copies_are_numbered_and_stand_on_the_free_squares_beside_the_first():
    everyone = entries(Encounter(scenario(), seed=1))
    goblins = [everyone[f"goblin-{number}"] for number in (1, 2, 3, 4)]
    assert [each["name"] for each in goblins] == ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"]
    assert [each["position"] for each in goblins] == [[2, 2], [1, 2], [2, 3], [2, 1]]
    assert len(everyone) == 5


def test_large_copies_do_not_overlap():
    everyone = entries(Encounter(scenario(size="large", count=2, position=[0, 0]), seed=1))
    assert everyone["goblin-2"]["position"] == [2, 0]


def test_too_many_are_refused_at_their_place():
    with pytest.raises(BadInput, match=r"goblin\.count: there is no free square"):
        scenario(count=64)
    with pytest.raises(BadInput, match=r"goblin\.count: the limit is 2,000"):
        scenario(count=2000)


def test_reinforcements_are_numbered_on():
    fight = Encounter(scenario(), seed=1)
    sheet = {"side": "them", "position": [6, 6], "count": 2}
    command = {"do": "add-combatant", "target": "goblin", "sheet": sheet}
    step = fight.submit({**command, "dice": {"goblin-6.initiative": [20]}}, by=GM)
    joined = [each["actor"] for each in step.seen_by(GM) if each["event"] == "combatant-joined"]
    assert joined == ["goblin-5", "goblin-6"]
    assert entries(fight)["goblin-6"]["position"] == [7, 6]
    fight.undo(by=GM)
    assert len(entries(fight)) == 5
