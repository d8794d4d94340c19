"""Constructs, the undead and objects."""

from collections.abc import Iterable

from vambrace.rules.core.vehicles.public import VEHICLE
from vambrace.rules.core.wounds.public import STUN_IMMUNE
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.conditions import declare_condition, set_conditions
from vambrace.rules.kit.creatures import SHEET, SHEET_ALLOWED, Creature, SheetFields
from vambrace.rules.kit.damage import DAMAGE_TAKEN, Harm
from vambrace.rules.modern.health.pool import HEALTH_ALLOWED, StatedHealth

LIFELESS = declare_condition(
    "lifeless", "Has hit points only, and takes no nonlethal or stun damage."
)
_STATED = "states-no-constitution"
_WITHOUT = any_of(_STATED, "lacks:con", VEHICLE)


class StatedNoConstitution(SheetFields, frozen=True, tag="stated-no-constitution"):
    no_constitution: bool

    def marks(self) -> Iterable[str]:
        return (_STATED,) if self.no_constitution else ()


class NoConstitution(Rule, frozen=True):
    """A creature or object without Constitution has hit points only, and nonlethal and stun
    damage do nothing to it.
    """

    id = "modern.no-constitution"
    needs = ("modern.health-pool",)
    ruling = (
        'That is any vehicle, and any sheet with `con = "none"` or `no_constitution = true`, '
        "which may then state neither a Constitution score nor health. "
        "Where a number is needed, its Constitution counts as 10."
    )

    @SHEET_ALLOWED.forbids(when=any_of(_STATED, "lacks:con"))
    def contradiction(self, creature: Entity) -> str | None:
        if isinstance(creature[Creature].abilities.get("con"), int) or StatedHealth in creature:
            return "a sheet with no_constitution can have neither con nor health"
        return None

    @HEALTH_ALLOWED.forbids(when=_WITHOUT)
    def hit_points_only(self, creature: Entity) -> str:
        return "it has no Constitution"

    @SHEET.reacts(when=_WITHOUT, stage="derived")
    def feel_nothing(self, creature: Entity) -> None:
        set_conditions(creature, (LIFELESS, STUN_IMMUNE))

    @DAMAGE_TAKEN.adjusts(when="nonlethal", target=LIFELESS.name, stage="scale")
    def no_constitution(self, harm: Harm, amount: int) -> int:
        return 0
