"""Draws commands at random, cheaply. Many are illegal; the fight says which."""

from functools import cache

from msgspec import inspect as info

from vambrace.components.conditions import IMPOSABLE
from vambrace.components.creature import COMBATANT, LIMB
from vambrace.components.gear import ARMOR, ITEM, WEAPON
from vambrace.components.grid.place import DOOR, Position
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Action
from vambrace.formats.wire import to_json_ready
from vambrace.systems.advice import OPTIONS
from vambrace.systems.attack.hooks import ATTACK_OPTION, CHECK_OPTION
from vambrace.systems.lookup import knows_of
from vambrace.systems.movement.hooks import GAIT
from vambrace.systems.movement.statements import facts_of

# These need the map or a sheet, or would reveal the skirmish's secrets; see `random_play`.
NOT_DRAWN = {"add-combatant", "add-wall", "remove-wall", "remove-combatant", "set-control"}
NOT_DRAWN |= {"set-value"}
OF_EVERY_COMMAND = {"actor", "dice", "id", "revision", "meta", "end_turn"}
COMMON = ["attack"] * 30 + ["move"] * 12 + ["end-turn"] * 3


def drawn_actions(encounter, random):
    """Commands for whoever's turn it is, or out of combat for anyone, with no end."""
    fight = encounter.runner.fight
    everyone = fight.scene.owned(COMBATANT)
    actor = everyone[fight.scene[Turn].actor or random.choice(list(everyone))]
    kinds = encounter.runner.rulebook.commands
    names = [name for name, kind in kinds.items() if issubclass(kind, Action)] + COMMON
    while True:
        if random.random() < 0.1 and (advised := list(OPTIONS.answers(actor))):
            yield to_json_ready(random.choice(advised))
        name = random.choice(names)
        for _ in range(3 if name == "attack" else 1):
            yield drawn_command(name, kinds[name], actor, random)


def drawn_gm_command(encounter, random):
    kinds = encounter.runner.rulebook.commands
    names = [name for name, kind in kinds.items() if not issubclass(kind, Action)]
    name = random.choice([each for each in names if each not in NOT_DRAWN])
    anyone = random.choice(list(encounter.runner.fight.scene.owned(COMBATANT).values()))
    return drawn_command(name, kinds[name], anyone, random)


def drawn_command(name, kind, actor, random):
    by = {"actor": actor.name} if issubclass(kind, Action) else {}
    return {"do": name, **by, **_fields(name, kind, actor, random)}


@cache
def _declared(kind):
    skipped = {*OF_EVERY_COMMAND, *(facts_of(kind) if issubclass(kind, Action) else ())}
    return [each for each in info.type_info(kind).fields if each.name not in skipped]


def _fields(name, kind, actor, random):
    everyone = actor.fight.scene.owned(COMBATANT).values()
    known = [each for each in everyone if knows_of(actor, each)]
    target, fields = random.choice(known), {}
    for field in _declared(kind):
        chance = {"target": 0.9, "to": 1, "at": 0.1, "path": 0, "skill": 0.8}.get(field.name, 0.35)
        if field.required or random.random() < chance:
            values = _values(name, field.name, actor, target, known, random)
            if values := _of_type(field.type) if values is None else list(values):
                fields[field.name] = random.choice(values)
    if issubclass(kind, Action) and not has_map(actor.fight):
        fields |= _stated(kind, actor, known, random)
    return fields


def _stated(kind, actor, known, random):
    someone = [[each.name] for each in known if each is not actor] or [[]]
    facts = {"distance": [5, 10, 30, 120], "cover": ["half", "total"], "flanking": [True]}
    facts |= {"targets": someone, "openings": someone}
    return {
        name: random.choice(values)
        for name, values in facts.items()
        if name in facts_of(kind) and random.random() < (0.8 if kind.travels else 0.15)
    }


def _values(command, field, actor, target, known, random):
    fight, here, there = actor.fight, actor[Position], target[Position]
    match field:
        case "target":
            return [target.name]
        case "after" | "other":
            return [each.name for each in known]
        case "targets" | "rivals" | "assistants":
            return [[each.name] for each in known]
        case "weapon" | "armor" | "item":
            return actor.owned({"weapon": WEAPON, "armor": ARMOR, "item": ITEM}[field])
        case "aim" | "part" | "arm":
            return target.owned(LIMB)
        case "door":
            return fight.scene.owned(DOOR)
        case "gait":
            return GAIT.names(fight)
        case "options":
            names = (CHECK_OPTION if command == "check" else ATTACK_OPTION).names(fight)
            some = random.sample(names, min(len(names), 2))
            return [some[:1], some[:1], some, dict.fromkeys(some[:1], 2)]
        case "to" | "at" if not has_map(fight):
            return []
        case "to" | "at":
            near, far = random.choice([here, there]), random.choice([1, 1, 4])
            return [[near.x + random.randint(-far, far), near.y + random.randint(-far, far)]]
        case "kind" if command == "standing-answer":
            return ["opportunity", "action-point", "block"]
        case "choice":
            return ["default"]
        case "condition":
            return sorted(IMPOSABLE)
    return {
        "duration": ["6 s", "3 rounds", "10 min", "2 days"],
        "distance": ["3 m", "40 ft"],
        "elevation": [0, 0, 10],
        "skill": ["climb", "dex", "treat-injury"],
        "save": ["fortitude", "reflex", "will"],
        "name": ["luck"],
        "player": ["alice", "bob"],
    }.get(field)


def _of_type(kind):
    match kind:
        case info.Metadata():
            return _of_type(kind.type)
        case info.UnionType():
            return [value for member in kind.types for value in _of_type(member)]
        case info.ListType() | info.VarTupleType():
            return [[value] for value in _of_type(kind.item_type)]
        case info.LiteralType():
            return list(kind.values)
        case info.BoolType():
            return [True, False]
        case info.IntType():
            return [0, 1, 2, 5, 12]
    return []
