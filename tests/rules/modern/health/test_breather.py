import pytest
from scripted_hits import spar, swing, wound


def breathing(con=10):
    table = spar(bob={"health": 30, "abilities": {"con": con, "dex": 14}})
    wound(table, 20)
    table.until_turn_of("bob")
    table.do("breather", "bob")
    return table


@pytest.mark.parametrize(("con", "health"), [(8, 14), (10, 14), (14, 16)])
def test_it_heals_1d6_and_the_constitution_bonus_at_the_start_of_the_next_turn(con, health):
    table = breathing(con)
    table.until_turn_of("ann")
    assert table["bob"]["health"] == 10
    events = table.do("end-turn", "ann", dice={"bob.breather": [4]})
    assert events.one("amount-rolled", rule="modern.breather")["dice"] == "1d6"
    assert (table["bob"]["health"], table["bob"]["conditions"]) == (health, [])


def test_it_takes_the_whole_round():
    assert breathing().refused("attack", "bob", target="ann").code == "no-action"


def test_it_leaves_one_flat_footed_and_a_miss_does_not_spoil_it():
    table = breathing()
    table.until_turn_of("ann")
    assert swing(table).one("attack-rolled")["defense"] == 10
    assert table.until_turn_of("bob").all("healed")


def test_damage_spoils_it():
    table = breathing()
    wound(table, 1)
    table.until_turn_of("bob")
    assert (table["bob"]["health"], table["bob"]["conditions"]) == (9, [])


@pytest.mark.parametrize(
    ("command", "fields", "heals"),
    [
        ("check", {"skill": "spot"}, True),
        ("check", {"skill": "listen"}, True),
        ("check", {"save": "will"}, True),
        ("check", {"skill": "jump"}, False),
        ("drop-prone", {}, False),
        ("move", {"to": [7, 5], "gait": "step"}, False),
    ],
)
def test_any_activity_but_looking_and_listening_spoils_it(command, fields, heals):
    table = breathing()
    table.do(command, "bob", **fields)
    assert bool(table.until_turn_of("bob").all("healed")) == heals
