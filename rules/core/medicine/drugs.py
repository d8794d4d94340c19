"""Items that are used up a dose at a time."""

from collections.abc import Iterator, Mapping

from vambrace.rules.core.medicine.treatment import require_living
from vambrace.rules.core.vehicles.motion import VEHICLE
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Cost,
    ItemName,
    Usage,
    are_allies,
    combatants,
    declares,
    find_combatant,
    find_owned,
    knows_of,
    owned,
    spend,
)
from vambrace.rules.kit.advice import OPTIONS
from vambrace.rules.kit.basics import Entity, Event, Moment, Rule, Situation, Veto
from vambrace.rules.kit.checks import Dice, roll_amount
from vambrace.rules.kit.conditions import GONE, HELPLESS
from vambrace.rules.kit.creatures import ItemFields
from vambrace.rules.kit.gear import ITEM, Item
from vambrace.rules.kit.healing import heal
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.space import can_touch, require_touch


class Doses(ItemFields, frozen=True, tag="doses"):
    doses: Count
    """How many times it can be used. An item without this key cannot be."""

    def shown(self) -> Mapping[str, object]:
        return {"doses": self.doses}


class Restorative(ItemFields, frozen=True, tag="restorative"):
    heals: Dice
    """The ordinary healing of one dose. It has the item's traits."""


class Use(Action, frozen=True, tag="use"):
    """Take a dose of an item, or give it to someone within reach."""

    item: ItemName
    target: str | None = None


class Dose(Situation, eq=False):
    """`actor` gives `target`, perhaps itself, a dose of `item`. Traits: the item's marks."""

    item: Entity


DOSE_ALLOWED = Veto[Dose]("dose-allowed", "Refuses the use of an item.")
DOSE_GIVEN = Moment[Dose]("dose-given", "A dose is spent, and takes effect.")


class ItemUsed(Event, tag="item-used"):
    item: str
    told = "{actor} uses [{item}]{item?|an item}[ on {target}]."


class Drugs(Rule, frozen=True):
    """A standard action uses one dose of an item, on oneself or on someone within reach."""

    id = "core.drugs"
    rolls_for = ("healing",)
    reads = ("trait:for-the-dead", "trait:for-vehicles")
    ruling = (
        "It takes no check, and a foe must be helpless. Only an item with the trait "
        "`for-the-dead` may be used on the dead, and only one with `for-vehicles` on a vehicle."
    )

    cost: Cost = "standard"

    @COMMAND.handles(Use)
    @declares(Usage(choices={"item": owned(ITEM)}, most="touch", variants=("target",)))
    def use(self, actor: Entity, command: Use) -> None:
        fight, item = actor.fight, find_owned(actor, ITEM, command.item)
        patient = actor if command.target is None else find_combatant(actor, command.target)
        require_touch(actor, patient)
        if Doses not in item or not item[Doses].doses:
            fight.reject("no-doses", "{item} has no dose to use", item=item)
        if "for-vehicles" not in item.marks:
            require_living(patient)
        if GONE in patient.marks and "for-the-dead" not in item.marks:
            state = "wrecked" if VEHICLE in patient.marks else "dead"
            fight.reject(state, "{target} is {state}", target=patient, state=state)
        if not are_allies(actor, patient) and HELPLESS not in patient.marks:
            fight.reject("unwilling", "{target} will not hold still for it", target=patient)
        dose = Dose(fight, actor, patient, item.marks, item)
        DOSE_ALLOWED.enforce(dose)
        spend(actor, self.cost)
        item.set(Doses(item[Doses].doses - 1))
        other = None if patient is actor else patient.name
        fight.emit(ItemUsed(item.name, actor=actor.name, target=other))
        DOSE_GIVEN.fire(dose)

    @DOSE_GIVEN.reacts(when=Restorative)
    def restore(self, dose: Dose) -> None:
        amount = roll_amount(dose.actor, dose.item[Restorative].heals, "healing")
        heal(dose.target, amount, *dose.item[Item].traits)

    @OPTIONS.offers()
    def doses_for_others(self, actor: Entity) -> Iterator[Action]:
        for item in actor.owned(ITEM).values():
            for other in combatants(actor.fight) if Doses in item else ():
                if other is not actor and knows_of(actor, other) and can_touch(actor, other):
                    yield Use(actor.name, item.name, other.name)
