"""Wrestling: the checks that start, press and end a grapple."""

from collections.abc import Iterator

from vambrace.rules.core.attacks.prowess import prowess
from vambrace.rules.core.maneuvers.dragging import MoveGrapple, next_squares, plan_drag
from vambrace.rules.core.maneuvers.effects import (
    GRABBED,
    PINNED,
    Gambit,
    Hold,
    LetGo,
    Maneuver,
    apply_maneuver,
    grapplers,
    holders_of,
    pinners,
)
from vambrace.rules.core.maneuvers.grapple_limits import GRAPPLING, GrappleLimits
from vambrace.rules.core.maneuvers.opposed import (
    AFTER_HIT,
    MANEUVER,
    ManeuverDecided,
    provoke_others,
    report_maneuver,
    survives_opening,
    touches,
)
from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, spend
from vambrace.rules.kit.advice import TACTICS
from vambrace.rules.kit.attacks import deliver, roll_damage
from vambrace.rules.kit.basics import NO_MARKS, Bonus, Entity, Moment, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check, make_check, new_check
from vambrace.rules.kit.conditions import HELPLESS, OUT
from vambrace.rules.kit.creatures import Creature, size_steps, sizes_above
from vambrace.rules.kit.gear import UNARMED
from vambrace.rules.kit.measures import Positive
from vambrace.rules.kit.space import can_touch

MAX_TIES = 20

GRAPPLE_WON = Moment[Gambit]("grapple-won", "A check has grabbed, squeezed or pinned its target.")


class Grapple(GrappleLimits, frozen=True):
    """A `grab` provokes, then takes a touch attack and an opposed grapple check to hold and hurt.

    The check adds base attack, Strength and 4 for each size step. Damage from the opening foils
    the grab, and nobody can hold one who is two sizes larger. Further checks `squeeze` for unarmed
    damage, `pin` for a round, or `escape`. Both sides of a grapple threaten nothing, cannot move
    or dodge anyone else, and can use only light weapons. A shot at them strikes one at random.
    With a standard action and a check that beats all the others, `move-grapple` takes them all up
    to half one's speed in a straight line.
    """

    id = "core.grapple"
    rolls_for = ("grapple",)
    needs = ("core.maneuvers",)
    ruling = (
        "The two keep their squares, but closing provokes others as a move does. The holder may "
        "`let-go` freely. An escape must beat every holder. The pinned can only try to escape, "
        "which ends the pin and leaves the hold; to others their Dexterity is 0, and they are 4 "
        "easier to hit in melee. The helpless do not resist. Where ranks replace the base attack, "
        "the unarmed ones count."
    )

    per_size: int = 4
    too_large_by: Positive = 2
    later_attack: int = -5
    """On a check, for each attack made before it in the turn."""
    breaks_ties: bool = False
    """As in d20 3.5, a tie goes to the higher modifier, or else is rolled again."""

    @MANEUVER.entry("grab")
    def grab(self, gambit: Gambit) -> None:
        assert gambit.strike is not None
        actor, target = gambit.actor, gambit.target
        # The opening is given once, and one who is grappling already is simply seized.
        gambit.strike.add_traits("armed")
        if not grapplers(target) and not (
            survives_opening(gambit, foiled_by_damage=True) and touches(gambit)
        ):
            return
        small_enough = sizes_above(target, actor) < self.too_large_by
        if report_maneuver(gambit, small_enough and self._beats(gambit, [target])):
            apply_maneuver(gambit)
            if AFTER_HIT not in gambit.traits:
                self._hurt(gambit)
                provoke_others(actor, "moving", target)
            GRAPPLE_WON.fire(gambit)

    @MANEUVER.entry("squeeze")
    def squeeze(self, gambit: Gambit) -> None:
        if report_maneuver(gambit, self._beats(gambit, [gambit.target])):
            self._hurt(gambit)
            GRAPPLE_WON.fire(gambit)

    @MANEUVER.entry("pin")
    def pin(self, gambit: Gambit) -> None:
        if report_maneuver(gambit, self._beats(gambit, [gambit.target])):
            apply_maneuver(gambit)
            GRAPPLE_WON.fire(gambit)

    @MANEUVER.entry("escape")
    def escape(self, gambit: Gambit) -> None:
        actor = gambit.actor
        foes = [gambit.target] if PINNED.name in actor.marks else holders_of(actor)
        if report_maneuver(gambit, self._beats(gambit, foes)):
            for foe in foes:
                apply_maneuver(Gambit(gambit.fight, actor, foe, NO_MARKS, "escape"))

    @COMMAND.handles(MoveGrapple)
    @declares(Usage(actor=GRAPPLING, choices={"to": next_squares}, variants=("to",)))
    def move_grapple(self, actor: Entity, command: MoveGrapple) -> None:
        journeys, others = plan_drag(actor, command.to), grapplers(actor)
        spend(actor, "standard")
        won = self._beats(Gambit(actor.fight, actor, others[0], NO_MARKS, "grab"), others)
        outcome = "success" if won else "failure"
        actor.fight.emit(ManeuverDecided("drag", outcome, actor=actor.name, target=others[0].name))
        for journey in journeys if won else ():
            actor.fight.settle(journey)

    @CHECK_BONUS.adds(when="grapple")
    def grapple_bonus(self, check: Check) -> list[Bonus]:
        return [
            Bonus(prowess(check.actor, UNARMED), "prowess"),
            Bonus(self.per_size * size_steps(check.actor[Creature].size), "size"),
        ]

    @TACTICS.offers(when=any_of(Hold, GRABBED.name), stage="urgent")
    def break_free(self, creature: Entity) -> Iterator[Action]:
        for other in grapplers(creature):
            if OUT in other.marks:
                yield LetGo(creature.name)
            elif other.name in pinners(creature) or not can_touch(creature, other):
                yield Maneuver(creature.name, other.name, "escape")

    def _beats(self, gambit: Gambit, foes: list[Entity]) -> bool:
        """Whether one check of the actor's beats that of each foe who resists."""
        actor, strike = gambit.actor, gambit.strike
        later = self.later_attack * strike.number if strike and "iterative" in strike.traits else 0
        rivals = [each for each in foes if HELPLESS not in each.marks]
        for _ in range(MAX_TIES):
            if not rivals:
                return True
            own = self._roll(actor, rivals[0], later)
            theirs = {each: self._roll(each, actor) for each in rivals}
            if own < max(theirs.values()) or (own in theirs.values() and not self.breaks_ties):
                return False
            rivals = [each for each in rivals if theirs[each] == own]
        return not rivals

    def _roll(self, creature: Entity, foe: Entity, later: int = 0) -> tuple[int, int]:
        """The total, and what breaks a tie."""
        check = new_check(creature, "grapple", "grapple", target=foe)
        check.ability = "str"
        if later:
            check.add(later, "extra-attack")
        make_check(check)
        return check.total, check.total - check.natural if self.breaks_ties else 0

    def _hurt(self, gambit: Gambit) -> None:
        strike = gambit.strike
        assert strike is not None
        strike.drop_traits("touch", "harmless")
        deliver(strike, gambit.target, roll_damage(strike))
