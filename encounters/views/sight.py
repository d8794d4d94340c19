"""The part of the filter that sight decides: what is left of an event, and of a combatant."""

from collections.abc import Collection
from typing import Any

from msgspec import json

from vambrace.components.creature import COMBATANT
from vambrace.components.grid.sight import SPECTATORS, LastSeen, OutOfSight, misjudged_by, unseen_by
from vambrace.ecs.fight import Fight


def as_sighted(
    seen: dict[str, Any], sight: dict[str, Any], sides: set[str]
) -> dict[str, Any] | None:
    """What sight leaves of an event's `seen` fields. One who plays two sides gets the fuller."""
    parts = [sight.get(side, {}) for side in sorted(sides) or [SPECTATORS]]
    parts = [part for part in parts if part is not None]
    if not parts:
        return None
    part = max(parts, key=lambda each: (not each, len(each.get("path", ()))))
    changed = seen | {field: value for field, value in part.items() if field in seen}
    return {key: value for key, value in changed.items() if key not in part or value is not None}


def out_of_sight(fight: Fight, sides: Collection[str]) -> dict[str, str | None]:
    """Those whom none of these sides can see, each as it was last seen, if it ever was."""
    if OutOfSight not in fight.scene:
        return {}
    first, *others = watchers = sorted(sides) or [SPECTATORS]
    everyone, found = fight.scene.owned(COMBATANT), {}
    for name in unseen_by(fight, first):
        if name in everyone and all(name in unseen_by(fight, side) for side in others):
            entries = last.entries if (last := everyone[name].get(LastSeen)) else {}
            found[name] = next((entries[side] for side in watchers if side in entries), None)
    return found


def remembered_entry(stored: str) -> dict[str, Any]:
    return {**json.decode(stored, type=dict[str, Any]), "out_of_sight": True}


def misjudged_doors(fight: Fight, sides: Collection[str]) -> frozenset[str]:
    first, *others = (misjudged_by(fight, side) for side in sides or [SPECTATORS])
    return frozenset(first).intersection(*others)
