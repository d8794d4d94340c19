"""Attacks that are a standard action of their own, and so open no full attack."""

from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_DECLARED, Strike
from vambrace.rules.kit.basics import Component, Entity, Objection, Reason, Rule
from vambrace.rules.kit.turns import TURN_ENDED

SOLE_ATTACK = "sole-attack"


class SoleAttackMade(Component, frozen=True, tag="sole-attack-made"):
    """On a creature for the rest of a turn in which it has made such an attack."""

    fleeting = True


class SoleAttacks(Rule, frozen=True):
    """A Manyshot or an Awesome Blow is the only attack of its turn."""

    id = "core.sole-attacks"

    @ATTACK_DECLARED.reacts(when=SOLE_ATTACK)
    def note(self, strike: Strike) -> None:
        strike.actor.set(SoleAttackMade())

    @ATTACK_ALLOWED.forbids(actor=SoleAttackMade, unless="opportunity")
    def no_more(self, strike: Strike) -> Objection:
        spent = strike.cost != "standard"
        return Reason("{actor} has made its one attack", actor=strike.actor) if spent else None

    @TURN_ENDED.reacts(when=SoleAttackMade)
    def finish(self, creature: Entity) -> None:
        creature.remove(SoleAttackMade)
