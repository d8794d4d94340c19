"""Two fights that differ only in a secret look the same to a player, until the secret acts."""

import tomllib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis.strategies import integers
from random_play import SKIRMISH

from vambrace import GM, Encounter, Recording, Rejected, load_scenario
from vambrace.ecs.commands import Action
from vambrace.encounters.options.rehearsal import Rehearsal

VIEWERS = ("alice", "a spectator")
PLAYERS = {"vex": "alice", "brick": "bob"}
SQUARES = [[2, 2], [3, 3], [4, 2], [2, 1], [3, 4], [7, 1]]
STEPS = 10


def skirmish(*rules, **sheets):
    source = tomllib.loads(SKIRMISH.read_text())
    source["rules"]["with"] += rules
    everyone = source["combatants"]
    everyone["vex"]["position"] = [4, 2]
    for place, name in enumerate(["vex", "lurker", "guard", "brick", "ogre"]):
        everyone[name] |= {"initiative": 50 - 10 * place, **sheets.get(name, {})}
    return source


def a_hidden_combatant(random):
    weapons = random.choice([["knife"], ["colt-m1911"], ["katana", "knife"]])
    square = random.choice([each for each in SQUARES if each != [4, 2]])
    lurker = {"position": square, "weapons": weapons, "health": random.randint(5, 50)}
    return skirmish(lurker={**lurker, "reach": random.choice([5, 10])})


def no_hidden_combatant(random):
    source = skirmish()
    del source["combatants"]["lurker"]
    return source


def an_opponents_numbers(random):
    guard = {
        "health": random.randint(30, 60),
        "hit_points": random.randint(30, 60),
        "level": random.randint(1, 9),
        "abilities": {each: random.randint(10, 16) for each in ("str", "dex", "con", "wis")},
        "weapons": ["metal-baton", *random.choice([[], ["longsword"]])],
        "items": random.choice([[], ["first-aid-kit"]]),
    }
    guard["weapons"][:0] = ["beretta-92f"]
    return skirmish(guard=guard)


def a_lock(random):
    source = skirmish()
    source["map"]["doors"]["hatch"]["locked"] = random.twin == 1
    return source


def a_foe_behind_walls(random):
    source = a_hidden_combatant(random)
    source["map"]["width"] += 4
    left, height = source["map"]["width"] - 4, source["map"]["height"]
    source["map"]["walls"].append([left, 0, left, height])
    square = [left + random.randrange(4), random.randrange(height)]
    source["combatants"]["lurker"] |= {"hidden": False, "position": square}
    return source


def nobody_behind_walls(random):
    source = a_foe_behind_walls(random)
    del source["combatants"]["lurker"]
    return source


def a_secret_door(random):
    """Beside vex. In the other fight it is a wall, and the first is drawn on one."""
    source = skirmish()
    source["map"]["walls"].append([3, 2, 6, 2])
    if random.twin:
        source["map"]["doors"]["hatchway"] = {"at": [4, 2, 5, 2], "kind": "secret"}
    return source


def a_declaration(random):
    return skirmish("modern.combat-sequence")


def the_secret_die(random):
    return skirmish()


class Twin:
    """One of the two fights, with a source of its own for what happens in secret."""

    def __init__(self, secret, seed, number):
        self.random = Random(seed + number)
        self.random.twin = number
        self.secret = secret
        self.fight = Encounter(load_scenario(secret(self.random)), seed)

    def send(self, command, by):
        """The rejection, if there is one."""
        if self.secret is the_secret_die and command["do"] == "attack":
            command, by = {**command, "dice": {"secret-die": [self.random.randint(1, 6)]}}, GM
        try:
            self.fight.submit(command, by=by)
        except Rejected as rejection:
            return rejection.code, rejection.reason, rejection.rule
        return None

    def act_in_secret(self):
        fight, random = self.fight, self.random
        if self.secret is a_declaration and not fight.pending:
            options = [each for each in fight.options("guard", by=GM) if each["do"] == "declare"]
            self.send(random.choice(options), GM)
            if random.random() < 0.3:
                fight.undo(by=GM)
        if fight.view(GM)["turn"] == "lurker" and not fight.pending:
            if self.secret is a_hidden_combatant:
                self.send({"do": "move", "actor": "lurker", "to": random.choice(SQUARES)}, GM)
                self.send({"do": "damage", "target": "lurker", "amount": 1}, GM)
            if self.secret is a_foe_behind_walls:
                plan = fight.view(GM)["map"]
                to = [plan["width"] - random.randint(1, 4), random.randrange(plan["height"])]
                self.send({"do": "move", "actor": "lurker", "to": to}, GM)
                self.send({"do": "damage", "target": "lurker", "amount": 1}, GM)
                if random.random() < 0.3:
                    fight.undo(by=GM)
            self.send({"do": "end-turn", "actor": "lurker"}, GM)

    def what_befell(self):
        """What has really happened to those in plain sight, by the GM's account."""
        facts = ("event", "actor", "target", "outcome", "condition", "part", "pool", "path")
        told = []
        for event in self.fight.since(0, GM)["events"]:
            named = {event.get("actor"), event.get("target")} - {None}
            if event["event"] == "revealed" or ("lurker" in named and len(named) > 1):
                return None
            if named != {"lurker"} and "audience" not in event:
                told.append([event.get(key) for key in (*facts, "maneuvers")])
                if event.get("target") in PLAYERS or event.get("actor") in PLAYERS:
                    told.append([event.get(key) for key in ("amount", "dr", "through", "dc")])
        return told, self.fight.view(GM)["order"][:1], self.fight.over

    def channels(self):
        fight = self.fight
        return {
            "events": [fight.since(0, each) for each in VIEWERS],
            "view": [fight.view(each) for each in VIEWERS],
            "options": fight.options("vex", by="alice"),
            "rejections": list(self.refusals()),
        }

    def refusals(self):
        """What alice is told of each command with a target, against foes seen and unseen."""
        runner = self.fight.runner
        rehearsal = Rehearsal(runner, runner.fight.scene.owned("combatant")["vex"], "alice")
        for kind in runner.rulebook.commands.values() if not self.fight.pending else ():
            fields = kind.__struct_fields__
            required = fields[: len(fields) - len(kind.__struct_defaults__)]
            if issubclass(kind, Action) and "target" in fields:
                gear = {"weapon": "longsword", "armor": "leather-jacket", "item": "first-aid-kit"}
                known = {"actor": "vex", "kind": "disarm", "until": "moves", "part": "head", **gear}
                known["ally"] = "brick"
                for target in ("guard", "lurker", "lurk"):
                    values = {key: known.get(key) for key in required} | {"target": target}
                    yield kind.__name__, target, str(rehearsal.run(kind(**values)))
        yield self.send({"do": "end-turn", "actor": "lurker"}, "alice")
        yield self.send({"do": "undo"}, "alice")
        yield self.send({"do": "open-door", "actor": "vex", "door": "hatchway"}, "alice")


def next_command(fight, random):
    """Chosen from what the sender may know. A foe in plain sight strikes from where it stands."""
    turn = fight.view(GM)["turn"]
    if fight.pending:
        return {"do": "answer", "choice": fight.pending.default}, GM
    if turn not in PLAYERS:
        attack = {"do": "attack", "target": random.choice(list(PLAYERS)), "end_turn": True}
        return {**random.choice([attack, {"do": "end-turn"}]), "actor": turn}, GM
    options = fight.options(turn, by=PLAYERS[turn])
    kinds = sorted({each["do"] for each in options})
    kind = "attack" if "attack" in kinds and random.random() < 0.5 else random.choice(kinds)
    return random.choice([each for each in options if each["do"] == kind]), PLAYERS[turn]


def play_alike(one, other, seed):
    """Compares the two after each command, and returns the exports as they last were alike."""
    random, exports = Random(seed), None
    for _ in range(STEPS):
        one.act_in_secret()
        other.act_in_secret()
        if one.what_befell() is None or one.what_befell() != other.what_befell():
            break
        seen, also_seen = one.channels(), other.channels()
        for channel in seen:
            assert seen[channel] == also_seen[channel], channel
        exports = Recording.of(one.fight), Recording.of(other.fight)
        command, by = next_command(one.fight, random)
        if one.secret is a_lock and command["do"] == "open-door":
            break
        refusals = one.send(command, by), other.send(command, by)
        assert by is GM or refusals[0] == refusals[1]
        if command["do"] == "move" and one.what_befell() and other.what_befell():
            assert one.send({"do": "undo"}, GM) == other.send({"do": "undo"}, GM)
            assert one.send({"do": "redo"}, GM) == other.send({"do": "redo"}, GM)
    return [each.export("alice").to_bytes() for each in exports]


@pytest.mark.parametrize(
    "secret",
    [
        a_hidden_combatant,
        an_opponents_numbers,
        the_secret_die,
        a_lock,
        a_declaration,
        a_foe_behind_walls,
        a_secret_door,
    ],
)
@settings(max_examples=3)
@given(seed=integers(0, 2**32))
def test_a_secret_shows_on_no_channel(secret, seed):
    export, other_export = play_alike(Twin(secret, seed, 0), Twin(secret, seed, 1), seed)
    assert export == other_export


@settings(max_examples=4)
@given(integers(0, 2**32))
def test_a_hidden_combatant_leaves_no_gap_in_events_or_revisions(seed):
    play_alike(Twin(a_hidden_combatant, seed, 0), Twin(no_hidden_combatant, seed, 1), seed)


@settings(max_examples=2)
@given(integers(0, 2**32))
def test_a_foe_behind_walls_leaves_no_gap_in_events_or_revisions(seed):
    play_alike(Twin(a_foe_behind_walls, seed, 0), Twin(nobody_behind_walls, seed, 1), seed)


def test_a_blow_from_hiding_does_not_show_in_the_option_that_would_provoke_it():
    def options(square):
        fight = Encounter(load_scenario(skirmish(lurker={"position": square})), 1)
        fight.submit({"do": "set-condition", "target": "guard", "condition": "stunned"}, by=GM)
        for turn in ("vex", "lurker", "brick", "ogre"):
            fight.submit({"do": "end-turn", "actor": turn}, by=GM)
        fight.submit({"do": "drop", "actor": "vex", "weapon": "colt-m1911"}, by=GM)
        return fight.options("vex", by="alice")

    assert "pick-up" in [each["do"] for each in options([3, 2])]
    assert options([3, 2]) == options([7, 1])


def test_the_rule_behind_an_opponents_wound_is_not_told():
    fight = Encounter(load_scenario(skirmish(guard={"health": 1, "hit_points": 90})), 1)
    step = fight.submit({"do": "damage", "target": "guard", "amount": 40}, by=GM)
    for viewer, told in ((GM, True), ("alice", False)):
        wounds = [each for each in step.seen_by(viewer) if each["event"] == "damaged"]
        assert {"rule" in each for each in wounds} == {told}
