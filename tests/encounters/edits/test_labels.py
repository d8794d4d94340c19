import pytest

from vambrace.testing import Table


@pytest.mark.parametrize("name", ["hunters-mark", "cannot-act"])
def test_an_unknown_condition_is_a_label_with_no_effect(name):
    table = Table("d20", hero={}, foe={})
    said = table.do("set-condition", target="hero", condition=name, duration="1 round")
    assert said.one("only-a-label")["condition"] == name
    assert name in table["hero"]["conditions"]
    table.do("attack", "hero", target="foe", dice={"attack": [1]})
    table.until_turn_of("hero")
    assert name not in table["hero"]["conditions"]


def test_a_near_miss_is_refused_with_the_way_out():
    table = Table("d20", hero={}, foe={})
    refusal = str(table.refused("set-condition", target="hero", condition="stuned"))
    assert "'stunned'" in refusal
    assert "label = true" in refusal
    table.do("set-condition", target="hero", condition="stuned", label=True)
    assert "stuned" in table["hero"]["conditions"]


def test_a_sheet_may_have_a_label_and_the_gm_lifts_it():
    table = Table("d20", hero={"conditions": ["hexed"]}, foe={})
    assert "hexed" in table["hero"]["conditions"]
    table.do("set-condition", target="hero", condition="Hexed", on=False)
    assert "hexed" not in table["hero"]["conditions"]
