import pytest
from base_game import base
from saga_game import saga


def at_peace():
    table = base(a={"skills": {"search": 3}})
    table.do("end-fight")
    return table


@pytest.mark.parametrize(
    ("option", "dc", "outcome"),
    [
        ("take-10", 13, "pass"),
        ("take-10", 14, "fail"),
        ("take-20", 23, "pass"),
        ("take-20", 24, "fail"),
    ],
)
def test_the_number_stands_for_the_die(option, dc, outcome):
    events = at_peace().do("check", "a", skill="search", dc=dc, options=[option])
    assert (events.one("check-rolled")["outcome"], events.one("check-rolled")["faces"]) == (
        outcome,
        [],
    )
    assert "core.take-10-and-20" in events.by_rule("check-rolled")


@pytest.mark.parametrize("option", ["take-10", "take-20"])
def test_not_in_a_fight_nor_on_a_save(option):
    assert base().refused("check", "a", skill="search", options=[option]).code == "in-combat"
    assert at_peace().refused("check", "a", save="will", options=[option]).code == "bad-option"


def test_only_ten_where_failing_has_a_price_and_never_both():
    table = at_peace()
    assert (
        table.do("check", "a", skill="climb", options=["take-10"]).one("check-rolled")["total"]
        == 10
    )
    assert table.refused("check", "a", skill="climb", options=["take-20"]).code == "forbidden"
    assert (
        table.refused("check", "a", skill="search", options=["take-10", "take-20"]).code
        == "bad-option"
    )


@pytest.mark.parametrize(
    ("skill", "option", "total"),
    [
        ("mechanics", "take-10", 15),
        ("perception", "take-10", None),
        ("perception", "take-20", 20),
        ("strength", "take-10", 10),
        ("acrobatics", "take-20", None),
    ],
)
def test_in_saga_only_the_trained_take_10(skill, option, total):
    table = saga(a={"trained": ["mechanics"]})
    table.do("end-fight")
    check = {"skill": skill, "options": [option]}
    if total is None:
        assert table.refused("check", "a", **check).rule == "core.take-10-and-20"
    else:
        assert table.do("check", "a", **check).one("check-rolled")["total"] == total
