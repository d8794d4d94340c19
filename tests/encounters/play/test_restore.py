import pytest

from vambrace import GM, Encounter, Recording, load_scenario
from vambrace.rules.loading.library import preset_files


def fight_under(preset):
    sheet = {"hit_points": 12, "health": 30, "level": 3}
    combatants = {
        "brick": {**sheet, "side": "crew", "position": [0, 0], "initiative": 1},
        "vex": {**sheet, "side": "crew", "position": [0, 2], "initiative": 9},
        "dog": {**sheet, "side": "pack", "position": [4, 4], "initiative": 5},
    }
    scenario = {"rules": {"preset": preset}, "map": {"width": 6, "height": 6}}
    return Encounter(load_scenario({**scenario, "combatants": combatants}), seed=3)


def do(fight, name, **fields):
    return fight.submit({"do": name, "target": "brick", **fields}, by=GM)


def brick(fight):
    """A limb shows its numbers only once it has been hurt."""
    entry = fight.view(GM)["combatants"]["brick"]
    limbs = {name: limb["conditions"] for name, limb in entry["limbs"].items()}
    return {**entry, "limbs": limbs}


@pytest.mark.parametrize("preset", preset_files())
@pytest.mark.parametrize(
    "blows",
    [
        [(44, None)],
        [(500, None)],
        [(14, "left-arm"), (18, "right-leg"), (9, "head")],
        [(70, "torso")],
        [(60, "left-leg")],
    ],
)
def test_one_who_is_restored_is_as_it_began_and_stays_so(preset, blows):
    fight, unhurt = fight_under(preset), fight_under(preset)
    do(fight, "set-condition", condition="blinded", duration="1 h")
    for amount, part in blows:
        do(fight, "damage", amount=amount, part=part)
    assert brick(fight) != brick(unhurt)
    do(fight, "restore")
    assert brick(fight) == brick(unhurt)
    for each in (fight, unhurt):
        each.submit({"do": "pass-time", "duration": "2 h"}, by=GM)
    assert brick(fight) == brick(unhurt)
    assert Recording.of(fight).verify() is None


def test_what_is_no_ailment_stays():
    fight = fight_under("d20")
    for condition in ("invisible", "marked-by-the-duke", "shaken"):
        do(fight, "set-condition", condition=condition)
    do(fight, "restore")
    assert {"invisible", "marked-by-the-duke"} == set(brick(fight)["conditions"]) - {"flat-footed"}
