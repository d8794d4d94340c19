"""Weapons that are too long for a foe at arm's length."""

from vambrace.rules.kit.attacks import ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.gear import REACH_WEAPON
from vambrace.rules.kit.movement import THREAT_ALLOWED, Threat
from vambrace.rules.kit.space import Position, has_map, span, stated_feet

_ALSO_CLOSE = "close-reach"


def _too_close(wielder: Entity, origin: Position, at: Position) -> bool:
    return span(origin, at) <= wielder[Creature].reach


class ReachWeapons(Rule, frozen=True):
    """A weapon with `reach` neither strikes nor threatens within its wielder's own reach."""

    id = "core.reach-weapons"
    ruling = "A natural weapon does, and so does one with the trait `close-reach`."

    @ATTACK_PLANNED.reacts(when=(REACH_WEAPON, "melee"), unless=_ALSO_CLOSE)
    def refuse(self, strike: Strike) -> None:
        if strike.target is not strike.actor and _too_close(
            strike.actor, strike.actor[Position], strike.at
        ):
            target = strike.target if strike.target.name else "that square"
            strike.fight.reject(
                "out-of-reach",
                "{target} is too close for {weapon}",
                target=target,
                weapon=strike.weapon,
            )

    @THREAT_ALLOWED.forbids(when=REACH_WEAPON, unless=_ALSO_CLOSE)
    def no_threat(self, threat: Threat) -> str | None:
        if not has_map(threat.fight) and stated_feet(threat.actor, threat.target) is None:
            return None
        close = _too_close(threat.actor, threat.actor[Position], threat.target[Position])
        return "too close" if close else None
