"""Reads a row against the fight: whom it names, and the command or the roll that it is."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct

from vambrace.components.creature import ABILITY_NAMES, COMBATANT, Creature
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.commands import Action
from vambrace.ecs.errors import BadInput, quoted
from vambrace.ecs.fight import Fight
from vambrace.encounters.play.dice_labels import SYSTEM_PURPOSES
from vambrace.formats.measures import kebab
from vambrace.formats.spelling import find, hint, likely_meant, pick
from vambrace.replays.logs.audit.findings import Remark
from vambrace.replays.logs.audit.squares import is_an_area
from vambrace.replays.logs.rows.notes import read_notes
from vambrace.replays.logs.rows.row import CLEAVE, ROLL_SUFFIX, SQUARES, WITH_FIELDS, Row
from vambrace.rules.loading.ruleset import FEATURES
from vambrace.systems.attack.hooks import ATTACK_OPTION, CHECK_OPTION
from vambrace.systems.lookup import combatants
from vambrace.systems.movement.hooks import GAIT

OPPORTUNITY, ANSWER = "opportunity", "answer"
SAVES = ("fortitude", "reflex", "will")
ANY_SAVE = "save"
"""Stands for whichever save is called for."""
_GM = ("", "gm", "dm", "gamemaster", "game-master")
_NAMING = ("targets", "openings", "flanked_by", "then", "ally", "after")
_SHORT_MOVE = 10
"""The feet of the shortest move that is more than a step."""


class Entry(Struct, eq=False):
    """A row, with the ids of those whom it names."""

    row: Row
    who: str
    target: str
    verb: str
    """The name of its command, or the purpose of its roll."""


def name_of(fight: Fight, who: str) -> str:
    creature = fight.scene.owned(COMBATANT).get(who)
    return who if creature is None else creature[Creature].name or who


def id_of(fight: Fight, written: str) -> str:
    everyone = fight.scene.owned(COMBATANT)
    if found := find(written, everyone):
        return found
    names = {each: name_of(fight, each) for each in everyone}
    alike = [each for each, name in names.items() if kebab(name) == kebab(written)]
    if len(alike) > 1:
        raise BadInput(f"{quoted(written)} may be {' or '.join(map(quoted, alike))}; give the id")
    return alike[0] if alike else pick(written, everyone, "combatant")


def _features(fight: Fight) -> list[str]:
    rules = (rule.id for rule in fight.rulebook.rules)
    return [each.removeprefix(FEATURES) for each in rules if each.startswith(FEATURES)]


def is_action(fight: Fight, row: Row) -> bool:
    """Whether it is a command of its own, and no further row of the one above."""
    kind = fight.rulebook.commands.get(row.verb)
    if kind is None:
        # The roll of a feature that is activated is an attack, so it has a target.
        is_dice = not row.target and row.has_roll
        return row.verb in ("undo", "redo") or (row.verb in _features(fight) and not is_dice)
    # A combatant who rolls to hide or to heal uses the skill.
    return issubclass(kind, Action) or not row.roll or kebab(row.who) in _GM


def entry_for(fight: Fight, row: Row, arriving: Collection[str] = ()) -> Entry:
    """`arriving` are the ids that the action above may bring into the fight."""
    kind, acts = fight.rulebook.commands.get(row.verb), is_action(fight, row)
    is_gms = row.verb in (ANSWER, "undo", "redo") or (kind and not issubclass(kind, Action))
    if not (row.does and (row.who or is_gms)):
        raise BadInput(f"{'Who' if row.does else 'Does'} is blank")
    who = (
        "" if is_gms and kebab(row.who) in _GM else find(row.who, arriving) or id_of(fight, row.who)
    )
    is_new = row.verb == "add-combatant"
    target = row.target if is_new or not row.target else id_of(fight, row.target)
    purpose = "attack" if row.verb == CLEAVE else row.verb.removesuffix(ROLL_SUFFIX)
    return Entry(row, who, target, row.verb if acts else purpose)


def require_known(fight: Fight, entry: Entry) -> None:
    """Refuses a row that is no roll under these rules, unless it may be an untrained skill's."""
    known = {*fight.rulebook.commands, *_features(fight), *_checks(fight), OPPORTUNITY, ANSWER}
    known |= SYSTEM_PURPOSES | fight.rulebook.purposes
    if entry.verb not in known:
        names = sorted(known)
        if not entry.row.has_roll or likely_meant(entry.verb, names):
            raise BadInput(f"unknown action {quoted(entry.row.does)}; {hint(entry.verb, names)}")


def _checks(fight: Fight) -> Collection[str]:
    skills = (skill for each in combatants(fight) for skill in each[Creature].skills)
    return {*SAVES, *ABILITY_NAMES, *skills}


def is_check(fight: Fight, entry: Entry) -> bool:
    others = {OPPORTUNITY, ANSWER, *_features(fight), *SYSTEM_PURPOSES, *fight.rulebook.purposes}
    return entry.verb not in others or entry.verb in _checks(fight)


def command_for(fight: Fight, entry: Entry, remarks: list[Remark]) -> dict[str, Any]:
    """The command of an action's row, or a `check` for a roll that nothing called for."""
    row, do, using = entry.row, entry.verb, entry.row.using
    if do in ("undo", "redo"):
        raise BadInput(f"a log has no {do}; take out the rows that were undone")
    if not is_action(fight, row):
        do, using = "check", do
    elif do not in fight.rulebook.commands:
        do, using = "activate", do
    options = {*CHECK_OPTION.names(fight), *ATTACK_OPTION.names(fight)}
    notes = read_notes(row.notes, options, GAIT.names(fight))
    if notes.charge and do == "attack" and "charge" in fight.rulebook.commands:
        do = "charge"
    elif notes.charge and do != "charge":
        notes.unknown.append("charge")
    kind = fight.rulebook.commands[do]
    fields, stated = kind.__struct_fields__, dict(notes.fields)
    if using:
        is_save = do == "check" and kebab(using) in SAVES
        stated["save" if is_save else next((n for n in WITH_FIELDS if n in fields), "with")] = using
    if entry.target and do != "check":
        stated["target"] = entry.target
    if issubclass(kind, Action):
        stated["actor"] = entry.who
    elif entry.who and "target" in fields:
        stated.setdefault("target", entry.who)
    if do == "move" and stated.keys().isdisjoint(("distance", "gait", *SQUARES)):
        stated["distance"] = _SHORT_MOVE
        remarks.append(
            Remark(row.number, f"a move of no stated length is taken as {_SHORT_MOVE} ft")
        )
    if "amount" in fields and row.damage is not None:
        stated.setdefault("amount", row.damage)
    if isinstance(chosen := stated.get("options"), dict) and all(
        v is True for v in chosen.values()
    ):
        stated["options"] = list(stated["options"])
    for name in _NAMING:
        if isinstance(named := stated.get(name), str):
            stated[name] = id_of(fight, named)
        elif isinstance(named, list):
            stated[name] = [id_of(fight, str(each)) for each in named]
    # The turns, the dice and the corrections are the audit's to work out.
    taken = set(fields) - {"dice", "corrections", "end_turn"}
    unread = [*notes.unknown, *(f"{n}={value}" for n, value in stated.items() if n not in taken)]
    remarks += [Remark(row.number, f"{quoted(each)} is not understood") for each in unread]
    return {"do": do, **{name: value for name, value in stated.items() if name in taken}}


def with_further(
    fight: Fight, fields: dict[str, Any], further: Sequence[Entry], remarks: list[Remark]
) -> dict[str, Any]:
    """An action's fields, with what its further rows state: openings, flanks and more targets."""
    actor, added = fields.get("actor"), defaultdict[str, list[str]](list)
    # One who is noted as close by is struck by a cleave, and so is no further target.
    named = (fields.get("target"), *fields.get("targets", ()))
    for each in further if actor else ():
        if each.verb not in (OPPORTUNITY, "attack"):
            continue
        notes = read_notes(each.row.notes)
        if each.who != actor and each.target in ("", actor):
            if each.verb == OPPORTUNITY:
                added["openings"].append(each.who)
            if notes.fields.pop("flanking", False):
                added["flanked_by"].append(each.who)
        elif each.who == actor and each.target not in ("", *named):
            is_next = fields["do"] == "full-attack" and each.row.verb != CLEAVE
            added["then" if is_next else "targets"].append(each.target)
        unread = [f"{n}={value}" for n, value in notes.fields.items() if fields.get(n) != value]
        for note in (*notes.unknown, *unread):
            remarks.append(
                Remark(each.row.number, f"{quoted(note)} has no effect on a further row")
            )
    if actor and "targets" not in fields and is_an_area(fight, fields) and not has_map(fight):
        # Beside a stated target, any other save may be of the turn's end, as a dying creature's is.
        saves = ("reflex",) if "target" in fields else (*SAVES, ANY_SAVE)
        for each in further:
            if each.verb in saves and each.who not in named:
                added["targets"].append(each.who)
                text = f"{name_of(fight, each.who)} saves, and so is taken to be in the area"
                remarks.append(Remark(each.row.number, text))
    return fields | {
        name: list(dict.fromkeys([*fields.get(name, ()), *more])) for name, more in added.items()
    }
