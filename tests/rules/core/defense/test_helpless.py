import pytest

from vambrace import GM
from vambrace.testing import Table

MACE = {"weapons": ["heavy-mace"]}
CROSSBOW = {"weapons": ["light-crossbow"]}


def helpless(preset, a=MACE, condition="paralyzed", c=(), **b):
    """`c` keeps the fight going."""
    c = {"side": "b", "position": [20, 20], **dict(c)}
    return Table(preset, a=a, b={"conditions": [condition], "hit_points": 40, **b}, c=c)


@pytest.mark.parametrize(
    ("preset", "gear", "condition", "defense"),
    [
        ("d20", MACE, "paralyzed", 10 - 5 + 4 - 4),
        ("d20", CROSSBOW, "paralyzed", 10 - 5 + 4),
        ("d20", MACE, "unconscious", 10 - 5 + 4 - 4),
        ("d20", CROSSBOW, "unconscious", 10 - 5 + 4 + 4),
        ("d20-modern", MACE, "paralyzed", 5),
        ("d20-modern", MACE, "unconscious", 5),
        ("d20-modern", CROSSBOW, "unconscious", 5),
    ],
)
def test_the_defense_of_the_helpless_in_a_chain_shirt(preset, gear, condition, defense):
    table = helpless(preset, gear, condition, armor=["chain-shirt"], abilities={"dex": 16})
    events = table.do("attack", "a", target="b", dice={"attack": [1]})
    assert events.one("attack-rolled")["defense"] == defense


def test_the_helpless_save_as_at_dexterity_0():
    events = helpless("d20", abilities={"dex": 16}).do("check", "b", save="reflex")
    assert sum(events.by_rule("check-rolled").values()) == -5


@pytest.mark.parametrize("preset", ["d20", "d20-modern"])
@pytest.mark.parametrize(("face", "dead"), [(15, True), (16, False)])
def test_a_coup_de_grace_is_a_critical_and_a_save_at_10_plus_the_damage(preset, face, dead):
    b = {"conditions": ["paralyzed"], "hit_points": 40}
    table = Table(preset, weapons={"rod": {"damage": "3"}}, a={"weapons": ["rod"]}, b=b)
    dice = {"b.fortitude": [face]}
    events = table.do("coup-de-grace", "a", target="b", dice=dice)
    assert not events.all("attack-rolled")
    assert events.one("coup-delivered")["rule"] == "core.coup-de-grace"
    assert table["b"]["hit_points"] == 34
    assert ("dead" in table["b"]["conditions"]) == dead
    assert table.refused("move", "a", to=[4, 5]).code == "no-action"


def test_it_provokes():
    table = helpless("d20", c={**MACE, "position": [4, 5]})
    events = table.do("coup-de-grace", "a", target="b", dice={"c.attack": [1]})
    assert events.one("opportunity-taken")["reason"] == "coup-de-grace"


def test_it_needs_a_helpless_foe_and_a_shot_from_the_next_square():
    stunned = helpless("d20", condition="stunned")
    assert stunned.refused("coup-de-grace", "a", target="b").code == "bad-target"
    afar = helpless("d20", CROSSBOW, position=[7, 5])
    assert afar.refused("coup-de-grace", "a", target="b").code == "out-of-reach"
    assert helpless("d20", CROSSBOW).do("coup-de-grace", "a", target="b").all("coup-delivered")


@pytest.mark.parametrize(
    ("condition", "hit_points", "dead"),
    [("paralyzed", 40, False), ("paralyzed", 2, True), ("unconscious", 40, True)],
)
def test_in_saga_it_kills_the_unconscious_and_those_it_leaves_at_0(condition, hit_points, dead):
    table = helpless("saga", {}, condition, hit_points=hit_points)
    assert not table.do("coup-de-grace", "a", target="b", dice={"damage": [1]}).all("check-rolled")
    assert ("dead" in table["b"]["conditions"]) == dead


def test_the_tactics_deliver_it():
    table = Table("d20", a=MACE, b={})
    table.do("set-condition", target="b", condition="paralyzed", duration="6 s")
    assert "coup-delivered" in [each["event"] for each in table.fight.auto().seen_by(GM)]
