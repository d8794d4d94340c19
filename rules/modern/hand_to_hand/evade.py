"""Staying just out of a foe's reach."""

from collections.abc import Mapping

from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    are_allies,
    declares,
    find_combatant,
    is_hidden,
)
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, Strike
from vambrace.rules.kit.basics import Component, Entity, Objection, Reason, Rule, Situation
from vambrace.rules.kit.checks import make_check
from vambrace.rules.kit.conditions import CANNOT_ACT, NO_DODGE
from vambrace.rules.kit.gear import Weapon, held_weapons
from vambrace.rules.kit.movement import THREAT_ALLOWED, Threat
from vambrace.rules.kit.space import (
    Position,
    can_touch,
    has_map,
    longest_reach,
    near,
    sides_of,
    statement_of,
    threatening_weapon,
)
from vambrace.rules.kit.turns import FIGHT_ENDED, TURN_STARTING, Turn
from vambrace.rules.modern.hand_to_hand.close import Inside, closers_of, step_out
from vambrace.rules.modern.hand_to_hand.footwork import FootworkTried, take_step
from vambrace.rules.modern.hand_to_hand.opposed_checks import best_check
from vambrace.rules.modern.hand_to_hand.special_strike import SKILL
from vambrace.rules.modern.training.untrained import require_training


class Evade(Action, frozen=True, tag="evade"):
    """Use the 5-ft step to stay just out of one foe's reach."""

    target: str


class Evading(Component, frozen=True, tag="evading"):
    fleeting = True
    in_plain_sight = True
    refers_to = ("foe",)

    foe: str

    def shown(self) -> Mapping[str, object]:
        return {"evading": self.foe}


def _outreaches(weapon: Entity) -> bool:
    return weapon[Weapon].reach > 0 or weapon[Weapon].ranged


def _surrounding_foes(creature: Entity) -> list[Entity]:
    """The foes that flank or surround a creature. Two that do not flank it do neither."""
    fight, centre, said = creature.fight, creature[Position], statement_of(creature.fight)
    named = (*said.subjects, *said.targets)
    close = near(fight, centre, longest_reach(fight)) if has_map(fight) else named
    foes = [
        each
        for each in dict.fromkeys(close)
        if not are_allies(each, creature) and not is_hidden(each) and CANNOT_ACT not in each.marks
        if can_touch(each, creature) or threatening_weapon(each, creature)
    ]
    if has_map(fight):
        sides = {side for each in foes for side in sides_of(each[Position], centre)}
        flanked = any((-across, -down) in sides for across, down in sides - {(0, 0)})
    elif (flanked := said.flanking) and len(foes) < 2:
        fight.reject(
            "bad-command",
            "name the other foe who flanks {creature} in `targets`",
            creature=creature,
        )
    return foes if flanked or len(foes) > 2 else []


class Evasion(Rule, frozen=True):
    """`evade` wins freedom from one foe's melee attacks, at -4 for each foe if flanked.

    The evader can attack that foe only with a reach or ranged weapon.
    """

    id = "modern.evade"
    needs = ("modern.weapon-training",)
    ruling = (
        "The better of Reflex and Tumble is rolled against the foe's Reflex, and a tie goes to "
        "the evader. It takes the 5-ft step, in place, and lasts until the next turn while the "
        "evader can dodge. Three foes in reach surround. One who has attacked this turn cannot "
        "evade, unless with a reach or ranged weapon in hand. With no map, `targets` are the "
        "other foes in reach, and `flanking` says that they flank the evader."
    )

    per_foe: int = -4

    @COMMAND.handles(Evade)
    @declares(Usage(targets="others", needs=lambda actor: require_training(actor, SKILL)))
    def evade(self, actor: Entity, command: Evade) -> None:
        fight, foe = actor.fight, find_combatant(actor, command.target)
        if fight.scene[Turn].attacks and not any(map(_outreaches, held_weapons(actor))):
            fight.reject("too-late", "{actor} has gone in to attack this turn", actor=actor)
        if Inside in actor:
            fight.reject("too-close", "{actor} has closed with a foe", actor=actor)
        take_step(actor, foe)
        check = best_check(actor, "reflex", "tumble")
        if besetters := _surrounding_foes(actor):
            check.add(self.per_foe * len(besetters), "beset")
        won = make_check(check).total >= make_check(best_check(foe, "reflex")).total
        fight.emit(FootworkTried("evade", won, actor=actor.name, target=foe.name))
        if won:
            actor.set(Evading(foe.name))
            if foe in closers_of(actor):
                step_out(foe)

    @ATTACK_ALLOWED.forbids(when="melee", target=Evading, unless_target=NO_DODGE)
    @THREAT_ALLOWED.forbids(target=Evading, unless_target=NO_DODGE)
    def out_of_reach(self, about: Situation) -> Objection:
        evaded = about.target[Evading].foe == about.actor.name
        return Reason("{target} stays just out of reach", target=about.target) if evaded else None

    @ATTACK_ALLOWED.forbids(when="melee", actor=Evading)
    @THREAT_ALLOWED.forbids(actor=Evading)
    def keeping_away(self, about: Strike | Threat) -> str | None:
        if about.actor[Evading].foe == about.target.name and not _outreaches(about.weapon):
            return "it takes a reach or ranged weapon to attack the foe that one evades"
        return None

    @TURN_STARTING.reacts(when=Evading)
    @FIGHT_ENDED.reacts(when=Evading)
    def end(self, creature: Entity) -> None:
        creature.remove(Evading)
