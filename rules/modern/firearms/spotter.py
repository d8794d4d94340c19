"""Directing an ally's indirect fire."""

from collections.abc import Iterator

from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Cost,
    Usage,
    are_allies,
    combatants,
    declares,
    find_combatant,
    spend,
)
from vambrace.rules.kit.advice import Opening
from vambrace.rules.kit.attacks import ATTACK_BONUS, LOBBED, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, Rule
from vambrace.rules.kit.conditions import BLINDED, CANNOT_ACT
from vambrace.rules.kit.space import can_see, near
from vambrace.rules.modern.firearms.indirect_fire import SPOTTERS, is_spotted


class DirectFire(Action, frozen=True, tag="direct-fire"):
    """Act as the spotter for allies' indirect fire at a foe in sight."""

    target: str


class Spotting(Component, frozen=True, tag="spotting"):
    fleeting = True

    target: str


class FireDirected(Event, tag="fire-directed"):
    told = "{actor} directs fire at {target}."


class Spotter(Rule, frozen=True):
    """`direct-fire` makes one who sees a foe a spotter: allies' indirect fire at it is only -4.

    They may then name it as their `target`, and the aim follows it as it moves.
    """

    id = "modern.spotter"
    needs = ("modern.indirect-fire",)
    ruling = (
        "It is a standard action, for one foe at a time, and holds in later rounds whenever the "
        "spotter can act and has the foe in sight. Nobody spots for their own fire."
    )

    relief: int = 4
    """What it takes off the penalty."""
    cost: Cost = "standard"

    @COMMAND.handles(DirectFire)
    @declares(Usage(targets="foes"))
    def direct_fire(self, actor: Entity, command: DirectFire) -> None:
        fight, target = actor.fight, find_combatant(actor, command.target)
        if are_allies(actor, target):
            fight.reject(
                "bad-target", "{target} is no foe of {actor}'s", target=target, actor=actor
            )
        if not _watches(actor, target):
            fight.reject("no-line", "{actor} cannot see {target}", actor=actor, target=target)
        if actor.get(Spotting) == Spotting(target.name):
            fight.reject(
                "no-change", "{actor} is spotting {target} already", actor=actor, target=target
            )
        spend(actor, self.cost)
        actor.set(Spotting(target.name))
        fight.emit(FireDirected(actor=actor.name, target=target.name))

    @SPOTTERS.offers()
    def spotters(self, opening: Opening) -> Iterator[Entity]:
        shooter, target = opening.actor, opening.target
        for each in combatants(opening.fight):
            assigned = each is not shooter and each.get(Spotting) == Spotting(target.name)
            if assigned and are_allies(each, shooter) and _watches(each, target):
                yield each

    @ATTACK_BONUS.adds(when=LOBBED)
    def spotter(self, strike: Strike) -> int:
        there = near(strike.fight, strike.at, 0)
        return self.relief if any(is_spotted(strike, each) for each in there) else 0


def _watches(spotter: Entity, target: Entity) -> bool:
    return spotter.marks.isdisjoint((CANNOT_ACT, BLINDED.name)) and can_see(spotter, target)
