"""Bashing with a shield, and the smallest and the largest of shields."""

from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, spend
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    DEFENSE,
    Strike,
)
from vambrace.rules.kit.basics import Component, Entity, Objection, Reason, Rule
from vambrace.rules.kit.conditions import CANNOT_ACT, declare_condition, impose
from vambrace.rules.kit.creatures import SHEET, Body, Hands
from vambrace.rules.kit.gear import (
    ARMOR,
    WEAPON,
    Protection,
    Weapon,
    hold,
    worn_armor,
    worn_shields,
)
from vambrace.rules.kit.measures import ROUND

SHIELD_BASH = "shield-bash"
SHIELD_ASIDE = declare_condition(
    "shield-aside",
    "Has no shield bonus, having struck with that arm.",
    told="without a guard",
    ailment=False,
)
SHELTERED = declare_condition("sheltered", "Has total cover behind a tower shield.", ailment=False)


class AwkwardShield(Component, frozen=True, tag="awkward-shield"):
    """On a creature that has a buckler or a tower shield."""


class Shelter(Action, frozen=True, tag="shelter"):
    """Give up attacking, for total cover behind a tower shield."""


def _wears(creature: Entity, trait: str) -> bool:
    return any(trait in piece.marks for piece in worn_armor(creature))


def _bash_shields(creature: Entity) -> bool:
    return any(
        "shield" in piece.marks and piece.marks.isdisjoint(("barrier", "tower-shield"))
        for piece in worn_armor(creature)
    )


def _uses_buckler_arm(strike: Strike) -> bool:
    if not _wears(strike.actor, "buckler") or "natural" in strike.traits:
        return False
    shoots = "bow" in strike.traits or strike.weapon[Weapon].skill == "crossbows"
    return not shoots and not strike.traits.isdisjoint(("two-handed", "off-hand", "two-weapons"))


class Shields(Rule, frozen=True):
    """A bash, or a blow that uses a buckler's arm, gives up the shield's bonus for a round.

    The buckler also puts -1 on such attacks, and a tower shield -2 on all. To `shelter` behind a
    tower shield is a standard action, and gives total cover for a round.
    """

    id = "core.shields"
    reads = ("trait:buckler", "trait:tower-shield", "feat:improved-shield-bash")
    ruling = (
        "A bash is a weapon with the trait `shield-bash`, listed beside the shield and held in its "
        "arm. The feat `improved-shield-bash` keeps the bonus. A tower shield covers every side, "
        "but not against a touch attack, and its bearer makes no attack while it does."
    )

    buckler_penalty: int = -1
    tower_penalty: int = -2

    @SHEET.reacts()
    def take_up(self, creature: Entity) -> None:
        pieces = creature.owned(ARMOR).values()
        if any(not each.marks.isdisjoint(("buckler", "tower-shield")) for each in pieces):
            creature.set(AwkwardShield())
        held = creature[Hands].held
        for weapon in creature.owned(WEAPON).values():
            if SHIELD_BASH in weapon.marks and weapon.name not in held.values():
                hold(creature, weapon, [arm for arm in creature[Body].arms[-1:] if arm not in held])

    @ATTACK_ALLOWED.forbids(when=SHIELD_BASH)
    def needs_a_shield(self, strike: Strike) -> str | None:
        return None if _bash_shields(strike.actor) else "a bash takes a light or a heavy shield"

    @ATTACK_DECLARED.reacts(when=SHIELD_BASH, unless_actor="feat:improved-shield-bash")
    def bash(self, strike: Strike) -> None:
        impose(strike.actor, SHIELD_ASIDE, ROUND)

    @ATTACK_DECLARED.reacts(actor=AwkwardShield)
    def turn_the_buckler(self, strike: Strike) -> None:
        if _uses_buckler_arm(strike):
            impose(strike.actor, SHIELD_ASIDE, ROUND)

    @DEFENSE.adds(target=SHIELD_ASIDE.name, unless="touch", stage="bonus")
    def shield_aside(self, strike: Strike) -> int:
        shields = worn_shields(strike.target)
        return -max((each[Protection].ac for each in shields), default=0)

    @ATTACK_BONUS.adds(actor=AwkwardShield)
    def buckler(self, strike: Strike) -> int:
        return self.buckler_penalty if _uses_buckler_arm(strike) else 0

    @ATTACK_BONUS.adds(actor=AwkwardShield)
    def tower_shield(self, strike: Strike) -> int:
        return self.tower_penalty if _wears(strike.actor, "tower-shield") else 0

    @COMMAND.handles(Shelter)
    @declares(Usage(actor=AwkwardShield))
    def shelter(self, actor: Entity, command: Shelter) -> None:
        if not _wears(actor, "tower-shield"):
            actor.fight.reject("forbidden", "{actor} has no tower shield", actor=actor)
        spend(actor, "standard")
        impose(actor, SHELTERED, ROUND)

    @ATTACK_ALLOWED.forbids(target=SHELTERED.name, unless="touch", unless_target=CANNOT_ACT)
    def behind_the_shield(self, strike: Strike) -> Objection:
        return Reason("{target} has total cover behind a shield", target=strike.target)

    @ATTACK_ALLOWED.forbids(actor=SHELTERED.name)
    def no_attacks(self, strike: Strike) -> Objection:
        return Reason("{actor} is behind a shield", actor=strike.actor)
