"""The `maneuver` command of the d20 games, in which each kind is a rule of its own."""

from vambrace.rules.core.attacks.opposed_rolls import opposing_strike
from vambrace.rules.core.maneuvers.effects import (
    MANEUVER_USAGE,
    Gambit,
    Holds,
    Maneuver,
    plan_maneuver,
)
from vambrace.rules.kit.actions import (
    COMMAND,
    QuestionWording,
    declares,
    has_standing_answer,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, Strike, plan_strike
from vambrace.rules.kit.basics import Entity, Event, Menu, Moment, Veto
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.damage import Damaged
from vambrace.rules.kit.gear import Weapon, ready_weapons
from vambrace.rules.kit.movement import Interrupted, provoke
from vambrace.rules.kit.space import Position, can_touch, longest_reach, near, reveal

MANEUVER = Menu[Gambit](
    "maneuver", "Rolls a kind of maneuver that is paid for, and carries it out."
)


MANEUVER_ALLOWED = Veto[Gambit]("maneuver-allowed", "Refuses a maneuver, whose kind is a trait.")
MANEUVER_BEGUN = Moment[Gambit](
    "maneuver-begun", "A maneuver, whose kind is a trait, is paid for and has not yet provoked."
)
MANEUVER_WON = Moment[Gambit]("maneuver-won", "A trip or an overrun has felled its target.")
AFTER_HIT = "after-hit"
"""The trait of a maneuver that follows a hit: it gives no opening, and needs no touch attack."""
OWN_MANEUVER = "own-maneuver"
"""The trait of the opposed roll of the one who tries a maneuver."""


class ManeuverDecided(Event, tag="maneuver-decided"):
    kind: str
    outcome: str
    told = "{actor} tries to {kind} {target} → {outcome}."
    public = ("kind", "outcome")


def attempt_maneuver(gambit: Gambit) -> None:
    """Roll a maneuver that is paid for, and carry it out."""
    gambit.add_traits(gambit.kind)
    MANEUVER_BEGUN.fire(gambit)
    MANEUVER.serve(gambit.kind, gambit)


def report_maneuver(gambit: Gambit, won: bool) -> bool:
    """Report how a maneuver came out."""
    outcome, actor, target = "success" if won else "failure", gambit.actor, gambit.target
    gambit.fight.emit(ManeuverDecided(gambit.kind, outcome, actor=actor.name, target=target.name))
    return won


def body_weapon(creature: Entity) -> Entity | None:
    """Bare hands, or else a natural melee weapon."""
    for weapon in reversed(ready_weapons(creature)):
        if "natural" in weapon.marks and not weapon[Weapon].ranged:
            return weapon
    return None


def melee_weapon(creature: Entity) -> Entity | None:
    """The first of its ready weapons that is not ranged."""
    return next((each for each in ready_weapons(creature) if not each[Weapon].ranged), None)


def maneuver_weapon(actor: Entity, kind: str) -> Entity | None:
    """What it would try this kind of maneuver with."""
    if kind == "disarm":
        return melee_weapon(actor)
    ready = (each for each in ready_weapons(actor) if not each[Weapon].ranged)
    if kind == "sunder":
        return next((each for each in ready if each.marks & {"slashing", "bludgeoning"}), None)
    hooks = (each for each in ready_weapons(actor) if kind == "trip" and "trip" in each.marks)
    return next(hooks, body_weapon(actor))


def provoke_others(creature: Entity, reason: str, spared: Entity) -> bool:
    """Give all foes but one their chance, and say whether the creature can still go on."""
    fight = creature.fight
    for foe in near(fight, creature[Position], longest_reach(fight)):
        if foe is not creature and foe is not spared:
            provoke(creature, reason, by=foe)
    return CANNOT_ACT not in creature.marks


def survives_opening(gambit: Gambit, foiled_by_damage: bool = False) -> bool:
    """Let the target strike first, and say whether the maneuver can still be tried."""
    if "careful" in gambit.traits or AFTER_HIT in gambit.traits:
        return True
    actor, target = gambit.actor, gambit.target
    start = len(gambit.fight.events)
    able = provoke(actor, gambit.kind, by=target) and can_touch(actor, target)
    foiled = foiled_by_damage and any(
        isinstance(each, Damaged) and each.target == actor.name and each.amount
        for each in gambit.fight.events[start:]
    )
    if able and not foiled:
        return True
    gambit.fight.emit(Interrupted(gambit.kind, actor=actor.name))
    return False


def touches(gambit: Gambit) -> bool:
    """Make the touch attack with which a maneuver begins."""
    assert gambit.strike is not None
    if AFTER_HIT in gambit.traits:
        return True
    gambit.strike.add_traits("touch", "harmless")
    gambit.fight.settle(gambit.strike)
    return gambit.strike.hit


def will_counter(gambit: Gambit, weapon: Entity | None) -> bool:
    """Whether the target of a failed maneuver may try it back with `weapon`, and wants to."""
    defender, foe = gambit.target, gambit.actor
    if weapon is None or CANNOT_ACT in defender.marks or not can_touch(defender, foe):
        return False
    if ATTACK_ALLOWED.objection(opposing_strike(defender, foe, weapon, "maneuver")):
        return False
    asked = "player-character" in defender.marks or has_standing_answer(defender, "counter")
    return not asked or gambit.fight.ask(
        defender, "counter", (True, False), True, foe, maneuver=gambit.kind
    )


class Maneuvers(Holds, frozen=True):
    """A `maneuver` takes the place of one melee attack, and is decided by opposed rolls.

    A shove is a standard action.
    """

    id = "core.maneuvers"
    asks = {"counter": (True, False)}
    questions = {
        "counter": QuestionWording(
            "{target} has failed to {maneuver:words} {actor}.",
            "Try a counter?",
            {True: "Counter", False: "Let it pass"},
        )
    }
    ruling = (
        "A tie goes to the defender. A disarm is made with the first ready melee weapon, a trip "
        "with one that has the trait `trip`, and all else with the body. An escape needs no "
        "training. " + Holds.ruling
    )

    @COMMAND.handles(Maneuver)
    @declares(MANEUVER_USAGE)
    def maneuver(self, actor: Entity, command: Maneuver) -> None:
        gambit = plan_maneuver(actor, command, MANEUVER.names(actor.fight))
        gambit.add_traits(gambit.kind)
        MANEUVER_ALLOWED.enforce(gambit)
        gambit.strike = self._plan_strike(gambit)
        if gambit.strike is None or gambit.kind == "shove":
            spend(actor, "standard")
        else:
            spend(actor, gambit.strike.cost, attacks=gambit.strike.number + 1)
        reveal(actor)
        attempt_maneuver(gambit)

    def _plan_strike(self, gambit: Gambit) -> Strike | None:
        actor = gambit.actor
        weapon = maneuver_weapon(actor, gambit.kind)
        if gambit.kind == "escape":
            return (
                None if weapon is None else opposing_strike(actor, gambit.target, weapon, "in-turn")
            )
        if weapon is None:
            actor.fight.reject(
                "no-weapon", "{actor} has nothing to {kind} with", actor=actor, kind=gambit.kind
            )
        return plan_strike(actor, gambit.target, weapon, "maneuver")
