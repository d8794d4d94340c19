import pytest

from tests.support.saga_game import saga


def used(power, check, *, a=(), b=(), target="b", **dice):
    """All defenses are 10, and the check has no bonus."""
    table = saga(a={"features": [power], **dict(a)}, b=dict(b))
    aim = {"target": target} if target else {}
    events = table.do(
        "activate", "a", feature=power, dice={"use-the-force": [check], **dice}, **aim
    )
    return table, events


def lost(events, who="b"):
    return sum(each["amount"] for each in events.all("damaged", target=who))


def steps(events):
    return sum(each["steps"] for each in events.all("track-moved"))


def skilled(bonus):
    return {"skills": {"use-the-force": bonus}}


@pytest.mark.parametrize(("check", "amount", "down"), [(10, 8, 1), (9, 4, 0)])
def test_force_lightning(check, amount, down):
    _, events = used("force-lightning", check, damage=[1] * 8)
    assert (lost(events), steps(events)) == (amount, down)


@pytest.mark.parametrize(
    ("check", "size", "amount"), [(10, "medium", 8), (9, "medium", 4), (14, "large", 4)]
)
def test_force_slam(check, size, amount):
    table, events = used("force-slam", check, b={"size": size}, damage=[2] * 4)
    assert (lost(events), "prone" in table["b"]["conditions"]) == (amount, amount == 8)


@pytest.mark.parametrize(("check", "down"), [(9, 0), (10, 1), (14, 1), (15, 2)])
def test_force_stun(check, down):
    assert steps(used("force-stun", check)[1]) == down


@pytest.mark.parametrize(
    ("power", "total", "dice"),
    [
        *(("force-blast", 14, 0), ("force-blast", 15, 2), ("force-blast", 35, 5)),
        *(("force-grip", 14, 0), ("force-grip", 20, 4), ("force-grip", 30, 6)),
    ],
)
def test_damage_by_the_check(power, total, dice):
    faces = {"damage": [1] * dice} if dice else {}
    assert lost(used(power, 10, a=skilled(total - 10), **faces)[1]) == dice


@pytest.mark.parametrize(
    ("power", "dice", "attack", "amount"),
    [("battle-strike", {"battle-strike": [3, 3]}, 11, 7), ("dark-rage", {}, 14, 5)],
)
def test_a_power_that_strengthens_a_blow(power, dice, attack, amount):
    table, _ = used(power, 20, target=None)
    events = table.do("attack", "a", target="b", dice={"a.attack": [10], "a.damage": [1], **dice})
    assert (events.one("attack-rolled", actor="a")["total"], lost(events)) == (attack, amount)
    table.until_turn_of("b")
    assert power not in table["a"]["conditions"]


@pytest.mark.parametrize(("check", "speed"), [(9, 30), (10, 40), (20, 60)])
def test_surge(check, speed):
    assert used("surge", check, target=None)[0]["a"]["speed"] == speed


def test_vital_transfer():
    table = saga(a={"features": ["vital-transfer"]}, b={"level": 4})
    table.do("damage", target="b", amount=13)
    table.do("activate", "a", feature="vital-transfer", target="b", dice={"use-the-force": [20]})
    assert (table["a"]["hit_points"], table["b"]["hit_points"]) == (94, 99)
