import json

import pytest

from vambrace import GM, Encounter, Recording, Rejected, load_scenario
from vambrace.testing import Table


def duel(rules="d20", **hero):
    sheet = {"hit_points": 30, "weapons": ["dagger"], "player": "ann", "position": [1, 1]} | hero
    foe = {"hit_points": 50, "player": "bob", "position": [2, 1]}
    return Table(rules, hero=sheet, foe=foe)


def edit(table, **sheet):
    return table.do("edit-combatant", target="hero", sheet=sheet)


def test_an_edit_keeps_wounds_conditions_timers_and_the_turn():
    table = duel(abilities={"str": 10, "dex": 14})
    table.do("damage", target="hero", amount=7)
    table.do("set-condition", target="hero", condition="shaken", duration="2 rounds")
    defense = table["hero"]["defense"]
    edit(table, name="Sir Hero", hit_points=40, abilities={"str": 18})
    hero = table["hero"]
    assert (hero["name"], hero["hit_points"], hero["max_hit_points"]) == ("Sir Hero", 33, 40)
    assert "shaken" in hero["conditions"]
    assert hero["defense"] == defense
    assert table.fight.view(GM)["turn"] == "hero"
    table.until_turn_of("hero")
    table.until_turn_of("hero")
    assert "shaken" not in table["hero"]["conditions"]


def test_one_who_is_handed_a_sword_can_use_it():
    table = duel()
    edit(table, weapons=["longsword", "dagger"])
    table.do("attack", "hero", target="foe", dice={"attack": [15], "damage": [8]})
    assert table["foe"]["hit_points"] == 42
    edit(table, weapons=[])
    assert (table["hero"]["holding"], list(table["hero"]["weapons"])) == ({}, ["unarmed"])


def test_gear_that_stays_keeps_its_wear_and_ammunition():
    gun = {"damage": "1d6", "range": 30, "magazine": 6}
    table = duel(weapons=["gun"], own_weapons={"gun": gun}, armor=["full-plate"])
    table.do("set-value", target="hero", weapon="gun", name="loaded", value=2)
    table.do("set-value", target="hero", armor="full-plate", name="ac", value=3)
    edit(table, weapons=["gun", "dagger"], armor=["full-plate"])
    hero = table["hero"]
    assert (hero["weapons"]["gun"]["loaded"], hero["armor"]["full-plate"]["ac"]) == (2, 3)
    assert set(hero["holding"].values()) == {"gun"}


def test_a_new_feature_works_and_spent_uses_stay_spent():
    table = duel()
    edit(table, features=["rage"])
    table.do("activate", "hero", feature="rage")
    before = table["hero"]
    edit(table, features=["rage", "evasion"])
    assert table["hero"]["uses"] == before["uses"]
    assert table["hero"]["hit_points"] == before["hit_points"]


def test_growing_and_shrinking_again_leaves_the_dice_as_they_were():
    table = duel()
    edit(table, size="large")
    assert table["hero"]["position"] in ([0, 0], [0, 1])
    edit(table, size="medium")
    table.do("set-position", target="hero", to=[1, 1])
    hit = {"attack": [15], "damage": [4]}
    assert table.do("attack", "hero", target="foe", dice=hit).one("damage-rolled")["dice"] == "1d4"


@pytest.mark.parametrize(
    ("sheet", "says"),
    [
        ({"weapons": ["longswrod"]}, "longsword"),
        ({"hit_pionts": 3}, "hit_points"),
        ({"count": 2}, "one combatant"),
        ({"side": None}, "side"),
        ({"saves": {"luck": 1}}, "luck"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(sheet, says):
    table = duel()
    before = table.fight.view(GM)
    assert says in str(table.refused("edit-combatant", target="hero", sheet=sheet))
    assert table.fight.view(GM) == before


def test_opponents_learn_only_what_is_in_plain_sight():
    table = duel()
    fight = table.fight
    before = fight.view("bob")
    secret = {"hit_points": 99, "weapons": ["dagger", "longsword"], "feats": ["basket-weaving"]}
    step = fight.submit({"do": "edit-combatant", "target": "hero", "sheet": secret}, by=GM)
    assert (step.seen_by("bob"), fight.view("bob")) == ([], before)
    assert "basket-weaving" in json.dumps(step.seen_by(GM))
    step = fight.submit({"do": "edit-combatant", "target": "hero", "sheet": {"name": "X"}}, by=GM)
    assert [each["event"] for each in step.seen_by("bob")] == ["combatant-changed"]


def scene():
    sheets = {
        "hero": {"side": "a", "position": [1, 1], "hit_points": 30, "weapons": ["dagger"]},
        "foe": {"side": "b", "position": [9, 9], "hit_points": 30},
    }
    return Encounter(load_scenario({"rules": {"preset": "d20"}, "combatants": sheets}), seed=1)


WALLS = [[x, y, x + 0.5, y] for x in range(8) for y in range(3, 20)]


@pytest.mark.parametrize(
    "command",
    [
        {
            "do": "edit-combatant",
            "target": "hero",
            "sheet": {"size": "large", "features": ["rage"]},
        },
        {"do": "edit-combatant", "target": "hero", "sheet": {"body": "quadruped", "side": "c"}},
        {"do": "add-door", "door": "gate", "at": [4, 4, 4, 5]},
        {"do": "add-zone", "zone": "rock", "terrain": {"area": [0, 0, 2, 2], "solid": True}},
        {"do": "set-map", "map": {"width": 8, "height": 20, "walls": WALLS}},
        {"do": "set-condition", "target": "hero", "condition": "hexed", "duration": "1 round"},
    ],
)
def test_edits_undo_redo_resume_and_verify(command):
    def state(fight):
        return {key: fight.view(GM)[key] for key in ("combatants", "map")}

    fight = scene()
    before = state(fight)
    fight.submit(command, by=GM)
    after = state(fight)
    assert after != before
    fight.submit({"do": "undo"}, by=GM)
    assert state(fight) == before
    fight.submit({"do": "redo"}, by=GM)
    recording = Recording.from_bytes(Recording.of(fight).to_bytes())
    assert state(fight) == state(recording.resume()) == after
    assert recording.verify() is None


def test_a_veteran_joins_with_its_wounds_and_the_time_left_on_its_timers():
    old = scene()
    old.submit({"do": "pass-time", "duration": "1 hour"}, by=GM)
    old.submit({"do": "damage", "target": "hero", "amount": 9}, by=GM)
    shaken = {
        "do": "set-condition",
        "target": "hero",
        "condition": "shaken",
        "duration": "1 minute",
    }
    old.submit(shaken, by=GM)
    entry = old.campaign()["combatants"]["hero"]
    new = scene()
    join = {"do": "add-combatant", "target": "vet", "sheet": {"veteran": entry, "position": [5, 5]}}
    new.submit(join, by=GM)
    new.submit({"do": "edit-combatant", "target": "vet", "sheet": {"hit_points": 31}}, by=GM)
    assert new.view(GM)["combatants"]["vet"]["hit_points"] == 22
    for wait, still in (("9 rounds", True), ("2 rounds", False)):
        new.submit({"do": "pass-time", "duration": wait}, by=GM)
        assert ("shaken" in new.view(GM)["combatants"]["vet"]["conditions"]) is still
    with pytest.raises(Rejected, match="not an entry"):
        new.submit(join | {"target": "v", "sheet": {"veteran": {"a": 1}}}, by=GM)


def test_a_disguise_and_the_gms_meta_are_edited_like_any_key():
    table = duel()
    edit(table, disguise={"id": "monk", "name": "A monk"})
    secret = {"name": "Prince", "gm_meta": {"plot": 1}}
    step = table.fight.submit({"do": "edit-combatant", "target": "hero", "sheet": secret}, by=GM)
    assert step.seen_by("bob") == []
    assert "gm_meta" not in json.dumps(step.seen_by("ann"))
    assert set(table.fight.view("bob")["combatants"]) == {"monk", "foe"}
    edit(table, disguise=None)
    assert table.fight.view("bob")["combatants"]["hero"]["name"] == "Prince"
