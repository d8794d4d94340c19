"""Range in bands, and careful aim."""

from bisect import bisect_left
from typing import Annotated

from msgspec import Meta

from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, spend
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Bonus, Entity, Objection, Reason, Rule, table
from vambrace.rules.kit.checks import BEFORE_ROLL, Trial
from vambrace.rules.kit.conditions import declare_condition, impose, lift
from vambrace.rules.kit.gear import Weapon, ready_weapons
from vambrace.rules.kit.measures import Name, Positive
from vambrace.rules.kit.movement import MOVE_STARTED, Journey, provoke
from vambrace.rules.kit.turns import TURN_ENDED

Bands = tuple[Positive, Positive, Positive, Positive]
"""The squares at which point-blank, short, medium and long range end."""

_NAMES = ("point-blank", "short-range", "medium-range", "long-range")


class RangeBands(Rule, frozen=True):
    """Short, medium and long range cost -2, -5 and -10. Where they end depends on the weapon."""

    id = "core.range-bands"
    replaces = ("core.range",)
    reads = ("trait:inaccurate",)
    ruling = (
        "A weapon's `range` is the end of point-blank range. The other bands stand to it in the "
        "proportions of its `skill`: 30, 60, 150 and 300 squares for a rifle. One with the trait "
        "`inaccurate` has no long range."
    )

    penalties: tuple[int, int, int, int] = (0, -2, -5, -10)
    usual: Bands = (20, 40, 60, 80)
    thrown: Bands = (6, 8, 10, 12)
    by_skill: dict[Name, Bands] = table(
        {"rifles": (30, 60, 150, 300), "heavy-weapons": (50, 100, 250, 500)}
    )

    @ATTACK_ALLOWED.forbids(when="ranged")
    def too_far(self, strike: Strike) -> Objection:
        limit = self._ends(strike.weapon[Weapon])[-2 if "inaccurate" in strike.traits else -1]
        return (
            Reason("{weapon} carries {limit} ft", weapon=strike.weapon, limit=limit)
            if strike.distance > limit
            else None
        )

    @ATTACK_BONUS.adds(when="ranged")
    def band(self, strike: Strike) -> Bonus:
        band = bisect_left(self._ends(strike.weapon[Weapon])[:-1], strike.distance)
        return Bonus(self.penalties[band], _NAMES[band])

    def _ends(self, weapon: Weapon) -> list[int]:
        bands = self.thrown if weapon.thrown else self.by_skill.get(weapon.skill, self.usual)
        return [weapon.range * end // bands[0] for end in bands]


SIGHTED = declare_condition(
    "sighted-in", "Has aimed: its next shot ignores the bonus for cover.", ailment=False
)


class SightIn(Action, frozen=True, tag="sight-in"):
    """Aim, so that the next shot ignores cover."""


class CarefulAim(Rule, frozen=True):
    """Two swift actions of aiming provoke, and the next shot ignores the bonus for cover."""

    id = "core.careful-aim"
    ruling = (
        "The aim is lost with a move, or at the end of the turn. It does not help area attacks."
    )

    swifts: Annotated[int, Meta(ge=0, le=3)] = 2

    @COMMAND.handles(SightIn)
    @declares(Usage())
    def sight_in(self, actor: Entity, command: SightIn) -> None:
        if SIGHTED.name in actor.marks:
            actor.fight.reject("no-change", "{actor} has taken aim already", actor=actor)
        if not any(weapon[Weapon].range for weapon in ready_weapons(actor)):
            actor.fight.reject("wrong-weapon", "aiming takes a ranged weapon")
        for _ in range(self.swifts):
            spend(actor, "swift")
        if provoke(actor, "aiming"):
            impose(actor, SIGHTED)

    @BEFORE_ROLL.reacts(when="ranged", unless="at-square", actor=SIGHTED.name)
    def ignore_cover(self, trial: Trial) -> None:
        trial.drop_traits("cover")
        lift(trial.actor, SIGHTED)

    @MOVE_STARTED.reacts(actor=SIGHTED.name)
    def move_off(self, journey: Journey) -> None:
        lift(journey.actor, SIGHTED)

    @TURN_ENDED.reacts(when=SIGHTED.name)
    def relax(self, creature: Entity) -> None:
        lift(creature, SIGHTED)
