"""No hidden combatant's id or name is in anything that a player gets."""

import re
from functools import cache
from itertools import islice
from random import Random

from every_preset import every_preset, skirmish_source, under
from hypothesis import given, settings
from hypothesis.strategies import integers
from page_data import unpacked
from quick_tactics import MINDLESS
from random_commands import drawn_actions
from random_play import next_move, whose_turn

from vambrace import GM, Encounter, Recording, Rejected
from vambrace.testing import Table
from vambrace.viewer.pages import replay_page

PLAYERS = {"vex": "alice", "brick": "bob"}


@cache
def ambush(preset):
    """The hidden one is a third party in the thick of the fight."""
    source = skirmish_source()
    everyone = source["combatants"]
    everyone["lurker"] |= {"name": "The Lurker", "side": "guild", "position": [3, 3]}
    for sheet in everyone.values():
        sheet |= {"health": 60, "hit_points": 60}
        sheet["training"] |= {"unarmed": 6}
    return under(preset, source)


def mentions(told):
    text = str(told).lower()
    return [text[max(0, at.start() - 60) : at.end() + 60] for at in re.finditer("lurker", text)]


def is_hidden(fight):
    return fight.view(GM)["combatants"]["lurker"]["hidden"]


def is_out_of_sight(fight):
    return fight.view("alice")["combatants"].get("lurker", {}).get("out_of_sight")


def go_for_the_lurker(fight, random):
    """The GM may aim anyone at it, a player's character too."""
    for command in islice(drawn_actions(fight, random), 60):
        if "target" in command and command["do"] != "attack":
            try:
                return fight.submit(command | {"target": "lurker"}, by=GM)
            except Rejected:
                pass


def refusals(fight, random):
    if player := PLAYERS.get(whose_turn(fight)):
        for command in islice(drawn_actions(fight, random), 8):
            try:
                fight.submit(command, by=player)
            except Rejected as rejection:
                yield str(rejection)
            else:
                return


def told_to_players(fight, first_step):
    for combatant, player in PLAYERS.items():
        yield fight.view(player), [step.seen_by(player) for step in fight.steps[first_step:]]
        if combatant == whose_turn(fight) and len(fight.steps) % 8 == 0:
            yield fight.options(combatant, by=player)


@every_preset
@settings(max_examples=3)
@given(seed=integers(0, 2**32))
def test_a_hidden_combatant_is_named_in_nothing_that_a_player_gets(preset, seed):
    fight, random = Encounter(ambush(preset), seed), Random(seed)
    unseen_so_far = Recording.of(fight)
    for _ in range(40):
        first_step, was_hidden, told = len(fight.steps), is_hidden(fight), []
        if not was_hidden and is_out_of_sight(fight):
            # The players would not see it hide, and would rightly remember it as they last saw it.
            break
        if fight.pending:
            next_move(fight, random, MINDLESS)(fight)
        elif not was_hidden:
            try:
                fight.submit({"do": "hide", "target": "lurker"}, by=GM)
            except Rejected:
                fight.submit({"do": "end-turn", "actor": whose_turn(fight)}, by=GM)
        elif random.random() < 0.6:
            go_for_the_lurker(fight, random)
            told += refusals(fight, random) if is_hidden(fight) and not fight.pending else ()
        else:
            next_move(fight, random, MINDLESS)(fight)
        if not {"lurker", *PLAYERS} <= fight.view(GM)["combatants"].keys():
            break
        if is_hidden(fight):
            told += told_to_players(fight, first_step if was_hidden else len(fight.steps))
            assert not mentions(told)
        if is_hidden(fight) and len(unseen_so_far.steps) == first_step:
            unseen_so_far = Recording.of(fight)
    export = Recording.from_bytes(unseen_so_far.export("alice").to_bytes())
    assert not mentions(unpacked(replay_page(export, "alice")))
    playback = export.playback()
    assert not mentions([(each.seen_by("alice"), playback.view("alice")) for each in playback])


def test_a_guard_who_holds_a_hidden_third_party_does_not_name_it():
    table = Table(
        "d20",
        guard={"feats": ["improved-grapple"]},
        assassin={"hidden": True},
        hero={"player": "alice"},
    )
    dice = {"attack": [19], "grapple": [20], "assassin.grapple": [1]}
    table.do("maneuver", "guard", kind="grab", target="assassin", dice=dice)
    assert table["guard"]["hold_on"] == "assassin"
    exported = Recording.of(table.fight).export("alice").playback()
    exported.seek(-1)
    assert "assassin" not in str([table.fight.view("alice"), exported.view("alice")])
    table.do("reveal", target="assassin")
    assert table.fight.view("alice")["combatants"]["guard"]["hold_on"] == "assassin"


def test_a_prompt_about_a_hidden_combatant_has_no_subject():
    hero = {"player": "alice", "weapons": ["katana"], "training": {"blades": 5}}
    table = Table(hero=hero, assassin={"hidden": True})
    table.do("attack", "hero", target="assassin", dice={"attack": [20], "confirm": [19]})
    assert table.fight.view(GM)["pending"]["subject"] == "assassin"
    pending = table.fight.view("alice")["pending"]
    assert (pending["kind"], pending["subject"]) == ("critical", None)
