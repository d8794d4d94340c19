"""One row of a log, and the words that its cells use."""

from msgspec import Struct

from vambrace.formats.measures import kebab

COLUMNS = {
    "round": "Round",
    "who": "Who",
    "does": "Does",
    "target": "Target",
    "using": "With",
    "notes": "Notes",
    "roll": "Roll",
    "total": "Total",
    "result": "Result",
    "damage_dice": "Damage dice",
    "damage": "Damage",
    "hp_left": "HP left",
}
"""The header of each field of a row, in the order in which they are written."""

WITH_FIELDS = ("feature", "kind", "weapon", "item", "armor", "condition", "door", "skill", "save")
"""`With` holds the first of these that its command has."""

SQUARES = ("at", "to", "path", "elevation")
"""The fields of an action that only a map has."""
ABOUT_THE_MAP = ("open-door", "close-door", "set-door", "add-wall", "remove-wall", "set-position")
"""The commands that only a map has."""

ROLL_SUFFIX = "-roll"
"""Marks `Does` as a roll's purpose, where a command has the same name."""
CLEAVE, FURTHER_ATTACK = "cleave", "attack-roll"
"""Two words for one more attack in the same action."""

_DOES = {
    synonym: word
    for word, synonyms in {
        "initiative": "init initiative-roll rolls-initiative",
        "attack": "attacks atk shoot shoots strike strikes melee ranged melee-attack ranged-attack",
        "opportunity": "aoo opening attack-of-opportunity opportunity-attack",
        "full-attack": "full-attacks",
        "charge": "charges",
        "cleave": "cleaves great-cleave",
        "move": "moves",
        "heal": "heals",
        "use": "uses drink drinks quaffs",
        "save": "saves saving-throw",
        "activate": "cast casts",
        "confirm": "confirms confirmation crit-confirm confirm-crit confirm-critical",
        "location": "hit-location",
        "miss-chance": "concealment",
        "fortitude": "fort fort-save fortitude-save",
        "reflex": "ref ref-save reflex-save",
        "will": "will-save",
        "end-turn": "pass passes nothing does-nothing ends-turn",
    }.items()
    for synonym in synonyms.split()
}


class Row(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Names are as they were written. A blank cell is None, or empty."""

    number: int = 0
    """As a spreadsheet shows it; 0 if the row is from no file."""
    round: int | None = None
    who: str = ""
    does: str = ""
    target: str = ""
    using: str = ""
    """The column `With`."""
    notes: str = ""
    roll: tuple[int, ...] = ()
    """The faces, or one number for their sum."""
    total: int | None = None
    result: str = ""
    damage_dice: tuple[int, ...] = ()
    """The faces, or one number for their sum."""
    damage: int | None = None
    hp_left: int | None = None

    @property
    def place(self) -> str:
        return f"row {self.number}"

    @property
    def has_roll(self) -> bool:
        return bool(self.roll) or self.total is not None

    @property
    def verb(self) -> str:
        """`does` as the rules spell it: `Attacks` is `attack`, and `Fort save` is `fortitude`."""
        word = kebab(self.does).rstrip(".!:")
        return _DOES.get(word, word)


class Log(Struct, frozen=True):
    """The rows of one file."""

    file: str
    rows: list[Row]
    ignored: list[str] = []
    """What the file holds besides, each with its place: extra columns, remarks, other sheets."""
