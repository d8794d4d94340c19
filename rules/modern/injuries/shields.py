"""Which arm bears a shield, and the shield coming off it."""

from vambrace.rules.core.defense.public import ArmorChanged
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.conditions import USELESS, Condition, conditions_of
from vambrace.rules.kit.creatures import Body, Hands
from vambrace.rules.kit.gear import TakenOff, borne_shields, is_usable, parts_of

LIMP = Condition("useless", (USELESS,))
"""Of an arm or hand that is crippled or worse."""
WITH_SHIELD = "with-shield"
"""The trait of an opposed attack roll that is made with the shield's arm."""


def _is_limp(creature: Entity, arm: str) -> bool:
    parts = parts_of(creature, arm)
    return any(each.name == LIMP.name for part in parts for each in conditions_of(part))


def shield_arm(creature: Entity) -> str | None:
    """The arm that bears a shield, or would: the last that is neither armed nor crippled."""
    free = [arm for arm in reversed(creature[Body].arms) if arm not in creature[Hands].held]
    return next((arm for arm in free if not _is_limp(creature, arm)), None)


def idle_shields(creature: Entity) -> list[Entity]:
    """Those that are worn on an arm that cannot move them."""
    arm = shield_arm(creature)
    stuck = creature[Body].arms and not (arm and is_usable(creature, arm))
    return borne_shields(creature) if stuck else []


def drop_shields(creature: Entity) -> None:
    for piece in borne_shields(creature):
        piece.set(TakenOff())
        creature.fight.emit(ArmorChanged(piece.name, False, actor=creature.name))
