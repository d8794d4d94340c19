"""Feats that keep a fighter from being hit."""

from vambrace.rules.core.attacks.prowess import prowess
from vambrace.rules.core.attacks.two_weapons import second_weapon
from vambrace.rules.core.defense.defensive import DEFENSIVE
from vambrace.rules.core.defense.dodging import can_dodge
from vambrace.rules.core.feats.uses import require_option, use_up
from vambrace.rules.core.stars_edition.instant_actions import ON_GUARD
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    are_allies,
    combatants,
    declares,
    find_combatant,
    spend,
    turn_of,
)
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_MISSED,
    ATTACK_OPTION,
    DEFENSE,
    Strike,
    option_amount,
)
from vambrace.rules.kit.basics import Bonus, Component, Entity, Event, Rule, any_of
from vambrace.rules.kit.conditions import HELPLESS, OUT
from vambrace.rules.kit.creatures import COMBATANT, ability_modifier, sizes_above
from vambrace.rules.kit.gear import Weapon, held_weapons
from vambrace.rules.kit.measures import Positive
from vambrace.rules.kit.movement import provoke
from vambrace.rules.kit.space import can_touch, has_map, stated
from vambrace.rules.kit.turns import TURN_STARTING

_WATCHES = any_of("feat:dodge", "feat:unbalance-opponent")
_EXPERTISE = "combat-expertise"


class Dodge(Action, frozen=True, tag="dodge"):
    """Name the foe against whom one's Dodge feat counts, as a free action."""

    target: str


class Watching(Component, frozen=True, tag="watching-foe"):
    fleeting = True
    refers_to = ("foe",)

    foe: str
    named: bool = False
    """It was chosen by a command, and so stays until that foe is down."""


class FoeWatched(Event, tag="foe-watched"):
    told = "{actor} keeps an eye on {target}."


class Expertise(Component, frozen=True, tag="expertise"):
    """The points that a creature has moved from attack to defense, until its next turn."""

    fleeting = per_fight = True

    points: int


def _watched(creature: Entity) -> Entity | None:
    watching = creature.get(Watching)
    foe = creature.fight.scene.owned(COMBATANT).get(watching.foe) if watching else None
    return None if foe is None or OUT in foe.marks else foe


def _is_watched(strike: Strike) -> bool:
    return "attack" in strike.traits and _watched(strike.target) in (None, strike.actor)


class DefensiveFeats(Rule, frozen=True):
    """Feats for defense. Their dodge bonuses are lost with the Dexterity bonus.

    `dodge` gives 1 against one foe, `mobility` 4 against attacks that a move provokes, and
    `defensive-martial-arts` 1 in melee. The option `combat-expertise` moves up to 5 points, and no
    more than the base attack, from attacks to dodge for a round. `two-weapon-defense` is a shield
    bonus of 1, or 2 while defending. `elusive-target` puts -4 on shots at one who is in melee.
    Once a round `agile-riposte` makes a miss by the watched foe an opening, and
    `unbalance-opponent` denies that foe, if within a size, its Strength bonus to hit.
    """

    id = "core.defensive-feats"
    reads = ("feat:combat-expertise",)
    ruling = (
        "The command `dodge` names the watched foe. Until then, and once that foe is down, it is "
        "the last whom the fighter attacked in its own turn, or else the first to attack it."
    )

    dodge_bonus: int = 1
    mobility_bonus: int = 4
    martial_arts_bonus: int = 1
    most_expertise: Positive = 5
    elusive: int = -4

    @COMMAND.handles(Dodge)
    @declares(Usage(targets="foes", actor=_WATCHES))
    def watch(self, actor: Entity, command: Dodge) -> None:
        foe = find_combatant(actor, command.target)
        if actor.marks.isdisjoint(_WATCHES):
            actor.fight.reject("untrained", "{actor} lacks the feat dodge", actor=actor)
        if foe is actor or OUT in foe.marks:
            actor.fight.reject(
                "bad-target", "{target} is no threat to {actor}", target=foe, actor=actor
            )
        if actor.get(Watching) == Watching(foe.name, True):
            actor.fight.reject(
                "no-change", "{actor} is watching {target} already", actor=actor, target=foe
            )
        spend(actor, "free")
        actor.set(Watching(foe.name, True))
        actor.fight.emit(FoeWatched(actor=actor.name, target=foe.name))

    @ATTACK_DECLARED.reacts(actor=_WATCHES, unless="at-square")
    def watch_target(self, strike: Strike) -> None:
        actor = strike.actor
        if turn_of(actor) and not (_watched(actor) and actor[Watching].named):
            actor.set(Watching(strike.target.name))

    @ATTACK_DECLARED.reacts(target=_WATCHES, stage="defender")
    def watch_attacker(self, strike: Strike) -> None:
        if _watched(strike.target) is None:
            strike.target.set(Watching(strike.actor.name))

    @DEFENSE.adds(target="feat:dodge", stage="bonus")
    def dodge(self, strike: Strike) -> int:
        return self.dodge_bonus if _is_watched(strike) and can_dodge(strike) else 0

    @DEFENSE.adds(when="provoked:moving", target="feat:mobility", stage="bonus")
    def mobility(self, strike: Strike) -> int:
        return self.mobility_bonus if can_dodge(strike) else 0

    @DEFENSE.adds(when="melee", target="feat:defensive-martial-arts", stage="bonus")
    def defensive_martial_arts(self, strike: Strike) -> int:
        return self.martial_arts_bonus if can_dodge(strike) else 0

    @ATTACK_MISSED.reacts(when="melee", target="feat:agile-riposte")
    def riposte(self, strike: Strike) -> None:
        if _watched(strike.target) is strike.actor and use_up(strike.target, "agile-riposte"):
            provoke(strike.actor, "missing", by=strike.target)

    @ATTACK_BONUS.adds(when="melee", target="feat:unbalance-opponent", unless_target=HELPLESS)
    def unbalanced(self, strike: Strike) -> int:
        matched = abs(sizes_above(strike.actor, strike.target)) <= 1 and _is_watched(strike)
        if not matched or strike.ability != "str":
            return 0
        return -max(0, ability_modifier(strike.actor, "str", strike.ability_shift))

    @ATTACK_BONUS.adds(when="ranged", target="feat:elusive-target", unless_target=HELPLESS)
    def elusive_target(self, strike: Strike) -> int:
        target = strike.target
        if not has_map(strike.fight):
            return self.elusive if stated(strike.actor, target).into_melee else 0
        engaged = any(
            each is not strike.actor
            and not are_allies(each, target)
            and OUT not in each.marks
            and can_touch(each, target)
            for each in combatants(strike.fight)
        )
        return self.elusive if engaged else 0

    def expertise_limit(self, actor: Entity, weapon: Entity) -> int:
        return min(self.most_expertise, prowess(actor, weapon[Weapon].skill))

    @ATTACK_OPTION.entry(_EXPERTISE)
    @declares(
        Usage(
            "Trade attack bonus for defense.",
            actor=f"feat:{_EXPERTISE}",
            when="melee",
            amount=lambda rule, actor, weapon: rule.expertise_limit(actor, weapon),
        )
    )
    def guard_with_blade(self, strike: Strike) -> None:
        fits = "melee" in strike.traits and not strike.number and "charge" not in strike.traits
        require_option(strike, _EXPERTISE, fits, "the first melee attack of a turn")
        option_amount(strike, _EXPERTISE, self.expertise_limit(strike.actor, strike.weapon))

    @ATTACK_DECLARED.reacts(when=_EXPERTISE)
    def take_stance(self, strike: Strike) -> None:
        strike.actor.set(Expertise(int(strike.options.get(_EXPERTISE, 0))))

    @ATTACK_BONUS.adds(when=_EXPERTISE, unless_actor=Expertise)
    @ATTACK_BONUS.adds(actor=Expertise)
    def caution(self, strike: Strike) -> Bonus:
        stance = strike.actor.get(Expertise)
        return Bonus(
            -(stance.points if stance else int(strike.options.get(_EXPERTISE, 0))), _EXPERTISE
        )

    @DEFENSE.adds(target=Expertise, stage="bonus")
    def combat_expertise(self, strike: Strike) -> int:
        return strike.target[Expertise].points if can_dodge(strike) else 0

    @TURN_STARTING.reacts(when=Expertise)
    def drop_stance(self, creature: Entity) -> None:
        creature.remove(Expertise)

    @DEFENSE.adds(target="feat:two-weapon-defense", unless="touch", stage="bonus")
    def two_weapon_defense(self, strike: Strike) -> list[Bonus]:
        target, held = strike.target, held_weapons(strike.target)
        second = second_weapon(target)
        if second not in held or (len(held) < 2 and "double" not in held[0].marks):
            return []
        defending = not target.marks.isdisjoint((DEFENSIVE.name, ON_GUARD.name))
        return [Bonus(1 + defending, "two-weapon-defense", "shield")]
