"""Knocking a foe down."""

from vambrace.rules.core.maneuvers.effects import Gambit, apply_maneuver
from vambrace.rules.core.maneuvers.footing import STABLE_RULING, Footing
from vambrace.rules.core.maneuvers.opposed import (
    AFTER_HIT,
    MANEUVER,
    MANEUVER_ALLOWED,
    MANEUVER_WON,
    body_weapon,
    touches,
    will_counter,
)
from vambrace.rules.kit.actions import QuestionWording
from vambrace.rules.kit.basics import NO_MARKS, Objection
from vambrace.rules.kit.conditions import FLOATING, PRONE
from vambrace.rules.kit.gear import drop, held_weapons


class Trip(Footing, frozen=True):
    """A `trip` is an unarmed touch attack, then Strength against the better of it and Dexterity.

    Each size step is worth 4, and so is being stable. Success leaves the target prone, and
    failure allows a counter. The target can be one size larger at most.
    """

    id = "core.trip"
    reads = ("feat:stability", "trait:trip")
    asks = {"drop-weapon": (True, False)}
    questions = {
        "drop-weapon": QuestionWording(
            "{target} is about to trip {actor} in return.",
            "Drop the weapon to stay standing?",
            {True: "Drop it", False: "Hold on and fall"},
        )
    }
    needs = ("core.maneuvers",)
    ruling = (
        "Bare-handed, it provokes as any unarmed attack does. A counter needs no touch attack, and "
        "is not countered. One who trips with a weapon may drop it rather than fall. "
        + STABLE_RULING
    )

    @MANEUVER_ALLOWED.forbids(when="trip")
    def size_limit(self, gambit: Gambit) -> Objection:
        return self.too_big(gambit)

    @MANEUVER.entry("trip")
    def trip(self, gambit: Gambit) -> None:
        actor, target = gambit.actor, gambit.target
        if not touches(gambit):
            return
        if self.topples(gambit):
            apply_maneuver(gambit)
            MANEUVER_WON.fire(gambit)
            return
        on_its_feet = actor.marks.isdisjoint((PRONE.name, FLOATING.name))
        if (
            on_its_feet
            and AFTER_HIT not in gambit.traits
            and will_counter(gambit, body_weapon(target))
        ):
            counter = Gambit(gambit.fight, target, actor, NO_MARKS, "trip")
            if self.topples(counter) and not _lets_go_of_weapon(gambit):
                apply_maneuver(counter)


def _lets_go_of_weapon(gambit: Gambit) -> bool:
    actor, strike = gambit.actor, gambit.strike
    if strike is None or strike.weapon not in held_weapons(actor):
        return False
    if drops := gambit.fight.ask(actor, "drop-weapon", (True, False), True, gambit.target):
        drop(actor, strike.weapon)
    return drops
