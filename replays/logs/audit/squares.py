"""A log may note squares, as `replay --csv` does. Then it can be played on its scenario's map."""

from collections.abc import Sequence
from typing import Any

from vambrace.components.creature import COMBATANT
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.commands import Action
from vambrace.ecs.fight import Fight
from vambrace.formats.measures import kebab
from vambrace.replays.logs.rows.notes import read_notes
from vambrace.replays.logs.rows.row import ABOUT_THE_MAP, SQUARES, Row
from vambrace.rules.features.rule import borne_by
from vambrace.systems.movement.statements import facts_of


def has_squares(rows: Sequence[Row]) -> bool:
    return any(
        row.verb in ABOUT_THE_MAP or not read_notes(row.notes).fields.keys().isdisjoint(SQUARES)
        for row in rows
    )


def for_the_fight(fight: Fight, fields: dict[str, Any]) -> dict[str, Any]:
    """An action's fields, less the stated facts on a map, or less the squares with none."""
    kind = fight.rulebook.commands[fields["do"]]
    if not issubclass(kind, Action):
        return fields
    left_out = set(facts_of(kind) if has_map(fight) else SQUARES)
    if has_map(fight) and (fields.keys() & {"at", "target"} or is_an_area(fight, fields)):
        left_out.add("targets")
    return {name: value for name, value in fields.items() if name not in left_out}


def is_an_area(fight: Fight, fields: dict[str, Any]) -> bool:
    """A burst around its user has no square, yet the map says whom it catches."""
    user = fight.scene.owned(COMBATANT)[fields["actor"]]
    named = borne_by(user, kebab(str(fields["feature"]))) if "feature" in fields else []
    return any(borne.definition.area for borne in named)
