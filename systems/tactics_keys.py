"""Checks a sheet's `tactics` against the others in the fight."""

from collections.abc import Iterator

from msgspec.structs import asdict

from vambrace.components.creature import Veteran
from vambrace.components.tactics import (
    FOCUSES,
    UNREAD_BY_THE_MINDLESS,
    StatedTactics,
    means,
    names_for,
    settled_style,
)
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.errors import quoted
from vambrace.ecs.world import Entity
from vambrace.formats.spelling import hint
from vambrace.systems.lookup import are_allies, combatants
from vambrace.systems.sheets import SHEET_ALLOWED, SHEET_IGNORED


def _named(creature: Entity) -> Iterator[tuple[str, str, list[Entity]]]:
    """Each key that names combatants, with each name and those whom it stands for."""
    orders = creature[StatedTactics].orders
    for key, names in (("focus", orders.targets), ("protect", orders.protect or ())):
        for name in names:
            yield key, name, [each for each in combatants(creature.fight) if means(name, each)]


class TacticsKeys(Rule, frozen=True):
    # A veteran may name someone from an earlier fight.
    @SHEET_ALLOWED.forbids(when=StatedTactics, unless=Veteran)
    def unknown_id(self, creature: Entity) -> str | None:
        for key, name, meant in _named(creature):
            if not meant:
                known = [it for each in combatants(creature.fight) for it in names_for(each)]
                choices = dict.fromkeys([*(FOCUSES if key == "focus" else ()), *known])
                return f"tactics.{key}: unknown combatant {quoted(name)}; {hint(name, choices)}"
        return None

    @SHEET_IGNORED.offers(when=StatedTactics)
    def idle_keys(self, creature: Entity) -> Iterator[tuple[str, str]]:
        orders = creature[StatedTactics].orders
        if settled_style(creature) == "mindless":
            for key, value in asdict(orders).items():
                if value is not None and key in UNREAD_BY_THE_MINDLESS:
                    yield "tactics", f"the mindless heed no `{key}`; give another `style`"
        for key, name, meant in _named(creature):
            if not any(are_allies(creature, each) is (key == "protect") for each in meant):
                kind = "ally" if key == "protect" else "foe"
                yield "tactics", f"`{key}` names {quoted(name)}, who is no {kind} in this fight"
        if orders.when_cornered and orders.flee_at is None and orders.flee_at_losses is None:
            yield "tactics", "`when_cornered` does nothing without `flee_at` or `flee_at_losses`"
