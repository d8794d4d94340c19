"""The hook points of attacks, checks and saves."""

from collections.abc import Mapping

from msgspec import Struct

from vambrace.components.creature import Ability, Size
from vambrace.components.grid.place import Degree, Position
from vambrace.components.turns import Cost
from vambrace.ecs.dispatch.hooks import Mechanic, Menu, Moment, Poll, Situation, Tally, Veto
from vambrace.ecs.events import Modifier
from vambrace.ecs.prompts import Choice
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Entity

D20 = Dice("1d20")


class Trial(Situation, eq=False, kw_only=True):
    """A roll by `actor` to succeed at something: a `Strike` or a `Check`.

    With the trait "secret-target", only the GM learns the number that it had to reach.
    """

    dice: Dice = D20
    ability: Ability | None = None
    arms: list[str] = []
    """The arms that it is done with."""
    taken: int | None = None
    """Set before the roll, this stands for the dice, as in taking 10."""
    natural: int = 0
    modifiers: list[Modifier] = []
    known_before: int = 0
    """How many of the modifiers were there before the die was cast."""
    total: int = 0

    def add(self, value: int, name: str, secret: bool = False) -> None:
        """Add a modifier in the running rule's name. A 0 still notes that the rule took part."""
        self.modifiers.append(Modifier(self.fight.rule or "", name, value, secret=secret))
        self.total += value


class Check(Trial, eq=False):
    """Traits: its `name`, and "save", "skill" or "initiative"."""

    name: str
    dc: int | None = None
    passed: bool = False
    foregone: bool | None = None
    """Set before the roll, whether it passes whatever the die shows."""


class Strike(Trial, eq=False):
    """One attack. Traits: "attack", "melee" or "ranged", its options and its weapon's marks.

    As they come true: "aimed", "two-handed", "off-hand", "cover", "concealed", "at-square" (then
    `target` is the scene), "opportunity", "threat", "critical". With "harmless" a hit rolls no
    damage.
    """

    weapon: Entity
    at: Position
    damage: Dice
    options: Mapping[str, Choice] = {}
    aim: Entity | None = None
    aim_size: Size | None = None
    """The size of what is aimed at, where that is not the whole part."""
    gaps_in: list[Entity] = []
    """The armor pieces through whose gaps it is aimed."""
    distance: int = 0
    cover: Degree = "none"
    concealment: Degree = "none"
    cost: Cost = "standard"
    number: int = 0
    """How many attacks the actor has made before it this turn."""
    rounds: int = 1
    """The ammunition that it uses."""
    ability_shift: int = 0
    """Added to the ability scores behind it, as by a weak arm."""
    extra_dice: int = 0
    """More dice of the weapon's size, which no critical multiplies."""
    extra_rolled: int = 0
    dice_rolled: int = 0
    """What its damage dice came to, before any modifier."""
    riders: tuple["Rider", ...] = ()
    """Those of another type than the weapon's, which are still to be dealt."""
    multiplier: int = 1
    damage_rolls: int = 1
    """How many times its own dice were rolled."""
    defense: int = 0
    hit: bool = False
    cancelled: bool = False
    part: Entity | None = None
    """Where it lands."""


class Routine(Situation, eq=False):
    """A full attack by `actor`. Each weapon in turn strikes for as long as it can be paid for."""

    weapons: list[Entity]
    chosen: bool
    """The command named the first weapon."""
    options: dict[str, Choice]
    full_round: bool = True


class Rider(Struct, frozen=True):
    """Damage that comes with a hit, and that no critical multiplies."""

    rule: str
    name: str
    """What its modifier is called, and the purpose of its roll."""
    dice: Dice
    plus: int = 0
    type: str | None = None
    """If it is not the weapon's, the rider is dealt by itself, after the blow."""


class Cast(Situation, eq=False):
    """`actor` has rolled dice of its own that are no `Trial`. The one trait is the `purpose`."""

    purpose: str
    dice: Dice
    natural: int
    modifiers: list[Modifier]
    """They explain any change to `natural`."""


DICE_SEEN = Moment[Cast]("dice-seen", "Damage, a confirmation or the like, before it counts.")
BEFORE_ROLL = Moment[Trial]("before-roll", "Any attack, check or save, before its modifiers.")
AFTER_ROLL = Moment[Trial](
    "after-roll", "The die is seen and the outcome is not.", stages=("open", "secret")
)

CHECK_PLANNED = Moment[Check](
    "check-planned", "Sets a check's dice, ability and traits.", ("base", "house")
)
CHECK_OPTION = Menu[Check]("check-option", "An option of the `check` command.")
CHECK_BONUS = Tally[Check]("check-bonus", "Modifiers of a check or save.", ("bonus", "final"))
CHECK_OUTCOME = Mechanic[Check, bool]("check-outcome", "Whether a check with a DC passes.")
CHECK_ALLOWED = Veto[Check]("check-allowed", "Refuses a check that a command calls for.")
CHECKED = Moment[Check]("checked", "A check or save has been made.")

AIMING = Mechanic[Strike, None]("aiming", "Accepts an attack on a part.", required=False)
AREA_ATTACK = Mechanic[Strike, None](
    "area-attack", "Resolves an attack on a square, from the roll on.", required=False
)
ATTACK_OPTION = Menu[Strike]("attack-option", "An option of an attack; its name becomes a trait.")
ATTACK_PLANNED = Moment[Strike](
    "attack-planned",
    "Sets an attack's cost, ability, dice and traits. It may reject, and must not write or roll.",
    stages=("base", "house", "final"),
)
ROUTINE_PLANNED = Moment[Routine](
    "routine-planned", "Sets a full attack's weapons and options. It must not write or roll."
)
SEVERAL_ATTACKS = Poll[Entity, bool](
    "several-attacks", "Whether a creature may have more than one blow in a `full-attack`."
)
ATTACK_ALLOWED = Veto[Strike]("attack-allowed", "Refuses a planned attack.")
ATTACK_DECLARED = Moment[Strike](
    "attack-declared",
    "The attack is paid for and not yet rolled. Set `cancelled` to stop it.",
    stages=("attacker", "defender"),
)
ATTACK_BONUS = Tally[Strike]("attack-bonus", "Modifiers of an attack roll.", ("bonus", "final"))
DEFENSE = Tally[Strike](
    "defense", "The number that an attack must reach.", ("base", "bonus", "final")
)
ATTACK_OUTCOME = Mechanic[Strike, bool]("attack-outcome", "Whether the roll hits.")
ATTACK_JUDGED = Moment[Strike](
    "attack-judged", "Before the roll is announced; may change `hit`.", ("override", "threat")
)
HIT_CONTESTED = Moment[Strike]("hit-contested", "A last chance to clear `hit`.")
ATTACK_HIT = Moment[Strike](
    "attack-hit", "Before damage is rolled.", ("confirm", "critical", "location", "effect")
)
ATTACK_MISSED = Moment[Strike]("attack-missed", "The attack was rolled and did not hit.")
DAMAGE_ROLLS = Tally[Strike](
    "damage-rolls", "How many times the dice of multiplied damage are rolled. It starts at 1."
)
DAMAGE_BONUS = Tally[Strike](
    "damage-bonus", "Modifiers of a damage roll.", ("bonus", "multiply", "scale", "minimum")
)
RIDERS = Poll[Strike, Rider]("riders", "Extra damage of a hit, added after all else.")
ATTACK_ENDED = Moment[Strike]("attack-ended", "The attack and all its damage have settled.")
