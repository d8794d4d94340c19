"""The events of the systems. Rules add their own."""

from vambrace.ecs.events import Event, Modifier
from vambrace.ecs.prompts import Choice


class _Given(Event, kw_only=True):
    given: int = 0
    """How many of the faces were rolled at the table."""


class Rolled(_Given):
    """An event with a roll. `{roll}` in its template spells out the dice and modifiers."""

    dice: str
    faces: list[int]
    modifiers: list[Modifier]
    total: int


# Turns and time


class InitiativeRolled(Rolled, tag="initiative-rolled"):
    told = "{actor} rolls initiative[: {roll}]."


class InitiativeShifted(Event, tag="initiative-shifted"):
    by: int
    told = "{actor}'s initiative shifts by {by:+} next round."
    public = None


class RoundStarted(Event, tag="round-started"):
    round: int
    told = "Round {round}"
    public = ("round",)


class TurnStarted(Event, tag="turn-started"):
    told = "{actor}"


class Delayed(Event, tag="delayed"):
    told = "{actor} delays."


class TimePassed(Event, tag="time-passed"):
    seconds: int
    rest: bool = False
    told = "Time passes: {seconds:duration}[{rest? of rest}]."
    public = ("seconds", "rest")


class Recurred(Event, tag="recurred"):
    """Stands for the many events of one kind in a long stretch of time. It follows the last."""

    kind: str
    subject: str
    times: int
    passes: int | None = None
    told = "That was the last of {times}[, of which {passes} passed]."
    public = None


class FightEnded(Event, tag="fight-ended"):
    winner: str | None = None
    reason: str | None = None
    told = "The fight is over[: victory for {winner}][ ({reason})]."
    public = ("winner", "reason")


class SessionEnded(Event, tag="session-ended"):
    told = "The game session ends."


class FightResumed(Event, tag="fight-resumed"):
    told = "The fight is on again."


# Movement


class Moved(Event, tag="moved"):
    path: list[list[int]]
    feet: int
    gait: str = "walk"
    elevation: int = 0
    speed: int = 0
    speed_modifiers: list[Modifier] = []
    told = (
        "{actor} moves {feet} ft to {path:last}[ ({gait})][, {elevation} ft up]"
        "[; speed {speed} ft: {speed_modifiers}]."
    )
    public = ("path", "feet", "gait", "elevation")


class Interrupted(Event, tag="interrupted"):
    action: str
    told = "{actor}'s {action} is cut short."
    public = ("action",)


class DoorMoved(Event, tag="door-moved"):
    door: str
    now: str
    told = "{actor} leaves the door “{door}” {now}."
    public = ("door", "now")


class Revealed(Event, tag="revealed"):
    position: list[int]
    told = "{actor} is revealed at {position:square}."
    public = ("position",)


# Attacks and checks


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


class CheckRolled(Rolled, tag="check-rolled"):
    check: str
    dc: int | None = None
    outcome: str | None = None
    told = "{actor} rolls {check}[: {roll}][ against DC {dc}][ → {outcome}]."
    public = ("check",)


class DamageRolled(Rolled, tag="damage-rolled"):
    type: str
    told = "Damage: {roll} {type}."
    public = None


# Armor and damage


class ArmorBypassed(Event, tag="armor-bypassed"):
    armor: str
    told = "It gets past {target}'s {armor}."
    public = ("armor",)


class ArmorStruck(Event, tag="armor-struck"):
    armor: list[str]
    dr: int
    modifiers: list[Modifier]
    through: int
    told = "It strikes {target}'s {armor}[: DR {dr}[ ({modifiers})], {through} through]."
    public = ("armor",)


class DamageAdjusted(Event, tag="damage-adjusted"):
    before: int
    amount: int
    modifiers: list[Modifier]
    told = "For {target}, {before} damage becomes {amount} ({modifiers})."
    public = None


class PoolChanged(Event):
    pool: str
    amount: int
    left: int
    source: str | None = None
    """The rule that caused it, where that is not the one that keeps the pool."""
    public = ("pool",)


class Damaged(PoolChanged, tag="damaged"):
    told = "{target} loses [{amount} ]{pool:words}[, leaving {left}]."


class Healed(PoolChanged, tag="healed"):
    told = "{target} regains [{amount} ]{pool:words}[, now {left}]."


class AmountRolled(Rolled, tag="amount-rolled"):
    """Any other roll: healing, a duration, a count."""

    purpose: str
    told = "{actor} rolls for {purpose:words}: {roll}."
    public = None


class PoolSet(Event, tag="pool-set"):
    pool: str
    maximum: int
    told = "{actor} has {maximum} {pool:words}."
    public = None


class AbilityChanged(Event, tag="ability-changed"):
    ability: str
    score: int
    told = "{target}'s {ability} is now {score}."
    public = None


# Conditions and gear


class ConditionChanged(Event):
    condition: str
    part: str | None = None
    """The limb or item that bears it, if not the creature itself."""
    public = ("condition", "part")


class ConditionGained(ConditionChanged, tag="condition-gained"):
    seconds: int | None = None
    told = "{target}['s {part}] is now {condition:state}[ for {seconds:duration}]."


class ConditionEnded(ConditionChanged, tag="condition-ended"):
    told = "{target}['s {part}] is no longer {condition:state}."


class WeaponDropped(Event, tag="weapon-dropped"):
    weapon: str
    at: list[int]
    told = "{actor}'s {weapon} falls at {at:square}."
    public = ("weapon", "at")


# Gravity


class GravityChanged(Event, tag="gravity-changed"):
    gravity: str
    zone: str | None = None
    told = "Gravity[ in {zone}][ around {target}] is now {gravity}."
    public = ("gravity", "zone")


class Fell(Event, tag="fell"):
    feet: int
    told = "{target} falls {feet} ft."
    public = ("feet",)


class FallPrevented(Event, tag="fall-prevented"):
    told = "{target} does not fall."


# The table


class Prompted(Event, tag="prompted"):
    prompt: str
    kind: str
    options: list[Choice]
    details: dict[str, int | str] = {}
    told = "[{actor}]{actor?|The GM} must choose[: {kind:words} ({options})][, given {details}]."


class DiceUnused(Event, tag="dice-unused"):
    faces: dict[str, list[int]]
    told = "Given faces that were not used: {faces}."


class Undone(Event, tag="undone"):
    told = "The last command is taken back."


class Redone(Event, tag="redone"):
    told = "What was taken back stands again."


class HabitsChanged(Event, tag="habits-changed"):
    own_dice: bool
    standing_answers: dict[str, Choice]
    told = (
        "{actor}'s dice are rolled {own_dice?at the table|by the engine}"
        "[; standing answers: {standing_answers}]."
    )
    public = None


class CommandRestarted(Event, tag="command-restarted"):
    told = "The rules have changed since the prompt, so the command starts again."
