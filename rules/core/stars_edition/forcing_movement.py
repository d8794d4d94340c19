"""Pushing a foe about."""

from vambrace.rules.core.stars_edition.checks import TWO_DICE
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import ATTACK_HIT, ATTACK_OPTION, Strike
from vambrace.rules.kit.basics import Entity, Event, Rule, any_of
from vambrace.rules.kit.checks import make_check, new_check
from vambrace.rules.kit.conditions import PRONE, impose
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.measures import Feet
from vambrace.rules.kit.movement import push


class Contested(Event, tag="contest-decided"):
    won: bool
    told = "{actor} {won?overpowers|fails to overpower} {target}."
    public = ("won",)


def require_bare_hands(strike: Strike) -> None:
    """For the options that start with an unarmed hit and end in a contest."""
    if "bare-hands" not in strike.traits or "at-square" in strike.traits:
        strike.fight.reject("bad-option", "that takes an unarmed attack")
    if "contest" in strike.traits:
        strike.fight.reject("bad-option", "one attack cannot do both")
    if "body:vehicle" in strike.target.marks:
        strike.fight.reject("bad-target", "{target} is a vehicle", target=strike.target)
    strike.add_traits("contest")


def _strain(creature: Entity) -> int:
    skills = creature[Creature].skills
    skill = max(("exert", "punch"), key=lambda name: (name in skills, skills.get(name, 0)))
    check = new_check(creature, "skill", skill, None, "str-based")
    check.dice, check.ability = TWO_DICE, check.ability or "str"
    return make_check(check).total


def overpowers(attacker: Entity, defender: Entity) -> bool:
    """Roll opposed Punch or Exert. A tie goes to a player's character, else to the defender."""
    ranks = [(_strain(each), "player-character" in each.marks) for each in (attacker, defender)]
    won = ranks[0] > ranks[1]
    attacker.fight.emit(Contested(won, actor=attacker.name, target=defender.name))
    return won


class ForcingMovement(Rule, frozen=True):
    """An unarmed hit with the option `force-back` or `force-down` deals no damage.

    If the attacker then wins an opposed Punch or Exert check, the foe is moved 3 m or falls prone.
    """

    id = "core.forcing-movement"
    ruling = (
        "Each rolls the better of the two skills, with Strength. A tie goes to a player's "
        "character, or else to the defender. The foe is moved straight back."
    )

    distance: Feet = 10

    @ATTACK_OPTION.entry("force-back")
    @ATTACK_OPTION.entry("force-down")
    @declares(Usage("Lay hands on the target, to force it back.", when="bare-hands"), "force-back")
    @declares(
        Usage("Lay hands on the target, to force it to the ground.", when="bare-hands"),
        "force-down",
    )
    def lay_hands_on(self, strike: Strike) -> None:
        require_bare_hands(strike)
        strike.add_traits("harmless")

    @ATTACK_HIT.reacts(when=("contest", any_of("force-back", "force-down")), stage="effect")
    def force(self, strike: Strike) -> None:
        if not overpowers(strike.actor, strike.target):
            return
        if "force-down" in strike.traits:
            impose(strike.target, PRONE)
        else:
            push(strike.target, strike.actor, self.distance)
