import pytest

from tests.support.saga_game import SPLASHLESS, saga

JEDI = {"weapons": ["lightsaber"], "feats": ["Block", "Deflect"]}
GUNNER = {"weapons": ["blaster-rifle"], "position": [0, 5]}


def attacked(table, check, actor="a"):
    dice = {"attack": [15], "b.use-the-force": [check]}
    return table.do("attack", actor, target="b", dice=dice, answers=[True])


@pytest.mark.parametrize("a", [{"weapons": ["vibroblade"]}, GUNNER])
@pytest.mark.parametrize(("check", "hurt"), [(15, False), (14, True)])
def test_a_check_that_reaches_the_attack_negates_it(a, check, hurt):
    assert bool(attacked(saga(a=a, b=JEDI), check).all("damaged")) is hurt


def test_each_earlier_try_since_the_last_turn_costs_five():
    table = saga(a={"weapons": ["vibroblade"]}, b={**JEDI, "initiative": 1}, c={})
    attacked(table, 15)
    table.until_turn_of("c")
    assert attacked(table, 19, "c").one("check-rolled")["total"] == 14
    table.until_turn_of("a")
    assert attacked(table, 15).one("check-rolled")["total"] == 15


@pytest.mark.parametrize(
    "b",
    [
        {**JEDI, "weapons": ["vibroblade"]},
        {**JEDI, "feats": ["Deflect"]},
        {**JEDI, "conditions": ["flat-footed"]},
    ],
)
def test_a_block_takes_the_talent_a_lightsaber_and_readiness(b):
    events = saga(b=b).do("attack", "a", target="b", dice={"attack": [15]})
    assert events.all("damaged")
    assert not events.all("check-rolled")


@pytest.mark.parametrize(("check", "amount"), [(14, 6), (13, 12)])
def test_deflect_halves_autofire(check, amount):
    dice = {"attack": [19], "damage": [4, 4, 4], "b.use-the-force": [check]}
    table = saga(SPLASHLESS, a=GUNNER, b=JEDI)
    events = table.do(
        "attack", "a", at=[6, 5], options={"autofire": True}, dice=dice, answers=[True]
    )
    assert events.one("damaged")["amount"] == amount
