"""What `preview` tells of a command that has not been sent."""

import pytest

from vambrace import GM, Encounter, Rejected, load_scenario

SWING = {"do": "attack", "actor": "ann", "target": "bob", "weapon": "katana"}
MOVE = {"do": "move", "actor": "ann"}
FLARE = {"action": "standard", "range": "60 ft", "area": {"burst": "5 ft"}}


def fight_with(others=None, **more):
    ann = {"side": "a", "player": "alice", "position": [5, 5], "initiative": 30}
    ann |= {
        "weapons": ["katana"],
        "training": {"blades": 4},
        "features": list(more.get("features", ())),
    }
    bob = {"side": "b", "position": [6, 5], "initiative": 60, "weapons": ["katana"]}
    scenario = {"combatants": {"ann": ann, "bob": bob, **(others or {})}, **more}
    fight = Encounter(load_scenario(scenario), seed=1)
    while fight.view(GM)["turn"] != "ann":
        fight.submit({"do": "end-turn", "actor": fight.view(GM)["turn"]}, by=GM)
    return fight


def test_it_says_what_options_says_and_changes_nothing():
    fight = fight_with()
    before = fight.view(GM), len(fight.steps)
    for option in fight.options("ann", by="alice")[::7]:
        told = fight.preview(option, by="alice")["info"]
        assert all(
            told[key] == option["info"][key]
            for key in option["info"].keys() & {"cost", "bonus", "feet"}
        )
    assert (fight.view(GM), len(fight.steps)) == before
    assert fight.submit(SWING, by=GM).seen_by(GM) == fight_with().submit(SWING, by=GM).seen_by(GM)


def test_the_bonus_is_that_of_the_aim_chosen():
    fight, aimed = fight_with(), SWING | {"aim": "head"}
    bonus = fight.preview(aimed, by=GM)["info"]["bonus"]
    assert bonus < fight.preview(SWING, by=GM)["info"]["bonus"]
    events = fight.submit(aimed | {"dice": {"attack": [10]}}, by=GM).seen_by(GM)
    assert next(e["total"] for e in events if e["event"] == "attack-rolled") == 10 + bonus


@pytest.mark.parametrize(
    ("command", "by", "code"),
    [
        (SWING, "carol", "not-yours"),
        (SWING | {"target": "spy"}, "alice", "unknown-combatant"),
        (MOVE | {"to": [29, 29]}, "alice", "no-route"),
        ({"do": "damage", "target": "bob", "amount": 1}, GM, "bad-command"),
    ],
)
def test_refusals(command, by, code):
    fight = fight_with({"spy": {"side": "b", "position": [4, 5], "hidden": True}})
    with pytest.raises(Rejected) as refused:
        fight.preview(command, by=by)
    assert refused.value.code == code


def test_a_move_has_a_path_and_provokes_from_known_foes_alone():
    spy = {"side": "b", "position": [4, 4], "hidden": True, "weapons": ["katana"], "initiative": 70}
    fight = fight_with({"spy": spy})
    walk = fight.preview(MOVE | {"to": [3, 5]}, by="alice")
    assert (walk["path"], walk["provokes"]) == ([[4, 5], [3, 5]], ["bob"])
    assert fight.preview(MOVE | {"to": [4, 5], "gait": "step"}, by="alice")["provokes"] == []


def test_an_area_lists_its_squares_and_those_in_sight():
    spy = {"side": "b", "position": [7, 4], "hidden": True}
    features = {"flare": FLARE | {"effects": [{"damage": "1d6"}]}}
    flare = {"do": "activate", "actor": "ann", "feature": "flare", "at": [7, 5]}
    told = fight_with({"spy": spy}, features=features).preview(flare, by="alice")
    assert sorted(told["squares"]) == [[6, 4], [6, 5], [7, 4], [7, 5]]
    assert told["caught"] == ["bob"]
    assert told == fight_with(features=features).preview(flare, by="alice")


@pytest.mark.parametrize("gait", ["run", "withdraw", "step"])
def test_a_gait_reaches_just_the_squares_to_which_it_may_be_sent(gait):
    plan = {"width": 10, "height": 9, "walls": [[3, 2, 3, 9], [3, 3, 8, 3]]}
    fight = fight_with(map=plan, rules={"without": ["modern.moving-fire"]})
    move = MOVE | {"gait": gait}

    def is_legal(square):
        try:
            return bool(fight.preview(move | {"to": square}, by="alice"))
        except Rejected:
            return False

    squares = [[x, y] for x in range(10) for y in range(9)]
    reach = fight.preview(move, by="alice")["reach"]
    assert sorted(reach) == list(filter(is_legal, squares))
    assert reach and [2, 5] not in reach


def test_a_players_preview_does_not_tell_whose_bare_hands_threaten():
    monk = {"side": "b", "position": [4, 6], "initiative": 70, "training": {"unarmed": 4}}
    fight = fight_with({"monk": monk | {"feats": ["combat-martial-arts"]}})
    walk = MOVE | {"to": [5, 3]}
    assert fight.preview(walk, by=GM)["provokes"] == ["bob", "monk"]
    assert fight.preview(walk, by="alice")["provokes"] == ["bob"]


def test_no_option_is_described_by_its_fields():
    options = [each for each in fight_with().options("ann", by="alice") if "options" not in each]
    assert {each["info"]["does"] for each in options if "`" in each["info"]["does"]} == set()
