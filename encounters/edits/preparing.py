"""What is read, as a scenario would read it, before a command's handler runs."""

from collections.abc import Callable, Mapping
from typing import Any

from vambrace.components.commands import SetCondition, SetRules
from vambrace.components.commands.gm import AddCombatant, AddZone, EditCombatant, SetMap
from vambrace.ecs.commands import Command
from vambrace.ecs.fight import Fight
from vambrace.encounters.edits.conditions import bring_condition
from vambrace.encounters.edits.maps import draw_map, draw_zone
from vambrace.encounters.edits.newcomers import spawn_newcomer
from vambrace.encounters.edits.rule_changes import change_rules
from vambrace.encounters.edits.sheets import edit_sheet
from vambrace.encounters.scenario.loading import Scenario

PREPARATIONS: Mapping[type[Command], Callable[[Scenario, Fight, Any], None]] = {
    AddCombatant: spawn_newcomer,
    EditCombatant: edit_sheet,
    SetCondition: bring_condition,
    SetRules: change_rules,
    AddZone: draw_zone,
    SetMap: draw_map,
}
