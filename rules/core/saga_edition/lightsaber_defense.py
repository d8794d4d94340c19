"""Turning attacks aside with a lightsaber."""

from vambrace.rules.core.saga_edition.area_attack import AREA_SHARE, Caught
from vambrace.rules.kit.actions import QuestionWording
from vambrace.rules.kit.attacks import HIT_CONTESTED, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, any_of
from vambrace.rules.kit.checks import make_check, new_check
from vambrace.rules.kit.conditions import CANNOT_ACT, FLAT_FOOTED, NO_DODGE
from vambrace.rules.kit.gear import Weapon, held_weapons
from vambrace.rules.kit.measures import Name
from vambrace.rules.kit.turns import FIGHT_ENDED, TURN_STARTING

_BLOCK = any_of("feat:block", "feature:block")
_DEFLECT = any_of("feat:deflect", "feature:deflect")
_UNREADY = any_of(CANNOT_ACT, NO_DODGE, FLAT_FOOTED.name)


class Warding(Component, frozen=True, tag="warding"):
    """How often a creature has tried to block or deflect since its last turn began."""

    fleeting = True

    tries: int


class TurnedAside(Event, tag="turned-aside"):
    told = "{actor} turns {target}'s attack aside with a lightsaber."


class BlockAndDeflect(Rule, frozen=True):
    """With a lightsaber in hand, `block` negates a melee hit, and `deflect` a ranged one.

    It takes a Use the Force check that reaches the attack's total, at -5 for each earlier try
    since the defender's last turn began.
    """

    id = "core.block-and-deflect"
    asks = {"lightsaber-defense": (True, False)}
    questions = {
        "lightsaber-defense": QuestionWording(
            "{target} is about to hit {actor}.",
            "Try to turn the attack with a lightsaber?",
            {True: "Turn it", False: "Take the hit"},
        )
    }
    ruling = (
        "The flat-footed cannot. Deflect halves the damage of autofire that hits and stops that of "
        "a miss, and is no use against other area attacks."
    )

    penalty: int = -5
    skill: Name = "use-the-force"

    def also_rolls_for(self) -> tuple[str, ...]:
        return (self.skill,)

    @HIT_CONTESTED.reacts(when="melee", target=_BLOCK, unless_target=_UNREADY)
    @HIT_CONTESTED.reacts(when="ranged", target=_DEFLECT, unless_target=_UNREADY)
    def negate(self, strike: Strike) -> None:
        if strike.hit and self._wards(strike):
            strike.hit = False

    @AREA_SHARE.reacts(when="autofire", target=_DEFLECT, unless_target=_UNREADY)
    def thin_out(self, caught: Caught) -> None:
        if caught.share != "none" and self._wards(caught.strike):
            caught.share = "half" if caught.share == "full" else "none"

    @TURN_STARTING.reacts(when=Warding)
    @FIGHT_ENDED.reacts(when=Warding)
    def recover(self, creature: Entity) -> None:
        creature.remove(Warding)

    def _wards(self, strike: Strike) -> bool:
        fight, jedi = strike.fight, strike.target
        if not any(each[Weapon].skill == "lightsabers" for each in held_weapons(jedi)):
            return False
        if not fight.ask(jedi, "lightsaber-defense", (True, False), True, strike.actor):
            return False
        tries = (jedi.get(Warding) or Warding(0)).tries
        jedi.set(Warding(tries + 1))
        check = new_check(jedi, "skill", self.skill, strike.total)
        if tries:
            check.add(self.penalty * tries, "earlier-tries")
        if make_check(check).passed:
            fight.emit(TurnedAside(actor=jedi.name, target=strike.actor.name))
        return check.passed
