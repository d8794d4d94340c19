"""Being engaged in melee: shooting there, and leaving it."""

from vambrace.rules.kit.actions import are_allies, is_hidden
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Entity, Event, Objection, Reason, Rule, any_of
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.movement import MOVE_STARTED, SQUARE_ENTERED, Journey, provoke
from vambrace.rules.kit.space import (
    Position,
    has_map,
    longest_reach,
    near,
    reach_of,
    span,
    stated_feet,
    statement_of,
    threatening_weapon,
)

AT_EASE_IN_MELEE = "at-ease-in-melee"


def engaging_foes(creature: Entity) -> list[Entity]:
    fight = creature.fight
    close = near(fight, creature[Position], longest_reach(fight))
    if not has_map(fight):
        # Those whom an area catches are not thereby at hand.
        named = statement_of(fight).openings
        close = [it for it in close if it in named or stated_feet(creature, it) is not None]
    return [
        each
        for each in close
        if not are_allies(each, creature)
        and not is_hidden(each)
        and threatening_weapon(each, creature)
    ]


class ShootingInMelee(Rule, frozen=True):
    """One who is engaged in melee shoots a one-handed weapon at -4, and no two-handed one."""

    id = "core.engaged-shooting"
    needs = ("core.threatened-squares",)
    ruling = "To be engaged is to be threatened by a foe. Mounted weapons are not hindered."

    penalty: int = -4

    @ATTACK_ALLOWED.forbids(when=("ranged", "two-handed"))
    def no_room(self, strike: Strike) -> Objection:
        if strike.weapon[Weapon].hands > 1 and engaging_foes(strike.actor):
            return Reason("{weapon} cannot be fired in melee", weapon=strike.weapon)
        return None

    @ATTACK_BONUS.adds(when="ranged", unless=any_of("natural", AT_EASE_IN_MELEE))
    def in_melee(self, strike: Strike) -> int:
        return self.penalty if engaging_foes(strike.actor) else 0


class BrokeOff(Event, tag="broke-off"):
    told = "{actor} breaks off from {target}."


def _break_off(mover: Entity, foe: Entity) -> None:
    if CANNOT_ACT not in mover.marks:
        mover.fight.emit(BrokeOff(actor=mover.name, target=foe.name))
        provoke(mover, "leaving-melee", by=foe)


class LeavingMelee(Rule, frozen=True):
    """Stepping out of a foe's reach gives it a free attack, unless the gait is `withdraw`."""

    id = "core.leaving-melee"
    needs = ("core.opportunity-attacks",)
    ruling = "Moving about within its reach is safe, as is being pushed."

    @MOVE_STARTED.reacts(unless=any_of("withdraw", "pushed"), after="core.climbing")
    @SQUARE_ENTERED.reacts(unless=any_of("withdraw", "pushed"))
    def turn_away(self, journey: Journey) -> None:
        if journey.halted or journey.forced:
            return
        if not has_map(journey.fight):
            for foe in () if journey.steps_taken else engaging_foes(journey.actor):
                _break_off(journey.actor, foe)
            return
        if journey.steps_taken >= len(journey.path):
            return
        mover, here = journey.actor, journey.actor[Position]
        there = Position(*journey.path[journey.steps_taken], here.elevation, here.width)
        for foe in engaging_foes(mover):
            weapon = threatening_weapon(foe, mover)
            if weapon and span(foe[Position], there) > reach_of(foe, weapon):
                _break_off(mover, foe)
        journey.halted = mover[Position] != here
