"""Conditions that the GM brings from the library."""

from msgspec import DecodeError, json

from vambrace.components.commands import SetCondition
from vambrace.ecs.errors import BadInput, Errors
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Reply
from vambrace.encounters.edits.as_read import AS_READ, held_reading
from vambrace.encounters.edits.catalogs import features_of, not_in_play, rulebook_with
from vambrace.encounters.scenario.loading import Scenario
from vambrace.formats.measures import kebab
from vambrace.formats.wire import to_json
from vambrace.rules.features.catalog import unknown_condition
from vambrace.rules.loading.added_rules import add_rules
from vambrace.rules.loading.ruleset import Settings
from vambrace.systems.condition.states import imposable_in


def bring_condition(scenario: Scenario, fight: Fight, command: SetCondition) -> None:
    """Bring a condition of the library into play, if the GM imposes one that is not yet."""
    name = kebab(command.condition)
    if not command.on or command.label or name in imposable_in(fight):
        return
    held = held_reading(fight)
    try:
        if held is None:
            catalog = features_of(scenario, fight, errors := Errors())
            if not catalog.knows_condition(name):
                if meant := catalog.condition_like(name):
                    way_out = "To have it as a label, send `label = true`"
                    raise BadInput(f"{unknown_condition(name, meant)} {way_out}")
                return
            catalog.condition(name, "condition")
            errors.raise_any()
            held = Reply(AS_READ, name, None, 0, to_json(not_in_play(catalog, fight)).decode())
        rules = json.decode(str(held.choice), type=Settings)
        rulebook_with(fight, rules)
    except (BadInput, DecodeError) as error:
        fight.reject("unknown-condition", str(error))
    fight.asker.replies.append(held)
    add_rules(fight, rules)
