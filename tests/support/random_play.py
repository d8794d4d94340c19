"""Random legal play, for the tests of invariants."""

from functools import cache
from itertools import islice
from random import Random

from paths import TESTS
from quick_tactics import DEFAULT
from random_commands import drawn_actions, drawn_gm_command

from vambrace import GM, Encounter, Rejected, load_scenario
from vambrace.components.creature import COMBATANT
from vambrace.components.turns import Turn
from vambrace.formats.wire import to_json_ready

SKIRMISH = TESTS / "data" / "skirmish.toml"
_NO_MAP = {"width": 1, "height": 1, "walls": []}


def to_the_end(fight, tactics=DEFAULT):
    while not fight.over:
        fight.auto(tactics)
    return fight


def events_of(fight, viewer=GM):
    return [event for step in fight.steps for event in step.seen_by(viewer)]


def state_of(fight):
    """Every component of every entity, whether or not a view shows it."""
    return {
        entity.path: sorted(to_json_ready(list(entity.values())), key=lambda c: c["component"])
        for entity in fight.runner.fight.world.entities()
    }


def _gm_command(view, random):
    target = random.choice(list(view["combatants"]))
    part = random.choice(list(view["combatants"][target]["limbs"]))
    return random.choice(
        [
            {"do": "damage", "target": target, "amount": random.randint(0, 25), "part": part},
            {"do": "heal", "target": target, "amount": 9, "hit_points": random.random() < 0.5},
            {"do": "fall", "target": target, "distance": "6 m"},
            {"do": "set-gravity", "gravity": random.choice(["zero", "low", "normal", "high"])},
            {"do": "set-condition", "target": target, "condition": "stunned", "duration": "6 s"},
            {"do": "pass-time", "duration": random.choice(["6 s", "10 min", "9 h"]), "rest": True},
            {"do": "check", "actor": target, "skill": "climb", "dc": 10},
        ]
    )


def _stepping_in(view, random):
    """A command that changes the cast, a number or the map. The skirmish's secrets stay secrets."""
    everyone, field = view["combatants"], view["map"] or _NO_MAP
    target, recruit = random.choice(list(everyone)), f"recruit-{random.randint(1, 2)}"
    entry = everyone[target]
    square = [random.randrange(field["width"]), random.randrange(field["height"])]
    side = random.choice([each["side"] for each in everyone.values()])
    sheet = {"side": side, "position": square, "hidden": random.random() < 0.3}
    groups = {"part": "limbs", "weapon": "weapons", "armor": "armor"}
    numbers = [{"name": name} for name in ("initiative", "abilities.dex", "action_points")]
    numbers += [{"name": name} for name in ("hit_points", "max_hit_points", "health", "track")]
    for key, name in (("part", "health"), ("part", "track"), ("weapon", "loaded"), ("armor", "ac")):
        numbers += [{key: each, "name": name} for each in list(entry[groups[key]])[:2]]
    on = random.sample(["attacks", "defense", "damage", "saves", "skills", "speed"], 3)
    luck = {"target": target, "name": "luck"}
    return random.choice(
        [
            *[{"do": "add-combatant", "target": recruit, "sheet": sheet}] * 2,
            {
                "do": "remove-combatant",
                "target": recruit if target in ("vex", "lurker") else target,
            },
            {"do": "hide", "target": target},
            {"do": "set-control", "target": recruit, "players": ["carol"], "side": side},
            *(
                {"do": "set-value", "target": target, "value": random.randint(0, 6), **number}
                for number in random.sample(numbers, 3)
            ),
            {"do": "set-position", "target": target, "to": square},
            {"do": "add-modifier", **luck, "value": -5, "on": on, "duration": "6 s"},
            {"do": "remove-modifier", **luck},
            {"do": "set-door", "door": "hatch", "open": random.random() < 0.5},
            {"do": "add-wall", "at": [*square, square[0] + 0.5, square[1] + 1]},
            {"do": "remove-wall", "at": random.choice(field["walls"] or [[0, 0, 0, 1]])},
        ]
    )


def next_move(fight, random, tactics=DEFAULT):
    """A function that takes one step, the same in `fight` as in any twin of it."""
    chance, seed = random.random(), random.random()
    if chance < 0.05:
        command = {"do": "undo", "reroll": random.random() < 0.5}
    elif chance < 0.5 and fight.steps[-1].undone and random.random() < 0.5:
        command = random.choice([{"do": "redo"}, {"do": "undo"}])
    elif fight.pending:
        answer = {"do": "answer", "choice": random.choice(fight.pending.options)}
        return lambda each: each.submit(answer, by=GM)
    elif chance < 0.1:
        command = _gm_command(fight.view(GM), random)
    elif chance < 0.15:
        command = drawn_gm_command(fight, random)
    elif chance < 0.22:
        command = _stepping_in(fight.view(GM), random)
    elif chance < 0.45 and not fight.over:
        return lambda each: each.auto(tactics)
    elif chance < 0.99:
        return lambda each: _first_legal(each, islice(drawn_actions(each, Random(seed)), 30))
    else:
        options = fight.options(whose_turn(fight), by=GM)
        kind = random.choice(sorted({option["do"] for option in options}))
        option = random.choice([each for each in options if each["do"] == kind])
        return lambda each: each.submit(option, by=GM)
    return lambda each: _sent(each, command)


def whose_turn(fight):
    """Out of combat, the first combatant's."""
    scene = fight.runner.fight.scene
    return scene[Turn].actor or next(iter(scene.owned(COMBATANT)))


def _sent(fight, command):
    try:
        return fight.submit(command, by=GM)
    except Rejected:
        return None


def _first_legal(fight, commands):
    for command in commands:
        if step := _sent(fight, command):
            return step
    if not fight.runner.fight.scene[Turn].actor:
        return _sent(fight, {"do": "start-fight"})
    return fight.submit({"do": "end-turn", "actor": whose_turn(fight)}, by=GM)


def played(seed, steps, tactics=DEFAULT):
    """Yields a skirmish before its first command and after each."""
    fight, random = Encounter(_skirmish(), seed), Random(seed)
    yield fight
    for _ in range(steps):
        if next_move(fight, random, tactics)(fight):
            yield fight


@cache
def _skirmish():
    return load_scenario(SKIRMISH)
