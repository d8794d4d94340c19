"""The traits that the systems give to what happens."""

from typing import get_args

from vambrace.components.commands.gm import Modifiable
from vambrace.components.creature import ABILITY_NAMES
from vambrace.ecs.dispatch.traits import declare_entry_traits, declare_traits
from vambrace.systems.attack.hooks import ATTACK_OPTION, CHECK_OPTION
from vambrace.systems.movement.hooks import GAIT

declare_entry_traits(ATTACK_OPTION, "attack", "It has this option, from {}.")
declare_entry_traits(CHECK_OPTION, "check", "It has this option, from {}.")
declare_entry_traits(GAIT, "move", "Its gait, from {}.")

declare_traits(
    "attack",
    {
        "attack": "Every attack has it, so a hook about any roll can tell it from a check.",
        "melee": "It is made within reach.",
        "ranged": "It is a shot or a throw.",
        ("one-handed", "two-handed"): "The hands that it is made with.",
        "off-hand": "It is made with the weaker hand.",
        "aimed": "It is at a part of the body.",
        "at-square": "It is at a square, and `target` is the scene.",
        "lobbed": "It goes over walls, and so needs no line.",
        "cover": "Its target has cover.",
        "concealed": "Its target has concealment.",
        "armed": "It is an unarmed blow that counts as armed, and so does not provoke.",
        "opportunity": "It is an attack of opportunity, which does not provoke.",
        "harmless": "A hit deals no damage.",
        "threat": "It threatens a critical hit.",
        "critical": "It is a critical hit.",
        "expended": "It uses its weapon up, so nothing is left to pick up.",
        "mindless": "Advice is asked about it for one who takes no care, and picks no spot.",
        "secret-target": "Only the GM learns the number to reach. A check may have it too.",
    },
)
declare_traits(
    "check",
    {
        ("skill", "save"): "Its kind.",
        ("fortitude", "reflex", "will"): (
            "The save that it is. Also the defense that is being added up."
        ),
        tuple(ABILITY_NAMES.values()): "It is a check of that ability alone.",
    },
)
declare_traits("score", {tuple(ABILITY_NAMES): "The ability whose score is being added up."})
declare_traits(
    "damage",
    {
        "untyped": "The GM dealt it and named no type.",
        "rider": "It follows a blow, as damage of another type.",
        "fatal": "It left its target dead.",
        "layered": "It meets more than one piece of armor.",
        "bypassed": "It passes by the piece of armor in question.",
        "armor:*": "A mark of the piece of armor in question, as in `armor:partial`.",
    },
)
declare_traits("healing", {"temporary": "It restores hit points in the field."})
declare_traits("move", {"careful": "It does not provoke.", "pushed": "It is forced on the mover."})
declare_traits(
    "provocation",
    {
        "moving": "The creature leaves a threatened square.",
        "shooting": "The creature makes a ranged attack.",
        "unarmed": "The creature strikes with bare hands.",
    },
)
declare_traits(
    "creature",
    {
        tuple(f"modified:{what}" for what in get_args(Modifiable)): (
            "The GM has put a modifier on that."
        )
    },
)
