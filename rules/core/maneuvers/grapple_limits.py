"""What a grapple keeps both of its sides from doing."""

from vambrace.rules.core.attacks.two_weapons import ONE_WEAPON, SECOND_WEAPON, TWO_WEAPONS
from vambrace.rules.core.defense.dodging import DODGE_ALLOWED
from vambrace.rules.core.gear.weapon_handling import Draw, Drop
from vambrace.rules.core.maneuvers.dragging import MoveGrapple
from vambrace.rules.core.maneuvers.effects import (
    GRABBED,
    PINNED,
    Gambit,
    Hold,
    LetGo,
    Maneuver,
    grapplers,
    pinners,
)
from vambrace.rules.core.maneuvers.opposed import MANEUVER_ALLOWED
from vambrace.rules.core.stars_edition.instant_actions import Guard
from vambrace.rules.kit.actions import ACTION_ALLOWED, Activate, Attempt, find_owned, knows_of
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_PLANNED,
    DEFENSE,
    Attack,
    FullAttack,
    Strike,
)
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import Dice, RollCheck, roll_amount
from vambrace.rules.kit.conditions import HELPLESS
from vambrace.rules.kit.creatures import LIMB, Creature, ability_modifier, size_steps
from vambrace.rules.kit.gear import WEAPON, Weapon
from vambrace.rules.kit.movement import MOVE_ALLOWED, THREAT_ALLOWED, Journey, Move, Threat
from vambrace.rules.kit.space import Position
from vambrace.rules.kit.turns import Delay, EndTurn

GRAPPLING = any_of(Hold, GRABBED.name)
RAKING = "raking"
"""The trait of an attack with the hind claws, which a grapple does not hinder."""

_ALWAYS = any_of(EndTurn, RollCheck)
# A move is refused by the movement rules, with their reasons.
_IN_A_GRAPPLE = (Activate, Attack, FullAttack, Maneuver, MoveGrapple, LetGo, Drop, Delay, Move)


def _is_light(weapon: Entity) -> bool:
    smaller = size_steps(weapon[Weapon].size, weapon.owner[Creature].size) < 0
    return smaller or not weapon.marks.isdisjoint(("light", "natural"))


def _pinned_by(creature: Entity) -> list[Entity]:
    return [each for each in grapplers(creature) if creature.name in pinners(each)]


class GrappleLimits(Rule, frozen=True):
    """The base of the rule that rolls grapple checks."""

    rolls_for = ("grappler",)

    attack: int = 0
    """On an attack that is made in a grapple."""
    strikes_outsiders: bool = True
    """Whether it may be made on one who is not in the grapple."""
    pinned_dexterity: int = -5
    pinned_in_melee: int = -4

    @THREAT_ALLOWED.forbids(actor=GRAPPLING)
    def hands_full(self, threat: Threat) -> str:
        return "grappling"

    @DODGE_ALLOWED.forbids(target=GRAPPLING)
    def cannot_turn(self, strike: Strike) -> str | None:
        return None if strike.actor in grapplers(strike.target) else "grappling"

    @MOVE_ALLOWED.forbids(actor=Hold)
    def holding_on(self, journey: Journey) -> Objection:
        return Reason("{actor} is grappling, and must `let-go` to move", actor=journey.actor)

    @ACTION_ALLOWED.forbids(actor=GRAPPLING, unless=_ALWAYS)
    def tied_up(self, attempt: Attempt) -> Objection:
        actor, command = attempt.actor, attempt.command
        if not command.needs_turn and not isinstance(command, Guard):
            return None
        if PINNED.name in actor.marks:
            escapes = isinstance(command, Maneuver) and command.kind == "escape"
            return (
                None
                if escapes
                else Reason("{actor} is pinned, and can only try to escape", actor=actor)
            )
        if isinstance(command, Draw):
            allowed = _is_light(find_owned(actor, WEAPON, command.weapon)) and not _pinned_by(actor)
        else:
            allowed = isinstance(command, _IN_A_GRAPPLE)
        return None if allowed else Reason("{actor} cannot do that while grappling", actor=actor)

    @MANEUVER_ALLOWED.forbids(actor=GRAPPLING)
    def wrestling_only(self, gambit: Gambit) -> Objection:
        actor, pinned = gambit.actor, _pinned_by(gambit.actor)
        if gambit.kind in ("trip", "shove", "sunder") or gambit.target not in grapplers(actor):
            return Reason("{actor} cannot do that while grappling", actor=actor)
        if pinned and gambit.target not in pinned:
            return Reason("{actor} is pinning {other}", actor=actor, other=pinned[0])
        return None

    @ATTACK_PLANNED.reacts(actor=GRAPPLING)
    def one_hand_free(self, strike: Strike) -> None:
        strike.add_traits(ONE_WEAPON)

    @ATTACK_ALLOWED.forbids(actor=GRAPPLING)
    def close_quarters(self, strike: Strike) -> Objection:
        actor = strike.actor
        if PINNED.name in actor.marks:
            return Reason("{actor} is pinned", actor=actor)
        if not _is_light(strike.weapon):
            return Reason("{weapon} is not light enough for a grapple", weapon=strike.weapon)
        if "natural" not in strike.traits and (pinned := _pinned_by(actor)):
            return Reason(
                "{actor} can use no weapon while pinning {other}", actor=actor, other=pinned[0]
            )
        if SECOND_WEAPON in strike.traits or TWO_WEAPONS in strike.options:
            return "nobody fights with two weapons in a grapple"
        if not self.strikes_outsiders and strike.target not in grapplers(actor):
            return Reason("{actor} can attack only those whom it grapples", actor=actor)
        return None

    @ATTACK_DECLARED.reacts(when="ranged", unless="precise", target=GRAPPLING)
    def into_the_tangle(self, strike: Strike) -> None:
        """A shot from outside goes to one of the grapplers at random. A 1 is the one meant."""
        actor, tangle = strike.actor, [strike.target, *grapplers(strike.target)]
        tangle = [each for each in tangle if each is strike.target or knows_of(actor, each)]
        if actor in tangle or len(tangle) < 2:
            return
        struck = tangle[roll_amount(actor, Dice(f"1d{len(tangle)}"), "grappler") - 1]
        aim = struck.owned(LIMB).get(strike.aim.name) if strike.aim else None
        if struck is not strike.target and (aim or not strike.aim):
            strike.target, strike.at, strike.aim, strike.gaps_in = struck, struck[Position], aim, []

    @ATTACK_BONUS.adds(actor=GRAPPLING, unless=any_of("opposed", RAKING))
    def grappling(self, strike: Strike) -> int:
        return self.attack

    @DEFENSE.adds(target=PINNED.name, unless_target=HELPLESS, stage="bonus")
    def pinned(self, strike: Strike) -> int:
        if strike.actor.name in pinners(strike.target):
            return 0
        in_melee = self.pinned_in_melee if "melee" in strike.traits else 0
        return in_melee + self.pinned_dexterity - min(0, ability_modifier(strike.target, "dex"))
