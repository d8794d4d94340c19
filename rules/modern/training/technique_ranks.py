"""Powers that are used through a weapon."""

from vambrace.rules.kit.actions import Usage, choose, declares
from vambrace.rules.kit.attacks import ATTACK_DECLARED, ATTACK_OPTION, Strike
from vambrace.rules.kit.basics import Entity, Event, Objection, Reason, Rule
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.gear import Weapon, carried_weapons
from vambrace.rules.kit.measures import Name, Positive, counted
from vambrace.rules.modern.rounds.declarations import DECLARABLE, Declarable
from vambrace.rules.modern.training.weapons import ranks_in

OPTION = "technique"


class Techniques(SheetFields, frozen=True, tag="techniques"):
    techniques: dict[Name, Positive]


class TechniqueUsed(Event, tag="technique-used"):
    technique: str
    ranks: int
    told = "{actor} uses {technique:words}[ at rank {ranks}]."
    public = ("technique",)


def _too_few_ranks(creature: Entity) -> Objection:
    most = max((ranks_in(creature, w[Weapon].skill) for w in carried_weapons(creature)), default=0)
    usable = any(ranks <= most for ranks in creature[Techniques].techniques.values())
    return (
        None
        if usable
        else Reason("{creature} has too few ranks for any technique", creature=creature)
    )


class TechniqueRanks(Rule, frozen=True):
    """A power used with a weapon needs as many ranks in the weapon's skill as it has itself.

    The attack option `technique` names one of the sheet's `techniques`.
    """

    id = "modern.technique-ranks"
    needs = ("modern.weapon-training",)
    ruling = (
        "The attack keeps every bonus of the weapon. What the power does is left to the GM, or to "
        "a host's rule, which finds the trait `technique:` and its name on the attack."
    )

    @ATTACK_OPTION.entry(OPTION)
    @declares(
        Usage(
            "Attack with a technique that one knows.",
            actor=Techniques,
            choices={OPTION: lambda actor: actor[Techniques].techniques},
        )
    )
    def channel(self, strike: Strike) -> None:
        actor, skill = strike.actor, strike.weapon[Weapon].skill
        known = actor[Techniques].techniques if Techniques in actor else {}
        wanted = strike.options[OPTION]
        if not known or not isinstance(wanted, str):
            strike.fight.reject("bad-option", "name one of {actor}'s `techniques`", actor=actor)
        name = choose(wanted, known, "technique")
        if ranks_in(actor, skill) < known[name]:
            needed = counted(known[name], "rank")
            strike.fight.reject(
                "untrained",
                "{name} takes {needed} in {skill}",
                name=name,
                needed=needed,
                skill=skill,
            )
        strike.add_traits(f"technique:{name}")

    @ATTACK_DECLARED.reacts(when=OPTION, actor=Techniques)
    def announce(self, strike: Strike) -> None:
        for name, ranks in strike.actor[Techniques].techniques.items():
            if f"technique:{name}" in strike.traits:
                strike.fight.emit(TechniqueUsed(name, ranks, actor=strike.actor.name))

    @DECLARABLE.offers(when=Techniques)
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable(OPTION, lack=_too_few_ranks)]
