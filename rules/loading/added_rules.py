"""Rules that came into a fight after it began, such as a newcomer's features."""

from msgspec import json

from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.fight import Fight, RuleChange
from vambrace.formats.wire import to_json_ready
from vambrace.rules.loading.ruleset import Ruleset, Settings


class AddedRules(RuleChange, frozen=True, tag="added-rules"):
    settings: str
    """JSON text, since a component holds no free-form values."""

    def applied_to(self, rulebook: Rulebook) -> Rulebook:
        # A playback runs no rules.
        if not (first := settings_of(rulebook)):
            return rulebook
        return Ruleset.of(first | json.decode(self.settings, type=Settings)).rulebook


def settings_of(rulebook: Rulebook) -> Settings:
    settings: Settings = to_json_ready({rule.id: rule for rule in rulebook.rules if rule.id})
    return settings


def add_rules(fight: Fight, settings: Settings) -> None:
    """Bring rules into play, or replace their settings."""
    held = fight.scene.get(AddedRules)
    earlier = json.decode(held.settings, type=Settings) if held else {}
    fight.scene.set(AddedRules(json.encode(earlier | settings).decode()))
