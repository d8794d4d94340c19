"""Writes the recording that must fail: one played when worn armor lost 1 DR, and not 2."""

from msgspec.structs import replace
from paths import TESTS

from vambrace import GM, Encounter, Recording, load_scenario

if __name__ == "__main__":
    sheets = {
        "vex": {"side": "a", "position": [0, 0], "initiative": 99, "weapons": ["longsword"]},
        "guard": {"side": "b", "position": [1, 0], "health": 20, "armor": ["chain-shirt"]},
    }
    older = load_scenario({"combatants": sheets}, {"set": {"modern.armor-wear.dr_lost": 1}})
    fight = Encounter(replace(older, changes=()), seed=1)
    dice = {"attack": [18], "location": [9], "damage": [6], "guard.armor-save": [1]}
    fight.submit({"do": "attack", "actor": "vex", "target": "guard", "dice": dice}, by=GM)
    Recording.of(fight).save(TESTS / "recordings/must-fail/older-wear.replay")
