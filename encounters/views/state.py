"""The state of a fight as one viewer may see it."""

from collections.abc import Callable, Container, Iterable, Mapping

from msgspec import Raw
from msgspec.structs import replace

from vambrace.components.conditions import Conditions, Labels
from vambrace.components.creature import COMBATANT, LIMB, Body, Creature, Hands, Limb
from vambrace.components.disguise import Disguise
from vambrace.components.gear import ARMOR, ITEM, WEAPON, Armor, Dropped
from vambrace.components.grid.board import LAYOUT
from vambrace.components.grid.place import DOOR, UNITS, ZONE, Door, Position, Segment, Terrain, Zone
from vambrace.components.grid.sight import believed_doors
from vambrace.components.grid.unmapped import has_map
from vambrace.components.grid.walls import standing_walls
from vambrace.components.turns import Order, Outcome, Peace, Turn
from vambrace.ecs.caching import cached
from vambrace.ecs.fight import Fight, Secrecy
from vambrace.ecs.references import references
from vambrace.ecs.world import Entity
from vambrace.encounters.play.steps import Prompt
from vambrace.encounters.scenario.host_meta import shown_meta, with_gm_meta
from vambrace.encounters.views.disguises import cover_view
from vambrace.encounters.views.known_walls import seamless
from vambrace.encounters.views.sight import misjudged_doors, out_of_sight, remembered_entry
from vambrace.encounters.views.visibility import GM, TableRules, Viewer, Wire, roster_of
from vambrace.formats.wire import to_json, to_json_ready
from vambrace.systems.advice import SHOWN
from vambrace.systems.attack.planning import standing_defense
from vambrace.systems.initiative.peace import is_fighting, is_over
from vambrace.systems.lookup import is_hidden
from vambrace.systems.movement.planning import speed_of
from vambrace.systems.reduction.system import covers

Derived = dict[str, int]


def derive(creature: Entity) -> Derived:
    """The numbers in a view that take rules to work out. Recordings store them."""
    derived = {"speed": speed_of(creature), "defense": standing_defense(creature)}
    derived.update(SHOWN.answers(creature))
    return derived


def derives_locally(fight: Fight) -> bool:
    """Our rules derive from the creature and what it owns. A plugin's may look further."""
    return not (fight.rulebook.has_plugins or fight.rulebook.reads_the_turn)


def _cached_numbers(creature: Entity) -> Derived:
    cache = creature.fight.world.entity_caches.setdefault(creature.path, {})
    if derive not in cache or not derives_locally(creature.fight):
        cache[derive] = derive(creature)
    numbers: Derived = cache[derive]
    return numbers


def visible_combatants(fight: Fight, viewer: Viewer) -> Mapping[str, Entity]:
    """Those whom the viewer knows of: in sight now, or seen before."""
    everyone = fight.scene.owned(COMBATANT)
    if viewer is GM:
        return everyone
    sides = roster_of(fight).sides_of(viewer)
    unseen = out_of_sight(fight, sides)
    hidden = fight.scene[Secrecy].hidden if Secrecy in fight.scene else {}
    unknown = {name for name, side in hidden.items() if side not in sides} | unseen.keys()
    if not unknown:
        return everyone
    return {
        name: each for name, each in everyone.items() if name not in unknown or unseen.get(name)
    }


def view_of(
    fight: Fight, viewer: Viewer, pending: Prompt | None, entry: Callable[[Entity, bool], Wire]
) -> Wire:
    """For `to_json`: parts of it are encoded already.

    `entry` describes a combatant, and is told whether the viewer may know its numbers.
    """
    scene, roster = fight.scene, roster_of(fight)
    visible = known = visible_combatants(fight, viewer)
    sides = set(roster.sides.values()) if viewer is GM else roster.sides_of(viewer)
    if unseen := {} if viewer is GM else out_of_sight(fight, sides):
        visible = {name: each for name, each in known.items() if name not in unseen}
    turn, outcome = scene[Turn], scene.get(Outcome)
    asked = pending is not None and (viewer is GM or viewer in pending.asks)
    if pending is not None and pending.subject not in (None, *visible):
        pending = replace(pending, subject=None)
    entries = {
        name: entry(each, roster.open_numbers or roster.sides[name] in sides)
        for name, each in visible.items()
    }
    if len(visible) < len(roster.sides):
        entries = {
            name: _without_hidden_references(entries[name], each, visible)
            for name, each in visible.items()
        }
    if unseen:
        entries = {
            name: remembered_entry(last) if (last := unseen.get(name)) else entries[name]
            for name in known
        }
    actor = None if Peace in scene else turn.actor or None
    budget = {key: getattr(turn, key) for key in ("standard", "move", "swift", "feet")}
    view = {
        "fighting": is_fighting(fight),
        "round": turn.round if actor else None,
        "time": fight.now,
        "turn": actor if actor in visible else None,
        "actions": budget if actor and roster.sides[actor] in sides else None,
        "order": [name for name in scene[Order].playing if name in known],
        "over": is_over(fight),
        "winner": outcome.winner if outcome else None,
        "pending": pending if asked else None,
        "combatants": entries,
        "map": _map(fight, visible, None if viewer is GM else sides) if has_map(fight) else None,
        **shown_meta(scene),
    }
    if viewer is GM:
        view["combatants"] = {name: with_gm_meta(entries[name], visible[name]) for name in entries}
        return with_gm_meta(view, scene)
    guises = roster.fooling(viewer)
    return cover_view(view, scene.owned(COMBATANT), guises) if guises else view


def _without_hidden_references(entry: Wire, creature: Entity, visible: Container[str]) -> Wire:
    """`entry` without its references to combatants that the viewer does not know of."""
    secret = {
        key
        for component in creature.values()
        if component.refers_to and not all(name in visible for name in references(component))
        for key in component.shown()
    }
    return {key: value for key, value in entry.items() if key not in secret} if secret else entry


def entry_of(
    creature: Entity, insider: bool, derived: Callable[[Entity], Derived] = _cached_numbers
) -> Wire:
    """Few combatants change from one view to the next, so views share entries: only read it."""
    cache = creature.fight.world.entity_caches.setdefault(creature.path, {})
    rest = is_hidden(creature), derived(creature) if insider else {}
    if (kept := cache.get(insider)) is None or kept[1] != rest:
        own = kept[0] if kept else _own(creature, insider)
        kept = cache[insider] = own, rest, {**own, "hidden": rest[0], **rest[1]}
    entry: Wire = kept[2]
    return entry


def entry_to_remember(fight: Fight, name: str, at: Position, unseen: Container[str]) -> str:
    """What a side that loses sight of a foe goes on being shown, as JSON."""
    everyone = fight.scene.owned(COMBATANT)
    # Not `entry_of`: the rules that derive numbers may not run in the middle of a command.
    entry = _own(everyone[name], fight.scene[TableRules].open_numbers)
    entry |= {"position": [at.x, at.y], "elevation": at.elevation, "hidden": False}
    # No cover can be put into the text later, so it names nobody who is in disguise.
    named = (each for each in everyone if Disguise not in everyone[each])
    known = [each for each in named if each == name or each not in unseen]
    return to_json(_without_hidden_references(entry, everyone[name], known)).decode()


def _own(creature: Entity, insider: bool) -> Wire:
    sheet, position = creature[Creature], creature.get(Position)
    limbs, held = creature.owned(LIMB), creature[Hands].held
    kept, body = _parts(creature.fight)[insider], [limb[Limb] for limb in limbs.values()]

    def encoded(part: Entity, show: Callable[[Entity, bool], Wire], *reads: object) -> Raw:
        made_of = (*part.values(), *reads)
        if (known := kept.get(part)) is None or known[0] != made_of:
            known = kept[part] = made_of, Raw(to_json(show(part, insider)))
        return known[1]

    entry = {
        "name": sheet.name,
        "side": sheet.side,
        "size": sheet.size,
        "body": sheet.body,
        "position": [position.x, position.y] if position else None,
        "elevation": position.elevation if position else 0,
        **_shown(creature, insider),
        "holding": held,
        "limbs": {name: encoded(limbs[name], _shown) for name in creature[Body].parts},
        "armor": {
            name: encoded(piece, _piece, *limbs, *body)
            for name, piece in creature.owned(ARMOR).items()
        },
        "weapons": {
            name: encoded(weapon, _shown)
            for name, weapon in creature.owned(WEAPON).items()
            if Dropped not in weapon and (insider or name in held.values())
        },
    }
    if insider:
        items = creature.owned(ITEM)
        entry["items"] = {name: encoded(item, _shown) for name, item in items.items()}
    return entry


@cached()
def _parts(fight: Fight) -> dict[bool, dict[Entity, tuple[object, Raw]]]:
    """For insiders and others, each limb and piece of gear as JSON, and what that was made of."""
    return {True: {}, False: {}}


def _piece(piece: Entity, insider: bool) -> Wire:
    limbs, made = piece.owner.owned(LIMB), piece[Armor]
    entry = {"covers": [name for name, limb in limbs.items() if covers(piece, limb)]}
    return (
        entry | _shown(piece, insider) | ({"max_ac": made.ac, "max_dr": made.dr} if insider else {})
    )


def _shown(entity: Entity, insider: bool) -> Wire:
    entry: Wire = {"conditions": entity[Conditions].names if Conditions in entity else []}
    if Labels in entity:
        entry["conditions"] = sorted({*entry["conditions"], *entity[Labels].names})
    for component in entity.values():
        if insider or component.in_plain_sight:
            entry.update(component.shown())
    # Components stand in the order of their writing, which differs after an undo or a load.
    return dict(sorted(entry.items()))


def _map(fight: Fight, visible: Mapping[str, Entity], sides: set[str] | None) -> Wire:
    """`sides` are a player's, or None for the GM."""
    dropped = [
        {"weapon": weapon.name, "position": [weapon[Dropped].x, weapon[Dropped].y]}
        for weapon in fight.world.index.get(Dropped, ())
        if weapon.owner.name in visible
    ]
    misjudged = None if sides is None else misjudged_doors(fight, sides)
    if misjudged not in (sceneries := _sceneries(fight)):
        sceneries[misjudged] = _scenery(fight, misjudged)
    return {**sceneries[misjudged], "dropped": dropped}


@cached(*LAYOUT, TableRules)
def _sceneries(fight: Fight) -> dict[frozenset[str] | None, dict[str, Raw]]:
    return {}


def _scenery(fight: Fight, misjudged: frozenset[str] | None) -> dict[str, Raw]:
    """For players who misjudge these doors, or for the GM."""
    scene = fight.scene
    terrain = scene[Terrain]
    doors = {name: door[Door] for name, door in scene.owned(DOOR).items()}
    walls: Iterable[Segment] = standing_walls(fight)
    if misjudged is not None:
        secret = [door.segment for door in doors.values() if door.kind == "secret"]
        believed = believed_doors(fight, misjudged)
        doors = {name: door for name, door in believed.items() if door.kind != "secret"}
        if secret or scene[TableRules].sight:
            walls = seamless([*walls, *secret])
    zones = to_json_ready({name: zone[Zone] for name, zone in scene.owned(ZONE).items()})
    for zone in zones.values():
        del zone["component"]
    scenery = {
        "width": terrain.width,
        "height": terrain.height,
        "gravity": terrain.gravity,
        "walls": [[end / UNITS for end in wall] for wall in walls],
        "doors": {
            name: {"at": [end / UNITS for end in door.segment], "open": door.open}
            | ({} if door.kind == "door" else {"kind": door.kind})
            | ({"locked": True} if door.locked and misjudged is None else {})
            for name, door in doors.items()
        },
        "zones": zones,
    }
    return _as_json(scenery)


def _as_json(fields: Wire) -> dict[str, Raw]:
    return {key: Raw(to_json(value)) for key, value in fields.items()}
