"""`edit-combatant`. The rules complete the sheet twice, as it was and as it is now, each in a
fight of its own. What differs between the two is carried over to the combatant."""

from functools import partial
from typing import Any

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from vambrace.components.commands.gm import EditCombatant, Hide, SetControl, SetPosition
from vambrace.components.conditions import DROPS
from vambrace.components.creature import (
    COMBATANT,
    WIDTHS,
    Creature,
    Hands,
    HitPoints,
    StatedConditions,
    StatedHitPoints,
)
from vambrace.components.disguise import Disguise
from vambrace.components.gear import WEAPON, Dropped
from vambrace.components.grid.place import Position, Square
from vambrace.components.grid.unmapped import has_map
from vambrace.components.stated import SheetFields
from vambrace.components.turns import Initiative
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.errors import BadInput, Errors, Rejected
from vambrace.ecs.events import Event
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Reply
from vambrace.ecs.world import Blueprint, Entity, Path
from vambrace.encounters.edits.as_read import AS_READ, held_reading, tell_ignored
from vambrace.encounters.edits.as_written import (
    Rows,
    StoredRows,
    as_written,
    kinds_in,
    remember,
    restored,
    rows_of,
    stored,
)
from vambrace.encounters.edits.catalogs import catalogs_of, features_of, not_in_play, rulebook_with
from vambrace.encounters.edits.merging import merge, resize
from vambrace.encounters.edits.rewriting import Rewriting
from vambrace.encounters.scenario.features import bring_borne
from vambrace.encounters.scenario.ignored import Ignored, IgnoredFinder
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.views.state import entry_of
from vambrace.formats.reading import inside
from vambrace.formats.wire import to_json
from vambrace.rules.core.turns.initiative import StatedInitiative
from vambrace.rules.loading.added_rules import add_rules
from vambrace.rules.loading.ruleset import Settings
from vambrace.systems.condition.labels import impose_by_name
from vambrace.systems.engine import SCHEDULE
from vambrace.systems.gm.disguises import set_disguise
from vambrace.systems.gm.placing import refit
from vambrace.systems.hands import drop, drop_from, held_weapons, is_usable
from vambrace.systems.initiative.order import set_initiative
from vambrace.systems.lookup import combatants, find_combatant, is_hidden
from vambrace.systems.movement.hiding import reveal
from vambrace.systems.sheets import complete_sheet, objections_to


class SheetEdited(Event, tag="sheet-edited"):
    """For the GM alone, since a key's name may be a secret."""

    keys: list[str]
    told = "The GM edits {actor}'s sheet[: {keys}]."
    public = None


class CombatantChanged(Event, tag="combatant-changed"):
    """An edit has changed something that is in plain sight."""

    told = "{actor} looks different."
    public = ()


class SheetChanged(Event, tag="sheet-changed"):
    """An edit has changed what only its own side sees."""

    told = "{actor}'s sheet has changed."
    story = "untold"
    public = None


class _Edit(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """An edit as it was read, with the catalogs' gear and features of that day."""

    before: StoredRows
    changed: StoredRows
    removed: list[Path]
    stated: list[tuple[str, str]]
    """Each key, after the tag of its component."""
    cleared: list[str] = []
    position: Square | None = None
    elevation: int | None = None
    hidden: bool | None = None
    ignored: list[Ignored] = []
    rules: Settings = {}

    def states(self, kind: type[Any], key: str) -> bool:
        return (tag_of(kind), key) in self.stated or key in self.cleared


def edit_sheet(scenario: Scenario, fight: Fight, command: EditCombatant) -> None:
    """Write the edit into the combatant, for the command's handler to bring into play."""
    creature = find_combatant(fight.scene, command.target)
    if not command.sheet:
        fight.reject("no-change", "the sheet states nothing")
    held = held_reading(fight)
    try:
        held = held or Reply(AS_READ, creature.name, None, 0, _read(scenario, creature, command))
        edit = json.decode(str(held.choice), type=_Edit)
        old = restored(edit.before)
        new = {path: row for path, row in old.items() if path not in edit.removed}
        new |= restored(edit.changed)
        rulebook_with(fight, edit.rules)
    except (BadInput, DecodeError) as error:
        raise Rejected.of_input(
            "bad-sheet", error, fight.rule, "sheet", f"combatants.{creature.name}"
        ) from None
    fight.asker.replies.append(held)
    seen = _entries(creature)
    if edit.rules:
        add_rules(fight, edit.rules)
    was, now = _copy_of(creature, old), _copy_of(creature, new)
    ignored = [*edit.ignored, *_check(was, now)]
    keys = sorted({*(key for _, key in edit.stated), *edit.cleared})
    fight.emit(SheetEdited(keys, actor=creature.name, audience=[]))
    if edit.hidden and not is_hidden(creature):
        COMMAND.serve(fight.scene, Hide(creature.name))
    _hand_over(creature, edit, new[()][Creature])
    now.change(Creature, side=creature[Creature].side, player=creature[Creature].player)
    if edit.states(Disguise, "disguise") and (cover := now.get(Disguise)) != creature.get(Disguise):
        set_disguise(creature, cover.disguise if cover else None)
    for each in (was, now):
        complete_sheet(each)
    merge(creature, rows_of(was), rows_of(now))
    _restate(creature, edit, was, now)
    ignored += _set_hit_points(creature, edit, was, now)
    _check_grip(creature)
    remember(creature, new)
    _place(creature, edit)
    if StatedConditions in new[()] and edit.states(StatedConditions, "conditions"):
        for name in new[()][StatedConditions].conditions:
            impose_by_name(creature, name)
    if edit.hidden is False:
        reveal(creature)
    tell_ignored(fight, ignored, creature.name)
    _announce(creature, seen)


def _read(scenario: Scenario, creature: Entity, command: EditCombatant) -> str:
    fight, place, errors = creature.fight, inside("combatants", creature.name), Errors()
    templates, armory, _ = catalogs_of(scenario, fight)
    old = as_written(creature, scenario.blueprint)
    edit = Rewriting(old, command.sheet, place, templates, armory)
    new, keys = edit.rows, {key for _, key in edit.values}
    catalog = features_of(scenario, fight, errors)
    fresh = {creature.path + at: row for at, row in new.items() if not at or row != old.get(at)}
    bring_borne(catalog, fresh, {creature.name: edit.where})
    rules = not_in_play(catalog, fight)
    finder = IgnoredFinder(rulebook_with(fight, rules), armory.gear_tables[WEAPON].skills(), errors)
    told_before = tuple(edit.where(key) for key in {"feats", "features", "conditions"} - keys)
    for where, cause in (*edit.idle, *catalog.idle):
        if not where.startswith(told_before):
            finder.note(where, cause)
    for table in edit.tables:
        finder.table(table)
    for key in () if has_map(fight) else sorted(keys & {"position", "elevation"}):
        finder.note(edit.where(key), "the fight has no map")
    errors.raise_any()
    read = {
        "before": stored(old),
        "changed": stored({path: row for path, row in new.items() if row != old.get(path)}),
        "removed": sorted(old.keys() - new.keys()),
        "stated": sorted((tag_of(kind), key) for kind, key in edit.values),
        "cleared": edit.cleared,
        **{key: edit.placed(key) for key in ("position", "elevation", "hidden")},
        "ignored": finder.ignored,
        "rules": rules,
    }
    return to_json(read).decode()


def _copy_of(creature: Entity, rows: Rows) -> Entity:
    """A fresh one from `rows`, in a fight of its own beside the sheets of the others."""
    fight = creature.fight
    entities = {each.path: list(each.values()) for each in combatants(fight)}
    entities[()] = [each for each in fight.scene.values() if not each.changes_rules]
    for path, row in rows.items():
        entities[creature.path + path] = [
            it for it in row.values() if type(it) is not StatedConditions
        ]
    if Position in creature:
        entities[creature.path].append(creature[Position])
    apart = Fight(Blueprint(entities), fight.rulebook, SCHEDULE, b"")
    return apart.scene.owned(COMBATANT)[creature.name]


def _check(was: Entity, now: Entity) -> list[Ignored]:
    """Only what the edit brings about is refused or reported."""
    standing = set(map(str, objections_to(was)))
    for objection in objections_to(now):
        if str(objection) not in standing:
            raise objection
    before, after = (IgnoredFinder(now.fight.rulebook, (), Errors()) for _ in range(2))
    where = partial(inside, inside("combatants", now.name))
    before.creature(was, where)
    after.creature(now, where)
    return [each for each in after.ignored if each not in before.ignored]


def _hand_over(creature: Entity, edit: _Edit, sheet: Creature) -> None:
    now = creature[Creature]
    players = edit.states(Creature, "player") and sheet.player != now.player
    side = edit.states(Creature, "side") and sheet.side != now.side
    if players or side:
        command = SetControl(
            creature.name, list(sheet.player) if players else None, sheet.side if side else None
        )
        COMMAND.serve(creature.fight.scene, command)


def _restate(creature: Entity, edit: _Edit, was: Entity, now: Entity) -> None:
    """A stated key holds, even where the old sheet had the same and play has changed it since."""
    for kind in kinds_in(rows_of(creature)[()], rows_of(now)[()]):
        keys = [key for key in kind.__struct_fields__ if (tag_of(kind), key) in edit.stated]
        live, fresh = creature.get(kind), now.get(kind)
        if fresh is None and any(key in edit.cleared for key in kind.__struct_fields__):
            if issubclass(kind, SheetFields):
                creature.remove(kind)
        elif keys and fresh is not None and not (kind.fleeting and fresh == was.get(kind)):
            stated = replace(live or fresh, **{key: getattr(fresh, key) for key in keys})
            if stated != live:
                creature.set(stated)
    score = now.get(StatedInitiative)
    if score and score != was.get(StatedInitiative) and Initiative in creature:
        set_initiative(creature, score.initiative)


def _set_hit_points(creature: Entity, edit: _Edit, was: Entity, now: Entity) -> list[Ignored]:
    gained = now[HitPoints].maximum - was[HitPoints].maximum
    if StatedHitPoints in now and edit.states(StatedHitPoints, "hit_points"):
        resize(creature, now[HitPoints].maximum)
    elif gained and now.fight.dice.rolls:
        place = inside(inside("combatants", creature.name), "hit_points")
        return [Ignored(place, "rolled hit points are not rolled again; state the new maximum")]
    else:
        resize(creature, max(1, creature[HitPoints].maximum + gained))
    return []


def _check_grip(creature: Entity) -> None:
    """What is put in hand is off the ground, and falls again if the hand cannot hold it."""
    weapons = creature.owned(WEAPON)
    held = {arm: name for arm, name in creature[Hands].held.items() if name in weapons}
    if held != creature[Hands].held:
        creature.set(Hands(held))
    for weapon in held_weapons(creature):
        weapon.remove(Dropped)
        if DROPS in creature.marks:
            drop(creature, weapon)
    for arm in held:
        if not is_usable(creature, arm):
            drop_from(creature, arm)


def _place(creature: Entity, edit: _Edit) -> None:
    fight = creature.fight
    if not has_map(fight):
        return
    if (width := WIDTHS.get(creature[Creature].size, 1)) != creature[Position].width:
        refit(creature, width)
    at = creature[Position]
    square = edit.position or (at.x, at.y)
    if square != (at.x, at.y) or edit.elevation not in (None, at.elevation):
        COMMAND.serve(fight.scene, SetPosition(creature.name, square, edit.elevation))


def _entries(creature: Entity) -> tuple[bytes, bytes]:
    """What other sides are shown of it, and what its own side is."""
    outside = entry_of(creature, False) | ({"name": None} if Disguise in creature else {})
    return to_json(outside), to_json(entry_of(creature, True))


def _announce(creature: Entity, seen: tuple[bytes, bytes]) -> None:
    outside, within = (
        before != after for before, after in zip(seen, _entries(creature), strict=True)
    )
    if outside:
        creature.fight.emit(CombatantChanged(actor=creature.name))
    elif within:
        creature.fight.emit(SheetChanged(actor=creature.name))
