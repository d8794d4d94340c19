"""The marks of creatures, gear and conditions, as the engine's own components give them."""

from typing import get_args

from vambrace.components.creature import ABILITY_NAMES, SIZES
from vambrace.components.grid.place import Gravity
from vambrace.ecs.dispatch.traits import declare_traits

declare_traits(
    "creature",
    {
        "player-character": "A player controls it.",
        "non-player": "Only the GM controls it.",
        tuple(f"size:{size}" for size in SIZES): "Its size.",
        "body:*": "Its body plan, as in `body:vehicle`.",
        "feat:*": "A feat on its sheet, as in `feat:power-attack`.",
        tuple(f"lacks:{each}" for each in ABILITY_NAMES): "It has no score in this ability.",
        "cared-for": "It rests under someone's care.",
        tuple(f"{each}-gravity" for each in get_args(Gravity)): "The gravity that it is in.",
    },
)
declare_traits(
    "limb",
    {
        ("arm", "eye", "face", "foot", "groin", "hand", "head", "leg", "throat", "torso"): (
            "Its kind, in a creature."
        ),
        ("cabin", "drive", "engine", "hull"): "Its kind, in a vehicle.",
    },
)
declare_traits(
    "weapon",
    {
        "natural": "It is part of the body, or mounted on it.",
        "thrown": "It may be thrown.",
        "reach-weapon": "It is held, and adds to its wielder's reach.",
        "needs-two-hands": "It is made for two hands.",
        "weapon-bonus": "It has a `bonus` of its own on attack rolls.",
        "energy-blade": "What it is, for a host's rules. None of ours reads it.",
        "bare-hands": "It is an unarmed blow.",
    },
)
declare_traits(
    "damage",
    {
        ("bludgeoning", "piercing", "slashing", "ballistic", "concussion"): (
            "Its type, a physical one."
        ),
        ("energy", "fire", "electricity", "cold", "acid", "sonic"): "Its type, a kind of energy.",
    },
)
declare_traits(
    "armor",
    {
        ("modern", "archaic", "rigid"): "Its `make`.",
        ("suit", "add-on", "shield"): "Its `kind`.",
        "total": "It has no gaps.",
        "partial": "It has gaps.",
        ("hardsuit", "exoskeleton"): "What it is, for a host's rules. None of ours reads it.",
    },
)
declare_traits(
    "condition",
    {
        "cannot-act": "The creature takes no actions.",
        "out-of-the-fight": "The creature no longer counts for its side.",
        "beyond-healing": "Healing does nothing for the creature.",
        "withdrawn": "The creature has fled or surrendered. No campaign carries that on.",
        "absent": "The creature is off the map: no action names it, and no area catches it.",
        "no-dodge": "The creature loses its Dexterity and dodge bonuses to defense.",
        "no-reactions": "The creature makes no attacks of opportunity, and does not block.",
        "helpless": "The creature is at a foe's mercy, and blocks no square.",
        "one-action": "The creature has a move or a standard action each turn, not both.",
        "no-run": "The creature cannot run or charge.",
        "walk-only": "The creature moves no faster than a walk.",
        "crawl-only": "The creature moves only by crawling.",
        "immobile": "The creature's speed is 0.",
        "revivable": "Treatment can end the condition.",
        "drops-items": "The creature drops what it holds.",
        "falls-prone": "The creature falls, and cannot stand up.",
        "can-fly": "The creature can fly. A fly speed gives this mark too.",
        "floating": "The creature is off the ground, and cannot fall prone.",
        "useless": "The limb or weapon cannot be used.",
    },
)
