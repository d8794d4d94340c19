"""What `options` tells a client, beyond which commands are legal."""

import json

import pytest

from vambrace import GM, Encounter, Rejected, load_scenario


def fight_with(ann=None, rules=None, **more):
    sheet = {"side": "a", "player": "alice", "position": [5, 5], "initiative": 30}
    sheet |= {"weapons": ["katana"], "training": {"blades": 4}, **(ann or {})}
    bob = {"side": "b", "player": "bob", "position": [6, 5], "initiative": 1, "health": 99}
    combatants = {"ann": sheet, "bob": bob}
    return Encounter(
        load_scenario({"rules": rules or {}, "combatants": combatants, **more}), seed=1
    )


def info(fight, by=GM, **fields):
    wanted = {"actor": "ann", **fields}
    (found,) = [each for each in fight.options("ann", by=by) if each == wanted | _info(each)]
    assert found["info"].pop("does")
    return found["info"]


def _info(option):
    return {"info": option["info"]}


SWING = {"do": "attack", "target": "bob", "weapon": "katana"}


def test_a_move_costs_an_action_for_each_multiple_of_speed():
    fight = fight_with()
    assert info(fight, do="move", to=[5, 11]) == {"cost": {"move": 1}, "feet": 30}
    assert info(fight, do="move", to=[5, 12]) == {"cost": {"standard": 1, "move": 1}, "feet": 35}
    assert info(fight, do="move", to=[3, 7])["feet"] == 15
    assert info(fight, do="move", to=[4, 5], gait="step") == {"cost": {}, "feet": 5, "reach": 5}
    assert info(fight, do="move", to=[4, 5], gait="withdraw")["reach"] == 60


def test_the_forecast_of_an_attack_is_what_its_twenty_faces_give():
    fight, hits = fight_with(), 0
    forecast = info(fight, **SWING)
    for face in range(1, 21):
        step = fight.submit({**SWING, "actor": "ann", "dice": {"attack": [face]}}, by=GM)
        (rolled,) = [each for each in step.seen_by(GM) if each["event"] == "attack-rolled"]
        hits += rolled["outcome"] != "miss"
        assert rolled["total"] - face == forecast["bonus"]
        assert (rolled["modifiers"], rolled["defense"]) == (
            forecast["modifiers"],
            forecast["defense"],
        )
        fight.undo(by=GM)
    assert (forecast["odds"], forecast["cost"]) == (hits / 20, {"standard": 1})
    assert "head" in forecast["aims"]


def test_a_player_gets_odds_only_with_open_numbers():
    assert info(fight_with(), "alice", **SWING).keys().isdisjoint({"odds", "defense"})
    opened = fight_with(table={"open_numbers": True})
    assert info(opened, "alice", **SWING) == info(opened, GM, **SWING)


def test_an_option_that_takes_an_amount_says_the_most():
    rules = {"with": ["core.power-attack"]}
    fight = fight_with({"feats": ["power-attack"]}, rules)
    assert info(fight, **SWING, options=["power-attack"])["amounts"] == {"power-attack": 4}
    assert "amounts" not in info(fight, **SWING, options=["nonlethal"])


def test_an_area_weapon_gives_its_range_and_radius():
    bomb = {"damage": "2d6", "range": "10 ft", "thrown": True, "radius": "15 ft"}
    fight = fight_with({"weapons": ["bomb"]}, weapons={"bomb": bomb}, map={"width": 40})
    throw = {"do": "attack", "actor": "ann", "weapon": "bomb"}
    forecast = info(fight, **throw, at=[6, 5])
    assert forecast["radius"] == 15
    farthest = 5 + forecast["range"] // 5
    with pytest.raises(Rejected):
        fight.submit({**throw, "at": [farthest + 1, 5]}, by=GM)
    fight.submit({**throw, "at": [farthest, 5]}, by=GM)


def test_what_may_be_sent_out_of_turn_is_listed():
    fight = fight_with(rules={"with": ["core.snap-attack"]})
    options = fight.options("bob", by="bob")
    assert {each["do"] for each in options} == {"snap-attack", "surrender"}
    snap = next(each for each in options if each["do"] == "snap-attack")
    fight.submit(json.loads(json.dumps(snap)), by="bob")
