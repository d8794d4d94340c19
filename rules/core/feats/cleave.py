"""Blows that go on to further foes."""

from vambrace.rules.core.attacks.opportunity import plan_opportunity
from vambrace.rules.core.attacks.power_attack import OPTION as POWER_ATTACK
from vambrace.rules.core.attacks.two_weapons import (
    FOLLOW_THROUGH,
    ONE_WEAPON,
    SECOND_WEAPON,
    TWO_WEAPONS,
)
from vambrace.rules.core.feats.uses import has_use, is_trained, require_feat, use_up
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    QuestionWording,
    Usage,
    WeaponName,
    are_allies,
    declares,
    has_standing_answer,
    knows_of,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_ENDED, ATTACK_HIT, Strike, weapon_for
from vambrace.rules.kit.basics import Entity, Event, Rule, any_of
from vambrace.rules.kit.conditions import CANNOT_ACT, OUT
from vambrace.rules.kit.gear import SECONDARY
from vambrace.rules.kit.space import Position, near, reach_of

_CLEAVES = any_of("feat:cleave", "feat:great-cleave")
_SAME_BONUS = frozenset(
    ("iterative", "charge", POWER_ATTACK, TWO_WEAPONS, SECOND_WEAPON, SECONDARY, "off-hand")
)


class FollowedThrough(Event, tag="followed-through"):
    feat: str
    told = "{actor} follows through at {target} ({feat})."
    public = ("feat",)


class WhirlwindAttack(Action, frozen=True, tag="whirlwind-attack"):
    """Attack each foe within reach once, as a full-round action."""

    weapon: WeaponName | None = None


def plan_extra_blow(actor: Entity, foe: Entity, weapon: Entity, *traits: str) -> Strike | None:
    """A melee attack that is free of the turn's count, and is no attack of opportunity."""
    strike = plan_opportunity(actor, foe, weapon, ONE_WEAPON, FOLLOW_THROUGH, *traits)
    if strike is None or "melee" not in strike.traits:
        return None
    strike.drop_traits("opportunity")
    strike.number = 0
    return strike


def follow_through(earlier: Strike, blow: Strike, feat: str) -> None:
    """Make an extra blow at the bonus of the attack that earned it."""
    blow.add_traits(*(_SAME_BONUS & earlier.traits))
    blow.options = {name: each for name, each in earlier.options.items() if name == POWER_ATTACK}
    blow.number = earlier.number
    blow.fight.emit(FollowedThrough(feat, actor=blow.actor.name, target=blow.target.name))
    blow.fight.settle(blow)


def _foes_in_reach(actor: Entity, weapon: Entity) -> list[Entity]:
    return [
        each
        for each in near(actor.fight, actor[Position], reach_of(actor, weapon))
        if not are_allies(actor, each) and OUT not in each.marks and knows_of(actor, each)
    ]


class Cleave(Rule, frozen=True):
    """With `cleave`, a melee blow that drops a foe earns another, at a foe within reach.

    It has the same weapon and bonus. It comes once a round, or with `great-cleave` at every fall.
    With `whirlwind-attack`, that command spends a full round on one blow at each foe within reach.
    """

    id = "core.cleave"
    reads = ("feat:whirlwind-attack",)
    asks = {"cleave": (True, False)}
    questions = {
        "cleave": QuestionWording(
            "{actor} has dropped a foe.",
            "Cleave into {target}?",
            {True: "Cleave", False: "Not this one"},
        )
    }
    ruling = (
        "It takes the first foe in map order; a player who has a choice is asked about each in "
        "turn. A whirlwind's blows earn no more. With no map, the `targets` are within reach."
    )

    @ATTACK_HIT.reacts(
        when="melee", actor=_CLEAVES, unless="whirlwind", unless_target=OUT, stage="effect"
    )
    def take_note(self, strike: Strike) -> None:
        strike.add_traits("at-standing-foe")

    @ATTACK_ENDED.reacts(when="at-standing-foe", actor=_CLEAVES, unless_actor=CANNOT_ACT)
    def cleave(self, strike: Strike) -> None:
        fight, actor = strike.fight, strike.actor
        feat = "great-cleave" if "feat:great-cleave" in actor.marks else "cleave"
        if OUT not in strike.target.marks:
            return
        if not is_trained(strike) or (feat == "cleave" and not has_use(actor, feat)):
            return
        foes = _foes_in_reach(actor, strike.weapon)
        asked = has_standing_answer(actor, "cleave") or (
            "player-character" in actor.marks and len(foes) > 1
        )
        for foe in foes:
            blow = plan_extra_blow(actor, foe, strike.weapon)
            if blow and (not asked or fight.ask(actor, "cleave", (True, False), True, foe)):
                use_up(actor, feat)
                follow_through(strike, blow, feat)
                return

    @COMMAND.handles(WhirlwindAttack)
    @declares(Usage(actor="feat:whirlwind-attack", variants=("weapon",)))
    def whirlwind(self, actor: Entity, command: WhirlwindAttack) -> None:
        weapon = weapon_for(actor, command.weapon)
        require_feat(actor, "whirlwind-attack", weapon)
        foes = [
            each for each in _foes_in_reach(actor, weapon) if plan_extra_blow(actor, each, weapon)
        ]
        if not foes:
            actor.fight.reject(
                "out-of-reach", "{actor} can reach no foe with {weapon}", actor=actor, weapon=weapon
            )
        spend(actor, "full")
        for foe in foes:
            if CANNOT_ACT not in actor.marks and (
                blow := plan_extra_blow(actor, foe, weapon, "whirlwind")
            ):
                actor.fight.settle(blow)
