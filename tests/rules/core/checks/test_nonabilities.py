import pytest
from d20_game import duel

from vambrace import GM, BadInput

RULE = "core.nonabilities"


def lacking(preset="d20", **abilities):
    return duel(preset, a={"abilities": abilities, "hit_points": 9, "weapons": ["dagger"]})


def outcome(table, face, **what):
    (name,) = what.values()
    return table.do("check", "a", dc=11, dice={name: [face]}, **what).one("check-rolled")["outcome"]


@pytest.mark.parametrize("written", ["none", "None", "-", "\u2014", " \u2013 "])
def test_no_constitution_passes_every_fortitude_save(written):
    assert outcome(lacking(con=written), 1, save="fortitude") == "pass"


def test_any_other_word_is_refused():
    with pytest.raises(BadInput, match=r"abilities\.con: expected a whole number, or none"):
        lacking(con="nil")


def test_checks_of_the_ability_fail_and_its_other_saves_are_at_plus_0():
    table = lacking(dex="none", wis="none", str="none")
    assert outcome(table, 20, save="reflex") == "fail"
    assert outcome(table, 20, skill="strength") == "fail"
    assert [outcome(table, face, save="will") for face in (10, 11)] == ["fail", "pass"]
    assert table.refused("move", "a", to=[0, 0]).code == "cannot-move"


def test_no_strength_attacks_with_dexterity():
    swing = lacking(str="none", dex=16).do("attack", "a", target="b", dice={"attack": [2]})
    assert swing.one("attack-rolled")["total"] == 5


@pytest.mark.parametrize("preset", ["d20", "d20-modern", "house"])
def test_no_constitution_is_destroyed_at_0(preset):
    table = duel(preset, a={"abilities": {"con": "none"}, "hit_points": 9, "health": None})
    assert "health" not in table["a"]
    table.fight.submit({"do": "damage", "target": "a", "amount": 8}, by=GM)
    assert "dead" not in table["a"]["conditions"]
    table.fight.submit({"do": "damage", "target": "a", "amount": 1}, by=GM)
    assert "dead" in table["a"]["conditions"]
