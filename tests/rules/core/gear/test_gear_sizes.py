import pytest
from base_game import attack, bonuses
from d20_game import duel

RULE = "core.gear-sizes"


def dice(table):
    return attack(table, 18).one("damage-rolled")["dice"]


@pytest.mark.parametrize("preset", ["d20", "d20-modern"])
@pytest.mark.parametrize(
    ("size", "die"), [("tiny", "1"), ("small", "1d2"), ("medium", "1d3"), ("large", "1d4")]
)
def test_a_punch_follows_size(preset, size, die):
    assert (
        dice(
            duel(
                preset,
                a={"size": size, "reach": 5, "position": [4, 4] if size == "large" else [5, 5]},
                b={"position": [6, 5]},
            )
        )
        == die
    )


@pytest.mark.parametrize(
    ("weapon", "size", "die"),
    [
        ("longsword", "small", "1d6"),
        ("greatsword", "small", "1d10"),
        ("greatsword", "tiny", "1d8"),
        ("longsword", "large", "2d6"),
        ("greataxe", "large", "3d6"),
    ],
)
def test_a_weapon_is_made_for_its_bearer(weapon, size, die):
    sheet = {"size": size, "weapons": [weapon], "position": [4, 4] if size == "large" else [5, 5]}
    table = duel(a={**sheet, "reach": 5}, b={"position": [6, 5]})
    assert dice(table) == die
    table.until_turn_of("b")
    table.until_turn_of("a")
    assert RULE not in bonuses(table)


def test_stated_dice_stand():
    own = {"blade": {"like": "longsword", "damage": "1d10"}}
    assert dice(duel(a={"size": "small", "weapons": ["blade"]}, weapons=own)) == "1d10"


@pytest.mark.parametrize(
    ("size", "made_for", "die", "penalty"),
    [("small", "medium", "1d8", -2), ("medium", "small", "1d6", -2)],
)
def test_another_size_of_weapon_costs_two_a_step(size, made_for, die, penalty):
    own = {"blade": {"like": "longsword", "made_for": made_for}}
    events = attack(duel(a={"size": size, "weapons": ["blade"]}, weapons=own), 18)
    assert events.by_rule("attack-rolled")[RULE] == penalty
    assert events.one("damage-rolled")["dice"] == die


@pytest.mark.parametrize(("carried", "encumbered"), [("10 lb", False), ("11 lb", True)])
def test_small_gear_weighs_half(carried, encumbered):
    """A light load is 25 lb, and the shirt and sword are 12.5 and 2."""
    sheet = {"size": "small", "armor": ["chain-shirt"], "weapons": ["longsword"]}
    table = duel(a={**sheet, "carried": carried})
    assert ("encumbered" in table["a"]["conditions"]) is encumbered


def test_a_large_fist_can_deal_four():
    table = duel("d20-modern", a={"size": "large", "position": [4, 4]}, b={"position": [6, 5]})
    events = table.do("attack", "a", target="b", dice={"attack": [19], "damage": [4]})
    assert events.one("damage-rolled")["total"] == 4
    assert table.opening.one("fists-sized", rule="core.unarmed-size")["damage"] == "1d4"
