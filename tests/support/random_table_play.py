"""Random play as at a real table: players who roll their own dice, prompts, undos, amendments."""

import tomllib
from contextlib import suppress
from functools import cache
from itertools import islice
from random import Random

from quick_tactics import DEFAULT
from random_commands import drawn_actions
from random_play import next_move, whose_turn

from vambrace import GM, Encounter, Recording, Rejected, load_scenario
from vambrace.encounters.scenario.loading import examples
from vambrace.formats.wire import to_json_ready

EXAMPLE_OF = {
    "house": "checkpoint",
    "modern": "rooftop",
    "d20-modern": "checkpoint",
    "d20": "ford",
    "fantasy": "toll-bridge",
    "brawn": "pit",
    "saga": "docking-bay",
    "stars": "landing-pad",
}
PURPOSES = ["attack", "damage", "confirm", "location", "initiative", "fortitude"]


@cache
def scenario_of(preset):
    """An example in which the first and the last roll their own dice, and the second does not."""
    data = tomllib.loads(examples()[EXAMPLE_OF[preset]].read_text(encoding="utf-8"))
    first, second, *_, last = [*data["combatants"].values()] * 2
    second |= {"player": "carol"}
    first |= {"player": "alice", "own_dice": True}
    last |= {"player": "bob", "own_dice": True}
    return load_scenario(data | {"rules": {"preset": preset}})


def reloaded(fight):
    return Recording.from_bytes(Recording.of(fight).to_bytes())


def standing_commands(fight):
    """Each command that stands and is no redo, by its step, as an amendment would restate it."""
    commands, at = {}, fight.steps[-1].standing
    while at:
        command = to_json_ready(fight.steps[at].command)
        if command["do"] != "redo":
            commands[at] = {key: value for key, value in command.items() if key != "id"}
        at = fight.steps[at - 1].standing
    return commands


def _faces(fight, random):
    rollers = ["", "", *(f"{name}." for name in fight.view(GM)["combatants"])]
    purposes = random.choices(PURPOSES[:2] * 3 + PURPOSES, k=3)
    top = {"attack": 20, "confirm": 20}
    return {
        random.choice(rollers) + each: [random.randint(1, top.get(each, 3))] for each in purposes
    }


def _answer(fight, random):
    prompt = fight.pending
    answer = {"do": "answer", "choice": random.choice(prompt.options)}
    if prompt.kind == "roll" and random.random() < 0.7:
        answer["choice"] = [random.randint(1, int(die)) for die in prompt.details["sides"].split()]
    if random.random() < 0.1:
        answer["dice"] = _faces(fight, random)
    fight.submit(answer, by=GM if "dice" in answer else random.choice([*prompt.asks, GM]))


def _act(fight, random):
    by = random.choice([*fight.steps[-1].roster.players.get(whose_turn(fight), ()) * 3, GM])
    for command in islice(drawn_actions(fight, random), 30):
        dice = {"dice": _faces(fight, random)} if random.random() < 0.3 else {}
        with suppress(Rejected):
            fight.submit(command | dice, by=by)
            return


def _amend(fight, random):
    if commands := list(standing_commands(fight).items())[:6]:
        number, command = random.choice(commands)
        other = random.choice([{"do": "pass-time", "duration": "1 min"}, command])
        fight.amend(number, other | {"dice": _faces(fight, random)}, by=GM, drop=True)


def take_a_step(fight, random, tactics=DEFAULT):
    chance = random.random()
    with suppress(Rejected):
        if chance < 0.06:
            _amend(fight, random)
        elif fight.pending and chance < 0.9:
            _answer(fight, random)
        elif fight.pending or chance < 0.4:
            next_move(fight, random, tactics)(fight)
        elif chance < 0.7:
            fight.auto(tactics)
        else:
            _act(fight, random)


def played_at_a_table(preset, seed, steps, tactics=DEFAULT):
    fight, random = Encounter(scenario_of(preset), seed), Random(seed)
    for _ in range(steps):
        take_a_step(fight, random, tactics)
    return fight
