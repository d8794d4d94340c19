"""Events of an attack, from its roll to the armor that it meets."""

from vambrace.components.events.rolls import Rolled
from vambrace.ecs.events import Event, Modifier, Summed


class AttackRolled(Rolled, tag="attack-rolled"):
    weapon: str
    outcome: str
    defense: int
    defense_modifiers: list[Modifier]
    aim: str | None = None
    at: list[int] | None = None
    options: list[str] | None = None
    cause: str = "action"
    told = (
        "{actor} attacks [{target}][{at:square}]['s {aim}] with {weapon}[ ({options})]"
        "[ ({cause})]: [{roll} ][against Defense {defense}[ ({defense_modifiers})] ]→ {outcome}."
    )
    public = ("weapon", "outcome", "aim", "at", "cause")
    for_target = ("defense", "defense_modifiers")
    tone = "deed"
    felt = True


class DamageRolled(Rolled, tag="damage-rolled"):
    type: str
    told = "Damage: {roll} {type}."
    public = None


class ArmorBypassed(Event, tag="armor-bypassed"):
    armor: str
    told = "It gets past {target}'s {armor}."
    public = ("armor",)
    felt = True


class ArmorStruck(Event, tag="armor-struck"):
    armor: list[str]
    dr: int
    modifiers: list[Modifier]
    through: int
    summed = Summed("DR", "dr")
    told = "It strikes {target}'s {armor}[: DR {dr}[ ({modifiers})], {through} through]."
    public = ("armor",)
    felt = True
