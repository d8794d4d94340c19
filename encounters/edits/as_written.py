"""A combatant as a sheet would state it: with no wounds, and before the rules complete it."""

from collections.abc import Mapping
from typing import Any

from msgspec import json

from vambrace.components.creature import COMBATANT, LIMB, Body, Creature, Hands, Limb
from vambrace.components.stated import Stated
from vambrace.ecs.catalog import by_tag, tag_of
from vambrace.ecs.world import Blueprint, Component, Entity, Path
from vambrace.encounters.scenario.gear import GEAR_KEYS, Components, issued
from vambrace.formats.wire import from_wire, to_json

Rows = dict[Path, Components]
"""A combatant, its limbs and its gear. A path starts below the combatant, whose own is empty."""
StoredRows = list[tuple[Path, list[dict[str, Any]]]]


class AsWritten(Component, frozen=True, tag="as-written"):
    """On an edited combatant: what rules have rewritten, such as a giant's dice, as it was."""

    fleeting = True

    rows: str


def rows_of(creature: Entity) -> Rows:
    owned = (each for group in (LIMB, *GEAR_KEYS) for each in creature.owned(group).values())
    return {each.path[2:]: {type(it): it for it in each.values()} for each in (creature, *owned)}


def as_written(creature: Entity, start: Blueprint) -> Rows:
    """With the gear that it has now. `start` is how the scenario began."""
    now, earlier = _stated(rows_of(creature)), _earlier(creature, start)
    rows = {path: earlier.get(path, row) for path, row in now.items()}
    rows[()] = rows[()] | {kind: creature[kind] for kind in (Creature, Body, Hands)}
    return rows


def remember(creature: Entity, written: Rows) -> None:
    now = _stated(rows_of(creature))
    rewritten = {path: row for path, row in written.items() if now.get(path, row) != row}
    creature.set(AsWritten(to_json(stored(rewritten)).decode()))


def stored(rows: Rows) -> list[tuple[Path, list[Component]]]:
    return [(path, [row[kind] for kind in kinds_in(row)]) for path, row in sorted(rows.items())]


def restored(rows: StoredRows) -> Rows:
    kinds = by_tag(Component)
    return {
        path: {kinds[each["component"]]: from_wire(each, kinds[each["component"]]) for each in row}
        for path, row in rows
    }


def kinds_in(*rows: Components) -> list[type[Component]]:
    """In an order that no undo or load changes."""
    return sorted({kind for row in rows for kind in row}, key=tag_of)


def _earlier(creature: Entity, start: Blueprint) -> Rows:
    if AsWritten in creature:
        return restored(json.decode(creature[AsWritten].rows, type=StoredRows))
    first, now = (
        start.entities.get((COMBATANT, creature.name), {}).get(Creature),
        creature[Creature],
    )
    # A newcomer may have taken the id of one who left.
    if not isinstance(first, Creature) or _outline(first) != _outline(now):
        return {}
    return _stated({at[2:]: row for at, row in start.entities.items() if at[:2] == creature.path})


def _outline(sheet: Creature) -> tuple[object, ...]:
    return sheet.name, sheet.size, sheet.body, sheet.level, sheet.feats


def _stated(rows: Mapping[Path, Components]) -> Rows:
    return {
        path: issued({k: it for k, it in row.items() if issubclass(k, (Stated, Body, Hands, Limb))})
        for path, row in rows.items()
    }
