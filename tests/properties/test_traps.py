"""Faults that are common in tools for the table."""

import json

import pytest
from base_game import MACE, PISTOL, attack, base, bonuses, defenses
from paths import TESTS
from random_play import SKIRMISH, events_of, state_of
from scripted_hits import hit, house, spar, swing, wound

from vambrace import GM, BadInput, Encounter, Recording, Rejected, check, load_scenario
from vambrace.replays.regression.check import check_recording
from vambrace.rules.loading.ruleset import RuleChoice
from vambrace.testing import Table

OLDER_WEAR = TESTS / "recordings" / "must-fail" / "older-wear.replay"
GUN = {"range": 30, "type": "ballistic", "magazine": 6}


def turns(events):
    return [each["actor"] for each in events.all("turn-started")]


def test_a_tie_in_initiative_is_settled_once_for_every_viewer_and_every_run():
    tied = {name: {"initiative": 10, "player": name} for name in "abcd"}
    table = base(**tied)
    order = table.fight.view(GM)["order"]
    assert all(base(**tied).fight.view(player)["order"] == order for player in tied)
    assert turns(table.until_turn_of(order[0])) == [*order[1:], order[0]]
    assert table.fight.view(GM)["order"] == order


@pytest.mark.parametrize(
    ("acting", "removed", "up", "number", "then"),
    [("b", "b", "c", 1, "ac"), ("c", "c", "a", 2, "ba"), ("b", "a", "b", 1, "cb")],
)
def test_removing_a_combatant_neither_skips_nor_repeats_a_turn(acting, removed, up, number, then):
    table = base(c={})
    table.until_turn_of(acting)
    assert turns(table.do("remove-combatant", target=removed)) == ([] if up == acting else [up])
    assert (table.turn, table.fight.view(GM)["round"]) == (up, number)
    assert turns(table.until_turn_of(up)) == list(then)


@pytest.mark.parametrize(
    "fate",
    [
        {"do": "end-turn", "actor": "b"},
        {"do": "delay", "actor": "b"},
        {"do": "damage", "target": "b", "amount": 99},
        {"do": "remove-combatant", "target": "b"},
    ],
)
def test_an_effect_of_one_round_ends_whatever_becomes_of_the_one_whose_turn_it_was(fate):
    ties = {"b.roll-off": [9], "c.roll-off": [1]}
    table = base(b={}, c={"initiative": 19}, d={}, dice=ties)
    table.until_turn_of("b")
    table.do("set-condition", target="a", condition="shaken", duration="1 round")
    table.fight.submit(fate, by=GM)
    table.until_turn_of("a")
    assert "shaken" in table["a"]["conditions"]
    table.until_turn_of("d")
    assert "shaken" not in table["a"]["conditions"]


def test_a_turn_that_is_undone_and_played_again_bleeds_once():
    table = base(b={"hit_points": 1}, c={})
    table.do("damage", target="b", amount=2)
    table.until_turn_of("c")
    table.until_turn_of("a")
    for _ in range(2):
        table.do("end-turn", "a", dice={"b.fortitude": [2]})
        assert table["b"]["hit_points"] == -2
        table.do("undo")


def test_undoing_an_overkill_brings_back_everything():
    ann, bob = {"action_points": 1}, {"health": 5, "hit_points": 30}
    table = spar(house(), ann=ann, bob=bob, weapon=GUN, vest={"ac": 2, "dr": 2})
    before = state_of(table.fight)
    hit(table, 50, dice={"bob.armor-save": [1]}, options=["action-point"])
    while table.fight.pending:
        table.do("answer", choice=table.fight.pending.default)
    assert table["bob"]["hit_points"] < 0
    assert table["bob"]["armor"]["vest"]["dr"] < 2
    assert (table["ann"]["action_points"], table["ann"]["weapons"]["probe"]["loaded"]) == (0, 5)
    table.do("undo")
    assert (table["bob"]["hit_points"], state_of(table.fight)) == (30, before)


def test_a_command_sent_twice_under_one_id_applies_once_with_one_answer():
    table, command = base(), {"do": "damage", "target": "b", "amount": 3, "id": "x"}
    first, second = (table.fight.submit(command, by=GM).seen_by(GM) for _ in range(2))
    assert (first, table["b"]["hit_points"]) == (second, 17)


def test_a_command_that_fails_after_spending_a_point_spends_nothing():
    table = spar(ann={"action_points": 1})
    before = state_of(table.fight)
    late = {"options": ["action-point"], "dice": {"attack": [19], "damage": [101]}}
    assert table.refused("attack", "ann", target="bob", **late).code == "impossible-face"
    assert state_of(table.fight) == before


def test_of_two_players_who_send_at_once_the_second_is_told_no():
    fight = base(a={"player": ["alice", "bob"]}).fight
    sent = {
        player: {"do": "move", "actor": "a", "to": to, "revision": fight.revision(player)}
        for player, to in (("alice", [5, 6]), ("bob", [5, 4]))
    }
    fight.submit(sent["alice"], by="alice")
    with pytest.raises(Rejected) as loss:
        fight.submit(sent["bob"], by="bob")
    assert loss.value.code == "stale-revision"
    assert fight.view("bob")["combatants"]["a"]["position"] == [5, 6]


def test_no_output_for_a_player_holds_a_hidden_combatant_a_secret_die_or_the_seed():
    fight = Encounter(load_scenario(SKIRMISH), "open-sesame")
    while fight.view(GM)["turn"] != "vex":
        fight.submit({"do": "end-turn", "actor": fight.view(GM)["turn"]}, by=GM)
    revision = fight.revision("alice")
    fight.submit({"do": "damage", "target": "lurker", "amount": 1}, by=GM)
    fight.undo(by=GM)
    assert fight.revision("alice") == revision
    with pytest.raises(Rejected) as refusal:
        fight.submit({"do": "attack", "actor": "vex", "target": "lurke"}, by="alice")
    told = [refusal.value.reason, fight.options("vex", by="alice")]
    fight.submit({"do": "attack", "actor": "vex", "target": "guard"}, by="alice")
    told += [fight.view("alice"), fight.since(0, "alice")]
    while fight.pending:
        fight.submit({"do": "answer", "choice": fight.pending.default}, by=GM)
    told.append(events_of(fight, "alice"))
    assert any(roll.key[2].startswith("secret-") for step in fight.steps for roll in step.rolls)
    assert [word for word in ("lurker", "secret", "sesame") if word in json.dumps(told)] == []


def test_damage_is_doubled_then_reduced_then_halved_and_rounded_down():
    table = Table(
        {"preset": "saga", "with": ["modern.armor-dr"]},
        weapons={"probe": {"damage": "1d100"}},
        armor={"shell": {"dr": 3}},
        a={"weapons": ["probe"], "base_attack": 1, "level": 1},
        b={"hit_points": 100, "armor": ["shell"]},
    )
    attack(table, 20, [7], aim="left-arm")
    assert table["b"]["hit_points"] == 100 - (7 * 2 - 3) // 2


def test_penetration_beyond_the_dr_adds_no_damage():
    def struck(strength):
        rules = {"preset": "fantasy"}
        table = spar(rules, ann={"abilities": {"str": strength}}, vest={"ac": 2})
        events = hit(table, 10)
        return events.one("armor-struck"), events.one("damage-rolled")["total"]

    assert struck(10)[0]["dr"] == 2
    armor, rolled = struck(20)
    assert (armor["dr"], armor["through"]) == (0, rolled)


def test_armor_that_is_bypassed_does_not_wear():
    table = spar(weapon={**GUN, "threat": 18}, vest={"ac": 4, "dr": 5})
    events = hit(table, 40, roll=18, dice={"confirm": [1]})
    assert events.all("armor-bypassed")
    assert not events.all("armor-saved")
    assert [table["bob"]["armor"]["vest"][key] for key in ("ac", "dr")] == [4, 5]


@pytest.mark.parametrize(("damage", "steps"), [(14, 0), (15, 1), (16, 1)])
def test_damage_just_under_at_and_just_over_a_threshold(damage, steps):
    table = spar(house(), bob={"saves": {"fortitude": 8}, "abilities": {"con": 14}})
    wound(table, damage)
    assert table["bob"]["track"] == steps


def test_a_track_penalty_changes_rolls_and_defense_but_costs_no_attack():
    rules = {"preset": "d20", "with": ["saga.condition-track", "core.damage-threshold"]}
    table = spar(rules, ann={"base_attack": 6})
    defense = table["ann"]["defense"]
    table.do("set-value", target="ann", name="track", value=4)
    assert table["ann"]["defense"] == defense - 2
    assert [swing(table).one("attack-rolled")["total"] for _ in range(2)] == [1 + 6 - 2, 1 + 1 - 2]


def test_diagonals_alternate_through_waypoints_and_around_an_attack():
    assert base().do("move", "a", path=[[4, 6], [3, 7]]).one("moved")["feet"] == 15
    table = spar(weapon=GUN)
    assert table.do("move", "ann", to=[6, 6]).one("moved")["feet"] == 5
    swing(table)
    assert table.do("move", "ann", to=[7, 7]).one("moved")["feet"] == 10


def test_reach_range_and_areas_go_by_the_nearest_square_of_a_large_creature():
    def large(*position):
        return {"size": "large", "position": list(position)}

    assert attack(base(a=MACE, b=large(3, 3))).all("attack-rolled")
    assert base(a=MACE, b=large(2, 3)).refused("attack", "a", target="b").code == "out-of-reach"
    shots = [bonuses(base(a={**PISTOL, "position": [x, 5]}, b=large(5, 5))) for x in (13, 14)]
    assert shots == [{}, {"core.range": -2}]
    for x, caught in ((9, True), (8, False)):
        table = Table("saga", a={"weapons": ["frag-grenade"]}, b=large(x, 4))
        events = table.do("attack", "a", at=[12, 5], dice={"attack": [19]})
        assert bool(events.all("caught-in-area")) == caught


def test_a_wall_at_the_targets_back_is_no_cover():
    def cover(wall):
        table = base(a=PISTOL, b={"position": [10, 5]}, map={"walls": [wall]})
        return defenses(table).get("core.cover", 0)

    assert (cover([11, 0, 11, 30]), cover([10, 0, 10, 5.5])) == (0, 4)


def test_an_old_recording_plays_back_and_a_check_names_what_changed():
    playback = Recording.load(OLDER_WEAR).playback()
    playback.seek(-1)
    assert playback.view(GM)["combatants"]["guard"]["health"] < 20
    assert "modern.armor-wear" in str(check(OLDER_WEAR))


def test_a_check_compares_values_and_fails_with_nothing_to_check(tmp_path):
    recordings = []
    for settings in ({}, {"core.initiative.feat_bonus": 5}):
        table = base(
            settings=settings,
            a={"feats": ["improved-initiative"], "initiative": None},
            b={"initiative": 0},
        )
        recordings.append(Recording.of(table.fight))
    kinds = [[event["event"] for event in each.steps[0].events] for each in recordings]
    assert kinds[0] == kinds[1]
    change = RuleChoice(set={"core.initiative.feat_bonus": 5})
    verdicts = [check_recording(each, [change])[0].verdict == "same" for each in recordings]
    assert verdicts == [False, True]
    with pytest.raises(BadInput, match="no recording"):
        check(tmp_path)
