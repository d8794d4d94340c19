"""Killing the unwary."""

from vambrace.rules.core.stars_edition.checks import TWO_DICE, target_save
from vambrace.rules.core.stars_edition.combat_skills import combat_skill, maximized
from vambrace.rules.core.wounds.dying import stabilize
from vambrace.rules.core.wounds.massive_damage import start_dying
from vambrace.rules.kit.actions import (
    ACTION_TAKEN,
    COMMAND,
    Action,
    Usage,
    WeaponName,
    any_ready_weapon,
    declares,
    find_combatant,
    knows_of,
    spend,
)
from vambrace.rules.kit.attacks import Strike, deliver, plan_strike, roll_damage, weapon_for
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, Tally, Veto
from vambrace.rules.kit.checks import make_check, new_check
from vambrace.rules.kit.conditions import HELPLESS, OUT, WOUNDED, Reassess
from vambrace.rules.kit.creatures import HitPoints
from vambrace.rules.kit.damage import Harm, lose_hit_points
from vambrace.rules.kit.gear import Ammunition, Weapon, drop
from vambrace.rules.kit.measures import MINUTE, SQUARE, Feet, Seconds
from vambrace.rules.kit.space import reveal

SURE_SHOT = "sure-shot"
EXECUTION_SAVE = Tally[Harm]("execution-save", "What the attacker does to the victim's save.")
SETUP_SPOILED = Veto[Entity]("setup-spoiled", "Says why an action leaves an execution set up.")


class Stalk(Action, frozen=True, tag="stalk"):
    """Begin to set up an execution attack."""

    target: str


class Execute(Action, frozen=True, tag="execute"):
    """Make the execution attack that has been set up."""

    target: str
    weapon: WeaponName | None = None


class Stalking(Component, frozen=True, tag="stalking"):
    fleeting = True

    target: str
    since: int


class Stalked(Event, tag="stalked"):
    told = "{actor} lines up a killing blow on {target}."
    public = None


class Executed(Event, tag="execution-attack"):
    weapon: str
    told = "{actor} makes an execution attack on {target} with {weapon}."
    public = ("weapon",)


def save_or_fall(harm: Harm) -> None:
    """The victim of an execution attack saves, less the attacker's skill, or is mortally hurt."""
    victim = harm.target
    if harm.strike is None or victim[HitPoints].current <= 0 or "body:vehicle" in victim.marks:
        return
    check = target_save(victim, "physical")
    check.add(-combat_skill(harm.strike), "attacker-skill")
    check.total += EXECUTION_SAVE.tally(harm, check.modifiers)
    if not make_check(check).passed:
        lose_hit_points(victim, victim[HitPoints].current)
        if "nonlethal" in harm.traits:
            stabilize(victim)
        harm.fight.settle(Reassess(victim))
        if OUT not in victim.marks:
            start_dying(victim)


class ExecutionAttacks(Rule, frozen=True):
    """A minute after `stalk`, `execute` strikes an unaware target for maximum damage, past any AC.

    A blow always lands. A shot takes a skill check: 6 at point-blank, 8 in range, 10 beyond. The
    victim makes a Physical save, less the attacker's skill, or is mortally wounded.
    """

    id = "core.execution-attack"
    ruling = (
        "The helpless are unaware, and everyone is of a hidden attacker. Any other action spoils "
        "the setup. Point-blank is the next square. A victim who takes no damage need not save, "
        "and one who fails against a `nonlethal` weapon is only knocked out."
    )

    setup: Seconds = MINUTE
    point_blank: Feet = SQUARE
    difficulties: tuple[int, int, int] = (6, 8, 10)

    @COMMAND.handles(Stalk)
    @declares(Usage(targets="others"))
    def stalk(self, actor: Entity, command: Stalk) -> None:
        target = self._unaware(actor, command.target)
        spend(actor, "standard")
        actor.set(Stalking(target.name, actor.fight.now))
        actor.fight.emit(Stalked(actor=actor.name, target=target.name))

    @ACTION_TAKEN.reacts(when=Stalking)
    def lose_focus(self, creature: Entity) -> None:
        if not SETUP_SPOILED.objection(creature):
            creature.remove(Stalking)

    @COMMAND.handles(Execute)
    @declares(Usage(targets="others", actor=Stalking, choices={"weapon": any_ready_weapon}))
    def execute(self, actor: Entity, command: Execute) -> None:
        fight, target = actor.fight, self._unaware(actor, command.target)
        setup = actor.get(Stalking)
        if not setup or setup.target != target.name or fight.now < setup.since + self.setup:
            fight.reject(
                "not-set-up",
                "{actor} must first `stalk` it for {setup} s",
                actor=actor,
                setup=self.setup,
            )
        weapon = weapon_for(actor, command.weapon)
        strike = plan_strike(actor, target, weapon, "execution")
        spend(actor, "standard", attacks=1)
        reveal(actor)
        fight.emit(Executed(weapon.name, actor=actor.name, target=target.name))
        if Ammunition in weapon:
            weapon.change(Ammunition, loaded=weapon[Ammunition].loaded - strike.rounds)
        if "melee" in strike.traits or SURE_SHOT in strike.traits or self._shot_lands(strike):
            strike.damage = maximized(strike.damage)
            deliver(strike, target, roll_damage(strike))
        if {"ranged", "thrown"} <= strike.traits:
            drop(actor, weapon, strike.at)

    @WOUNDED.reacts(when="execution", unless="fatal", stage="reaction")
    def finish(self, harm: Harm) -> None:
        save_or_fall(harm)

    def _unaware(self, actor: Entity, name: str) -> Entity:
        target = find_combatant(actor, name)
        if target is actor or (knows_of(target, actor) and HELPLESS not in target.marks):
            actor.fight.reject("aware", "{target} is aware of {actor}", target=target, actor=actor)
        return target

    def _shot_lands(self, strike: Strike) -> bool:
        weapon = strike.weapon[Weapon]
        band = (strike.distance > self.point_blank) + (strike.distance > weapon.range)
        dc = self.difficulties[band]
        check = new_check(
            strike.actor, "skill", weapon.skill, dc, "execution", target=strike.target
        )
        check.dice, check.ability = TWO_DICE, "dex"
        return make_check(check).passed
