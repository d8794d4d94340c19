"""Rules that changed after a fight began: a newcomer's features, and the GM's `set-rules`."""

from collections.abc import Collection

from msgspec import json
from msgspec.structs import replace

from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.fight import Fight, RuleChange
from vambrace.formats.wire import to_json_ready
from vambrace.rules.loading.ruleset import RuleChoice, Ruleset, Settings


class AddedRules(RuleChange, frozen=True, tag="added-rules"):
    settings: str = "{}"
    """JSON text, since a component holds no free-form values."""
    dropped: tuple[str, ...] = ()
    """Rules that were on and are off."""
    choices: str = "[]"
    """The GM's tables of rules, as JSON text. Later sheets are read under them."""
    afresh: bool = False
    """The GM chose a preset, so `settings` are all the rules, whatever the fight began with."""

    def applied_to(self, rulebook: Rulebook) -> Rulebook:
        # A playback runs no rules.
        if not (first := settings_of(rulebook)):
            return rulebook
        gone = first if self.afresh else self.dropped
        kept = {rule: each for rule, each in first.items() if rule not in gone}
        return Ruleset.of(kept | json.decode(self.settings, type=Settings)).rulebook


def settings_of(rulebook: Rulebook) -> Settings:
    settings: Settings = to_json_ready({rule.id: rule for rule in rulebook.rules if rule.id})
    return settings


def add_rules(
    fight: Fight,
    settings: Settings,
    dropping: Collection[str] = (),
    choice: RuleChoice | None = None,
) -> None:
    """Bring rules into play, or replace their settings. `choice` is what the GM asked for."""
    held = fight.scene.get(AddedRules) or AddedRules()
    earlier = json.decode(held.settings, type=Settings)
    if choice is not None and choice.preset is not None:
        held, earlier = replace(held, afresh=True), settings_of(fight.rulebook)
    kept = {rule: each for rule, each in earlier.items() if rule not in dropping}
    dropped = tuple(sorted({*held.dropped, *dropping} - settings.keys()))
    if choice is not None:
        held = replace(held, choices=json.encode([*later_choices(fight), choice]).decode())
    fight.scene.set(replace(held, settings=json.encode(kept | settings).decode(), dropped=dropped))


def later_choices(fight: Fight) -> list[RuleChoice]:
    """What the GM has laid over the scenario's rules, in order."""
    held = fight.scene.get(AddedRules)
    return json.decode(held.choices, type=list[RuleChoice]) if held else []


def dropped_rules(fight: Fight) -> tuple[str, ...]:
    held = fight.scene.get(AddedRules)
    return held.dropped if held else ()
