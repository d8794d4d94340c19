import pytest
from scripted_hits import critical, pools, rest, spar, trackless, wound

STATES = {"disabled", "broken", "crippled", "destroyed"}
INJURIES = [f"modern.{kind}-injury" for kind in ("head", "arm", "leg", "torso")]


def victim(health=100, hit_points=50, cripple_first=True):
    rules = trackless(*INJURIES, tuned={"modern.limb-pools.cripple_first": cripple_first})
    return spar(
        rules, ann={"training": {"simple": 1}}, bob={"health": health, "hit_points": hit_points}
    )


def state(table, part):
    return "".join(STATES.intersection(table["bob"]["limbs"][part]["conditions"])) or "sound"


@pytest.mark.parametrize(
    ("part", "maximums"),
    [
        ("head", (9, 1)),
        ("left-arm", (19, 3)),
        ("right-leg", (19, 3)),
        ("torso", (29, 5)),
        *[(vital, (4, 1)) for vital in ("groin", "throat", "face", "left-hand", "left-foot")],
        ("right-eye", (4, 1)),
    ],
)
def test_a_part_has_its_share_rounded_down_and_at_least_one(part, maximums):
    table = victim(health=49, hit_points=9)
    assert wound(table, 1, part).one("part-hurt")["rule"] == "modern.limb-pools"
    limb = table["bob"]["limbs"][part]
    assert (limb["max_health"], limb["max_hit_points"]) == maximums


@pytest.mark.parametrize(
    ("damage", "left", "expected"),
    [
        (39, (1, 20), "sound"),
        (40, (0, 20), "disabled"),
        (50, (-10, 20), "disabled"),
        (51, (-10, 19), "disabled"),
        (69, (-10, 1), "disabled"),
        (70, (-10, 0), "broken"),
        (79, (-10, -9), "broken"),
        (80, (-10, -10), "crippled"),
        (89, (-10, -19), "crippled"),
        (90, (-10, -20), "destroyed"),
    ],
)
@pytest.mark.parametrize("cripple_first", [True, False])
def test_an_arm_loses_health_and_then_its_own_hit_points(cripple_first, damage, left, expected):
    table = victim(cripple_first=cripple_first)
    wound(table, damage, "left-arm")
    assert (pools(table["bob"]["limbs"]["left-arm"]), state(table, "left-arm")) == (left, expected)
    assert pools(table["bob"]) == (100 - damage, 50)


@pytest.mark.parametrize(
    ("hit_points", "as_written", "alt"),
    [
        (-4, "broken", "broken"),
        (-5, "destroyed", "crippled"),
        (-9, "destroyed", "crippled"),
        (-10, "destroyed", "destroyed"),
    ],
)
def test_a_hand_with_five_hit_points(hit_points, as_written, alt):
    for cripple_first, expected in ((False, as_written), (True, alt)):
        table = victim(cripple_first=cripple_first)
        wound(table, 25 - hit_points, "left-hand")
        assert state(table, "left-hand") == expected


def test_a_critical_to_hit_points_goes_to_the_parts_as_well():
    table = victim()
    critical(table, 20, "hit-points", aim="left-arm")
    assert pools(table["bob"]["limbs"]["left-arm"]) == (20, 0)
    assert state(table, "left-arm") == "broken"


@pytest.mark.parametrize(("amount", "expected"), [(5, "disabled"), (6, "sound")])
def test_a_part_regains_health_with_the_creature(amount, expected):
    table = victim()
    wound(table, 45, "left-arm")
    table.do("heal", target="bob", amount=amount)
    assert state(table, "left-arm") == expected


def test_a_broken_part_waits_for_its_hit_points():
    table = victim()
    wound(table, 71, "left-arm")
    rest(table, "8 h")
    assert pools(table["bob"]["limbs"]["left-arm"]) == (40, 0)
    assert state(table, "left-arm") == "broken"
    rest(table, "24 h")
    assert state(table, "left-arm") == "sound"


@pytest.mark.parametrize(("damage", "expected"), [(80, "crippled"), (90, "destroyed")])
def test_no_rest_mends_what_needs_surgery(damage, expected):
    table = victim()
    wound(table, damage, "left-arm")
    rest(table, "2000 h")
    assert state(table, "left-arm") == expected


@pytest.mark.parametrize(
    ("damage", "state", "speed"), [(39, [], 30), (40, ["broken"], 15), (50, ["crippled"], 7)]
)
def test_the_leg_of_a_creature_without_health_has_hit_points_alone(damage, state, speed):
    table = spar(bob={"no_constitution": True, "health": None, "hit_points": 100})
    wound(table, damage, "left-leg")
    leg = table["bob"]["limbs"]["left-leg"]
    assert (leg["hit_points"], leg["conditions"][:1], table["bob"]["speed"]) == (
        40 - damage,
        state,
        speed,
    )
    assert "health" not in leg
    assert not wound(table, 20, "head").all("part-hurt")
