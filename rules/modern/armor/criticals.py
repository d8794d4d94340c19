"""What a threat and a critical do to an armored target."""

from collections.abc import Iterator

from msgspec.structs import replace

from vambrace.rules.core.wounds.public import Health
from vambrace.rules.kit.actions import QuestionWording
from vambrace.rules.kit.advice import ANSWER_TACTICS, Decision
from vambrace.rules.kit.attacks import ATTACK_HIT, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Modifier, Rule, any_of
from vambrace.rules.kit.creatures import ABILITY_NAMES, HitPoints
from vambrace.rules.kit.damage import ARMOR_APPLIES, Layer
from vambrace.rules.kit.gear import Weapon, ready_weapons

BASE_DAMAGE = "base-damage"
"""The trait of a critical that deals its weapon's dice and the ability modifier alone."""


class ThreatBypassesArmor(Rule, frozen=True):
    """A critical threat finds a gap in partial armor, confirmed or not: its DR does not apply."""

    id = "modern.threat-bypasses-armor"
    needs = ("core.criticals",)
    ruling = "Armor is partial unless it is marked `total`, and then it keeps its DR."

    @ARMOR_APPLIES.forbids(when=(any_of("threat", "critical"), "armor:partial"))
    def find_gap(self, layer: Layer) -> str:
        return "a threat finds a gap"


class CriticalChoice(Rule, frozen=True):
    """On a critical the attacker multiplies the damage, or deals base damage to hit points."""

    id = "modern.critical-choice"
    asks = {"critical": ("multiply", "hit-points")}
    questions = {
        "critical": QuestionWording(
            "{actor} has scored a critical hit on {target}.",
            "What does it do?",
            {"multiply": "Multiply the damage", "hit-points": "Base damage to hit points"},
        )
    }
    needs = ("core.criticals", "modern.health-pool")
    ruling = (
        "The attacker chooses before damage is rolled. Base damage is the weapon's own dice and "
        "the ability modifier, and nothing else: no power attack, special strike or extra dice. "
        "Partial armor's DR applies to neither choice, and natural DR to both."
    )

    @ATTACK_HIT.reacts(when="critical", target=Health, stage="critical")
    def offer(self, strike: Strike) -> None:
        options = ("multiply", "hit-points")
        choice = strike.fight.ask(strike.actor, "critical", options, "multiply", strike.target)
        if choice == "hit-points":
            strike.multiplier, strike.extra_dice = 1, 0
            strike.add_traits("to-hit-points", BASE_DAMAGE)

    @ANSWER_TACTICS.offers(when="critical", actor=Health, target=Health)
    def go_for_the_kill(self, decision: Decision) -> Iterator[str]:
        """If one blow may take all its hit points, and two would leave it health.

        The foe's pools are secret, and are taken to be like the attacker's own.
        """
        actor, health = decision.actor, decision.target[Health]
        left = actor[Health].maximum - (health.maximum - health.current)
        for weapon in ready_weapons(actor)[:1]:
            dice = weapon[Weapon].damage
            average = (dice.maximum + dice.total([1] * len(dice.sides))) / 2
            if actor[HitPoints].maximum <= average < left / 2:
                yield "hit-points"

    @DAMAGE_BONUS.adjusts(when=BASE_DAMAGE, stage="scale")
    def base_damage_only(self, strike: Strike, total: int) -> int:
        modifiers: list[Modifier] = []
        ordinary = replace(strike, traits=strike.traits - {BASE_DAMAGE, "critical"})
        DAMAGE_BONUS.tally(ordinary, modifiers)
        abilities = ABILITY_NAMES.values()
        return strike.dice_rolled + sum(each.value for each in modifiers if each.name in abilities)
