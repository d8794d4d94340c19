"""Threatened squares, flanking and attacks of opportunity."""

from collections.abc import Iterable, Iterator
from typing import Literal

from vambrace.rules.core.attacks.training import can_use_feat
from vambrace.rules.kit.actions import QuestionWording, are_allies, has_standing_answer, is_hidden
from vambrace.rules.kit.advice import OPENING_TAKERS
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_PLANNED,
    Strike,
    plan_strike,
)
from vambrace.rules.kit.basics import (
    Component,
    Entity,
    Event,
    Moment,
    Rejected,
    Rule,
    Situation,
    Veto,
)
from vambrace.rules.kit.conditions import (
    ABSENT,
    CANNOT_ACT,
    FLAT_FOOTED,
    NO_REACTIONS,
    conditions_of,
)
from vambrace.rules.kit.creatures import Creature, ability_modifier
from vambrace.rules.kit.gear import UNARMED, Weapon, ready_weapons
from vambrace.rules.kit.measures import Count, Name
from vambrace.rules.kit.movement import PROVOKED, THREAT_ALLOWED, Provocation, Threat
from vambrace.rules.kit.space import (
    Position,
    beyond,
    has_map,
    longest_reach,
    near,
    reach_of,
    reveal,
    sides_of,
    span,
    stated,
    statement_of,
    threatening_weapon,
)
from vambrace.rules.kit.turns import Bystander, Peace

FLANKING_ALLOWED = Veto[Strike]("flanking-allowed", "Says why a surrounded target is not flanked.")
OPPORTUNITY_ALLOWED = Veto[Situation](
    "opportunity-allowed",
    "Denies `target` an opening that `actor` leaves. Its reason is the trait.",
)
OPPORTUNITY_TAKEN = Moment[Strike](
    "opportunity-taken", "An opening is spent. Set `cancelled` to do something else with it."
)
OVERREACHING = "overreaching"
"""The provocation of a miss that may be answered even with bare hands."""
_COMBAT_REFLEXES = "feat:combat-reflexes"


class ThreatenedSquares(Rule, frozen=True):
    """A creature threatens what its ready melee weapon can reach. Bare hands threaten nothing."""

    id = "core.threatened-squares"
    reads = ("trait:compact",)

    unarmed_feats: tuple[Name, ...] = ("combat-martial-arts", "improved-unarmed-strike")
    """With one of these, bare hands count as a weapon."""
    unarmed: bool = False
    """Bare hands always do."""
    ranged_skills: tuple[Name, ...] = ()
    """Ranged weapons of these skills threaten too, as do any with the trait `compact`."""

    def also_reads(self) -> Iterable[str]:
        return (f"feat:{feat}" for feat in self.unarmed_feats)

    @THREAT_ALLOWED.forbids()
    def no_threat(self, threat: Threat) -> str | None:
        weapon = threat.weapon[Weapon]
        handy = weapon.skill in self.ranged_skills or "compact" in threat.traits
        if weapon.ranged and not handy:
            return "a ranged weapon"
        return (
            "unarmed" if threat.weapon.name == UNARMED and not self._armed(threat.actor) else None
        )

    @ATTACK_PLANNED.reacts(when="bare-hands")
    def count_as_armed(self, strike: Strike) -> None:
        if self._armed(strike.actor):
            strike.add_traits("armed")

    def _armed(self, creature: Entity) -> bool:
        return self.unarmed or any(feat in self.unarmed_feats for feat in creature[Creature].feats)


def is_flanking(strike: Strike) -> bool:
    """Whether an ally threatens the target of this melee attack from the opposite side."""
    actor, centre = strike.actor, strike.at
    if not has_map(strike.fight):
        return stated(actor, strike.target).flanking and not FLANKING_ALLOWED.objection(strike)
    for across, down in sides_of(actor[Position], centre):
        for ally in beyond(strike.fight, centre, (-across, -down), longest_reach(strike.fight)):
            if (
                ally is not actor
                and are_allies(actor, ally)
                and not is_hidden(ally)
                and threatening_weapon(ally, strike.target)
            ):
                return not FLANKING_ALLOWED.objection(strike)
    return False


class Flanking(Rule, frozen=True):
    """A melee attack gains +2 when an ally threatens the target from the opposite side."""

    id = "core.flanking"
    needs = ("core.threatened-squares",)
    ruling = (
        "Opposite means across a side or across a corner, from any square of a big creature. "
        "A hidden ally does not count."
    )

    bonus: int = 2

    @ATTACK_BONUS.adds(when="melee", unless="at-square", unless_target="immune:flanking")
    def flanking(self, strike: Strike) -> int:
        return self.bonus if is_flanking(strike) else 0


class Reactions(Component, frozen=True, omit_defaults=True, tag="reactions"):
    """The attacks of opportunity that a creature has made in the round that began at `time`."""

    fleeting = per_fight = True

    time: int
    used: int
    movers: tuple[str, ...] = ()
    """Those whom it struck for moving. A round's movement is one opening."""


def _reactions_of(creature: Entity) -> Reactions:
    made, now = creature.get(Reactions), creature.fight.now
    return made if made and made.time == now else Reactions(now, 0)


def plan_opportunity(
    creature: Entity, victim: Entity, weapon: Entity, *traits: str
) -> Strike | None:
    """An attack that is no part of a turn's actions, if it is legal."""
    running = creature.fight.rule
    try:
        return plan_strike(creature, victim, weapon, "opportunity", *traits)
    except Rejected:
        creature.fight.rule = running
        return None


def _is_quick_enough(creature: Entity) -> bool:
    """Whether Combat Reflexes lets one react who otherwise could not."""
    return _COMBAT_REFLEXES in creature.marks and all(
        each.name == FLAT_FOOTED.name or NO_REACTIONS not in each.implies
        for each in conditions_of(creature)
    )


def _may_take_openings(provocation: Provocation) -> Iterable[Entity]:
    fight, victim, foe = provocation.fight, provocation.actor, provocation.target
    if not has_map(fight):
        said = statement_of(fight)
        return said.openings if victim is said.actor else ()
    here, reach = victim[Position], longest_reach(fight)
    if foe is victim:
        return near(fight, here, reach)
    return [foe] if ABSENT not in foe.marks and span(here, foe[Position]) <= reach else ()


class OpportunityTaken(Event, tag="opportunity-taken"):
    reason: str
    told = "{actor} takes the opening that {target} leaves ({reason})."
    public = ("reason",)


class OpportunityAttacks(Rule, frozen=True):
    """Once a round, a creature may strike at a foe who drops its guard in a threatened square.

    The blow lands before the act that provoked it, and may stop it. The feat `combat-reflexes`
    adds the Dexterity bonus to the number, and allows them while flat-footed.
    """

    id = "core.opportunity-attacks"
    reads = (_COMBAT_REFLEXES,)
    asks = {"opportunity": (True, False)}
    questions = {
        "opportunity": QuestionWording(
            "{target} leaves an opening to {actor} ({reason:words}).",
            "Take an attack of opportunity?",
            {True: "Attack", False: "Let it pass"},
            cases={("reason", "moving"): "{target} is moving out of {actor}'s reach."},
        )
    }
    needs = ("core.threatened-squares",)
    ruling = (
        "The GM's creatures take every opening unless `ask` is `everyone`, or they have a "
        "standing answer. A round's movement gives a foe one blow, at the square of its choice."
    )

    per_round: Count = 1
    safe: tuple[Name, ...] = ()
    """Acts that do not provoke, such as moving, shooting, reloading, standing or treating."""
    with_any_weapon: tuple[Name, ...] = ("failed-maneuver",)
    """Acts that a foe within reach may answer even with a rifle or bare hands."""
    needs_clear_view: bool = False
    """Cover or total concealment rules the attack out, as in d20 3.5."""
    ask: Literal["players", "everyone", "nobody"] = "players"

    @PROVOKED.reacts()
    def offer(self, provocation: Provocation) -> None:
        for foe in self._alert_foes(provocation):
            self._react(foe, provocation)

    @OPENING_TAKERS.offers()
    def takers(self, provocation: Provocation) -> Iterator[Entity]:
        """A player is not told of a foe's Combat Reflexes, nor whether its bare hands threaten."""
        fight, victim = provocation.fight, provocation.actor
        for foe in self._alert_foes(provocation):
            is_spent = _reactions_of(foe).used >= self.per_round
            if not fight.by_gm and (is_spent or NO_REACTIONS in foe.marks):
                continue
            if not self._has_opening(foe, provocation):
                continue
            weapon = self._weapon(foe, victim, provocation.reason)
            if weapon and (fight.by_gm or weapon.name != UNARMED):
                yield foe

    def _alert_foes(self, provocation: Provocation) -> Iterator[Entity]:
        victim = provocation.actor
        if provocation.reason in self.safe or is_hidden(victim) or Peace in victim.fight.scene:
            return
        for foe in _may_take_openings(provocation):
            if (
                Bystander in foe
                or are_allies(foe, victim)
                or provocation.target not in (victim, foe)
            ):
                continue
            if CANNOT_ACT in victim.marks or (
                NO_REACTIONS in foe.marks and not _is_quick_enough(foe)
            ):
                continue
            yield foe

    @ATTACK_ALLOWED.forbids(when="opportunity", unless="follow-through")
    def no_clear_view(self, strike: Strike) -> str | None:
        screened = "cover" in strike.traits or strike.concealment == "total"
        return "no clear view" if screened and self.needs_clear_view else None

    def _openings(self, foe: Entity) -> int:
        if _COMBAT_REFLEXES not in foe.marks or not self.per_round:
            return self.per_round
        trained = any(can_use_feat(foe, "combat-reflexes", each) for each in ready_weapons(foe))
        return self.per_round + (max(0, ability_modifier(foe, "dex")) if trained else 0)

    def _has_opening(self, foe: Entity, provocation: Provocation) -> bool:
        victim, made = provocation.actor, _reactions_of(foe)
        if made.used >= self._openings(foe):
            return False
        if provocation.reason == "moving" and victim.name in made.movers:
            return False
        opening = Situation(foe.fight, victim, foe, provocation.traits)
        return not OPPORTUNITY_ALLOWED.objection(opening)

    def _react(self, foe: Entity, provocation: Provocation) -> None:
        fight, victim, reason = foe.fight, provocation.actor, provocation.reason
        weapon = self._weapon(foe, victim, reason) if self._has_opening(foe, provocation) else None
        if weapon and self._wants(foe, victim, reason):
            made, moving, openings = _reactions_of(foe), reason == "moving", self._openings(foe)
            movers = (*made.movers, victim.name) if moving and openings > 1 else made.movers
            foe.set(Reactions(fight.now, made.used + 1, movers))
            reveal(foe)
            fight.emit(OpportunityTaken(reason, actor=foe.name, target=victim.name))
            if strike := plan_opportunity(foe, victim, weapon):
                strike.add_traits(f"provoked:{reason}")
                OPPORTUNITY_TAKEN.fire(strike)
                if not strike.cancelled:
                    fight.settle(strike, "opportunity")

    def _weapon(self, foe: Entity, victim: Entity, reason: str) -> Entity | None:
        threatening = threatening_weapon(foe, victim)
        weapons = [threatening] if threatening else []
        if reason in (*self.with_any_weapon, OVERREACHING) and CANNOT_ACT not in foe.marks:
            gap = span(foe[Position], victim[Position])
            weapons += [each for each in ready_weapons(foe) if gap <= reach_of(foe, each)]
        return next((each for each in weapons if plan_opportunity(foe, victim, each)), None)

    def _wants(self, foe: Entity, victim: Entity, reason: str) -> bool:
        if not has_map(foe.fight):
            return True
        asked = self.ask == "everyone" or (
            self.ask == "players" and "player-character" in foe.marks
        )
        if asked or has_standing_answer(foe, "opportunity"):
            return foe.fight.ask(foe, "opportunity", (True, False), True, victim, reason=reason)
        return True
