"""`add-zone` and `set-map`, read as a scenario's `[map]` is."""

from collections.abc import Iterable, Mapping
from typing import Any

from vambrace.components.commands.gm import AddZone, SetMap
from vambrace.components.grid.picture import MapPicture
from vambrace.components.grid.place import DOOR, WALL, ZONE, Terrain
from vambrace.components.grid.unmapped import require_map
from vambrace.components.grid.walls import DrawnWalls, standing_walls
from vambrace.ecs.errors import BadInput, Errors, Rejected
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Component, Entity
from vambrace.encounters.edits.as_read import tell_ignored
from vambrace.encounters.edits.as_written import kinds_in
from vambrace.encounters.scenario.ignored import IgnoredFinder
from vambrace.encounters.scenario.loading import Scenario, review_map
from vambrace.encounters.scenario.maps import MAX_ZONES, MapEntry
from vambrace.encounters.scenario.universal_vtt import with_map_file
from vambrace.formats.reading import read
from vambrace.formats.spelling import find
from vambrace.systems.gm.map_edits import change_walls

_FEW_WALLS = 100
"""Up to this many changes are stored one by one, and more as a new set of walls."""


def draw_zone(_: Scenario, fight: Fight, command: AddZone) -> None:
    require_map(fight, "add-zone")
    scene, name = fight.scene, command.zone
    if find(name, scene.owned(ZONE)) is not None:
        fight.reject("id-taken", "there is a zone “{zone}” already", zone=name)
    if len(scene.owned(ZONE)) >= MAX_ZONES:
        fight.reject("too-many", "the limit is {limit:,} zones", limit=MAX_ZONES)
    terrain = scene[Terrain]
    plan = MapEntry(width=terrain.width, height=terrain.height, zones={name: command.terrain})
    try:
        [(_path, components)] = plan.entities()
        _tell_what_is_ignored(fight, plan)
    except BadInput as error:
        raise Rejected.of_input(
            "bad-map", error, fight.rule, "terrain", f"map.zones.{name}"
        ) from None
    scene.spawn(ZONE, name, *components)


def draw_map(_: Scenario, fight: Fight, command: SetMap) -> None:
    """Write only what differs from the map as it stands."""
    require_map(fight, "set-map")
    scene = fight.scene
    try:
        table = dict(command.map)
        name = table.pop("picture", None)
        picture = MapPicture(None if name is None else read(name, str, "map.picture"))
        plan = _plan(table)
        entities = dict(plan.entities())
        _tell_what_is_ignored(fight, plan)
    except BadInput as error:
        raise Rejected.of_input("bad-map", error, fight.rule) from None
    _draw_walls(scene, plan)
    scene.set(picture)
    if scene[Terrain] != plan.terrain:
        scene.set(plan.terrain)
    for each in (*scene.owned(DOOR).values(), *scene.owned(ZONE).values()):
        if each.path not in entities:
            each.despawn()
    for path, components in sorted(entities.items()):
        _rewrite(fight.world.at(path), components)


def _plan(table: Mapping[str, Any]) -> MapEntry:
    plan: MapEntry = read(with_map_file(table, None), MapEntry, "map")
    if plan.none:
        raise BadInput("a fight that has a map keeps one", "map.none")
    return plan.with_doorways()


def _tell_what_is_ignored(fight: Fight, plan: MapEntry) -> None:
    finder = IgnoredFinder(fight.rulebook, (), errors := Errors())
    review_map(plan, finder)
    errors.raise_any()
    tell_ignored(fight, finder.ignored)


def _draw_walls(scene: Entity, plan: MapEntry) -> None:
    standing, wanted = set(standing_walls(scene.fight)), set(plan.walls)
    if len(standing ^ wanted) <= _FEW_WALLS and not scene[Terrain].walls:
        change_walls(scene, sorted(standing - wanted), sorted(wanted - standing))
        return
    for change in list(scene.owned(WALL).values()):
        change.despawn()
    scene.set(DrawnWalls(plan.walls))


def _rewrite(entity: Entity, components: Iterable[Component]) -> None:
    old, new = ({type(it): it for it in row} for row in (entity.values(), components))
    for kind in kinds_in(old, new):
        if kind not in new:
            entity.remove(kind)
        elif old.get(kind) != new[kind]:
            entity.set(new[kind])
