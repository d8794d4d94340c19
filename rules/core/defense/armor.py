"""What armor adds to defense, and what it costs to wear."""

from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    ArmorName,
    Usage,
    declares,
    find_owned,
    owned,
    spend,
)
from vambrace.rules.kit.attacks import DEFENSE, Strike
from vambrace.rules.kit.basics import Bonus, Entity, Event, Moment, Rule, Tally, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.gear import ARMOR, Armor, Protection, TakenOff, worn_armor
from vambrace.rules.kit.measures import SQUARE, Count, Name
from vambrace.rules.kit.movement import SPEED

HAMPERED_SKILLS = any_of(
    "balance", "climb", "escape-artist", "hide", "jump", "move-silently", "swim", "tumble"
)
USUAL_SPEED = 30

ARMOR_PUT_ON = Moment[Entity]("armor-put-on", "A creature has put an armor piece on.")
HINDRANCE = Tally[Check]("hindrance", "How many times a skill takes a penalty of armor or load.")


def armor_penalty_multiple(check: Check) -> int:
    return HINDRANCE.tally(check, [], int(check.name in HAMPERED_SKILLS))


def slowed(speed: int, usual_becomes: int) -> int:
    """A speed cut in the proportion that takes 30 ft to `usual_becomes`.

    It loses whole squares, rounded down, and at least one, unless that is its last.
    """
    if usual_becomes >= USUAL_SPEED:
        return speed
    lost = max(1, speed * (USUAL_SPEED - usual_becomes) // USUAL_SPEED // SQUARE) * SQUARE
    return max(speed - lost, min(speed, SQUARE, usual_becomes))


class ArmorBonus(Rule, frozen=True):
    """The best suit that is worn, and the best shield, add their `ac` to defense."""

    id = "core.armor-bonus"
    reads = ("armor.ac",)

    @DEFENSE.adds(unless="touch", stage="bonus")
    def armor(self, strike: Strike) -> list[Bonus]:
        return [
            Bonus(piece[Protection].ac, piece.name, piece[Armor].kind)
            for piece in worn_armor(strike.target)
            if "add-on" not in piece.marks and piece not in strike.gaps_in
        ]


class TakeOff(Action, frozen=True, tag="take-off"):
    """Take an armor piece off."""

    armor: ArmorName


class PutOn(Action, frozen=True, tag="put-on"):
    """Put a carried armor piece on."""

    armor: ArmorName


class ArmorChanged(Event, tag="armor-changed"):
    armor: str
    worn: bool
    told = "{actor} {worn?puts on|takes off} {armor}."
    public = ("armor", "worn")


class ArmorBurden(Rule, frozen=True):
    """Armor's `penalty` applies to skills of agility and strength, and its `speed` slows."""

    id = "core.armor-burden"
    reads = ("armor.penalty", "armor.speed")
    ruling = (
        "Only the slowest piece slows. "
        "Putting a piece on or taking it off is one full-round action."
    )

    times: dict[Name, Count] = {}
    """Skills that take the penalty another number of times, as Swim does twice in d20 3.5."""

    @HINDRANCE.adjusts()
    def weigh_skill(self, check: Check, usual: int) -> int:
        return self.times.get(check.name, usual)

    @CHECK_BONUS.adds(when="skill")
    def penalty(self, check: Check) -> list[Bonus]:
        times = armor_penalty_multiple(check)
        return [Bonus(each[Armor].penalty * times, each.name) for each in worn_armor(check.actor)]

    @SPEED.adjusts(stage="burden")
    def armor(self, creature: Entity, speed: int) -> int:
        limits = [piece[Armor].speed for piece in worn_armor(creature)]
        return min([slowed(speed, limit) for limit in limits if limit is not None], default=speed)

    @COMMAND.handles(TakeOff)
    @declares(Usage(choices={"armor": owned(ARMOR)}))
    def take_off(self, actor: Entity, command: TakeOff) -> None:
        self._change(actor, command.armor, worn=False).set(TakenOff())

    @COMMAND.handles(PutOn)
    @declares(Usage(choices={"armor": owned(ARMOR)}))
    def put_on(self, actor: Entity, command: PutOn) -> None:
        self._change(actor, command.armor, worn=True).remove(TakenOff)
        ARMOR_PUT_ON.fire(actor)

    def _change(self, actor: Entity, name: str, worn: bool) -> Entity:
        piece = find_owned(actor, ARMOR, name)
        if (TakenOff not in piece) == worn:
            actor.fight.reject(
                "no-change",
                "{piece} is {value} already",
                piece=piece,
                value="on" if worn else "off",
            )
        spend(actor, "full")
        actor.fight.emit(ArmorChanged(piece.name, worn, actor=actor.name))
        return piece
