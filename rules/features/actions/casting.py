"""Keeping one's mind on a spell among foes."""

from vambrace.rules.core.maneuvers.grapple_limits import GRAPPLING
from vambrace.rules.features.bearing import Borne
from vambrace.rules.kit.basics import Event, Moment, Rule, Situation
from vambrace.rules.kit.checks import make_check, new_check
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.damage import Damaged
from vambrace.rules.kit.movement import provoke


class Casting(Situation, eq=False):
    """`actor` has paid for a feature's action. Traits: the feature's, "spell" and "defensive"."""

    borne: Borne
    lost: bool = False


FEATURE_BEGUN = Moment[Casting](
    "feature-begun", "A feature's action is paid for. Set `lost` to waste it."
)


class FeatureLost(Event, tag="feature-lost"):
    feature: str
    told = "{actor} loses {feature:words}."
    public = ("feature",)
    tone = "setback"


def provokes(borne: Borne) -> bool:
    feature = borne.definition
    usual = feature.spell and feature.action not in ("free", "swift")
    return usual if feature.provokes is None else feature.provokes


class Concentration(Rule, frozen=True):
    """Casting a spell provokes. One who is hurt by that loses the spell, unless a Concentration
    check reaches 10, the damage and the spell's level.

    Casting `defensively` does not provoke, and takes a check of 15 and the level; in a grapple it
    takes one of 20 and the level.
    """

    id = "core.casting"
    rolls_for = ("concentration",)
    ruling = "One check is made for all the blows that a casting draws. A lost spell is spent."

    hurt: int = 10
    defensively: int = 15
    grappling: int = 20

    @FEATURE_BEGUN.reacts()
    def concentrate(self, casting: Casting) -> None:
        caster, name = casting.actor, casting.borne.name
        if not self._keeps_going(casting):
            casting.lost = True
            casting.fight.emit(FeatureLost(name, actor=caster.name))

    def _keeps_going(self, casting: Casting) -> bool:
        fight, caster, is_spell = casting.fight, casting.actor, "spell" in casting.traits
        if is_spell and not GRAPPLING.isdisjoint(caster.marks):
            return _holds(casting, self.grappling)
        if not provokes(casting.borne):
            return True
        if "defensive" in casting.traits:
            return _holds(casting, self.defensively)
        start = len(fight.events)
        provoke(caster, "casting")
        if CANNOT_ACT in caster.marks:
            return False
        damage = sum(
            each.amount
            for each in fight.events[start:]
            if isinstance(each, Damaged) and each.target == caster.name
        )
        return not (damage and is_spell) or _holds(casting, self.hurt + damage)


def _holds(casting: Casting, base: int) -> bool:
    dc = base + casting.borne.definition.spell_level
    traits = casting.traits & {"defensive"}
    return make_check(new_check(casting.actor, "skill", "concentration", dc, *traits)).passed
