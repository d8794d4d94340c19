"""What a stat block says, before anything is made of it. Names are in kebab case."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

Game = Literal["d20", "d20-modern"]
"""The preset of the game that a block is written for."""


class Damage(Struct, frozen=True):
    """`1d8+5/19-20 plus 1d6 fire`."""

    dice: str = ""
    """`1d8`, or a plain number. Empty if the attack deals none."""
    bonus: int = 0
    threat: int = 20
    multiplier: int = 2
    kind: str = ""
    """The words after the numbers, in lower case: `acid`, `wisdom drain`."""
    riders: tuple[str, ...] = ()
    """What follows each `plus`, in lower case: `1d6 fire`, `poison`."""


class PrintedAttack(Struct, frozen=True):
    """`2 claws +9 melee (1d6+6)`."""

    name: str
    """In the singular if there are several, and without `+1`, `masterwork` or a bracket."""
    count: int = 1
    bonuses: tuple[int, ...] = ()
    """One for each blow with each weapon. A swarm's attack has none."""
    ranged: bool = False
    touch: bool = False
    damage: Damage = Damage()
    enhancement: int = 0
    masterwork: bool = False
    strength_rating: int | None = None


Routine = tuple[PrintedAttack, ...]


class Special(Struct, frozen=True):
    """One entry of the special attacks, the special qualities or a Modern hero's talents."""

    text: str
    """In lower case: `damage reduction 10/magic`, `immunity to fire, cold, and poison`."""
    attack: bool = False


class Feat(Struct, frozen=True):
    name: str
    choices: tuple[str, ...] = ()
    """What its bracket lists, such as the weapons of Weapon Focus."""
    times: int = 1


class ArmorClass(Struct, frozen=True):
    total: int
    touch: int | None = None
    flat_footed: int | None = None
    parts: tuple[tuple[str, int], ...] = ()
    """Each term of the bracket, in lower case: `("natural", 5)`, `("+1 chain shirt", 5)`."""


class StatBlock(Struct, frozen=True, kw_only=True):
    name: str
    """As it is printed. Empty if the paste has none."""
    line: int
    game: Game
    size: str
    type: str
    """`magical-beast`. Empty if the paste has none."""
    subtypes: tuple[str, ...]
    hit_dice: int
    """A fraction of a die counts as one."""
    hit_points: int
    initiative: int | None
    speeds: Mapping[str, int]
    """Feet, by `land`, `fly`, `swim`, `climb` and `burrow`."""
    maneuverability: str
    armor_class: ArmorClass
    base_attack: int
    grapple: int | None
    attacks: tuple[PrintedAttack, ...]
    """The single attacks."""
    routines: tuple[Routine, ...]
    """The full attacks. The first is the usual one."""
    reach: int | None
    reach_with: Mapping[str, int]
    """Feet, for the weapons that have a reach of their own."""
    saves: Mapping[str, int]
    abilities: Mapping[str, int | None]
    """None for a score that it lacks."""
    skills: Mapping[str, int]
    feats: tuple[Feat, ...]
    specials: tuple[Special, ...]
    paragraphs: Mapping[str, str]
    """The text around the block, by heading: `Poison (Ex): Injury, ...` is under `poison`."""
    prose: str
    """All that follows the block, with or without a heading."""
    alignment: str
    unread: tuple[str, ...] = ()
    """Parts of its lines that could not be read."""
