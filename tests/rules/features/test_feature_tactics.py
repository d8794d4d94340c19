"""The built-in tactics judge a feature by its definition."""

from vambrace import GM, Encounter, load_scenario
from vambrace.testing import Events, Table

BLAST = {"action": "standard", "range": "100 ft", "area": {"burst": "10 ft"}}
BLAST["effects"] = [{"damage": "5d6", "type": "fire"}]
CURE = {"action": "standard", "range": "touch", "effects": [{"heal": "1d8", "add": 5}]}


def turn_with(feature, **others):
    user = {"features": ["it"], "weapons": ["club"], "side": "party"}
    table = Table("d20", features={"it": feature}, user=user, **others)
    events = Events()
    while table.turn == "user" and not table.fight.over:
        events += table.fight.auto().wire_for(GM)
    return events


def test_a_burst_catches_foes_and_spares_the_ally_beside_them():
    events = turn_with(
        BLAST,
        ally={"side": "party", "position": [10, 5]},
        orc={"position": [11, 5]},
        imp={"side": "orc", "position": [12, 5]},
    )
    assert {each["target"] for each in events.all("in-area")} == {"orc", "imp"}


def test_it_is_not_wasted_on_the_immune_and_a_club_beats_a_spark():
    spark = BLAST | {"effects": [{"damage": "1"}]}
    for feature, orc in ((BLAST, {"immune": ["fire"]}), (spark, {})):
        events = turn_with(feature, orc=orc)
        assert events.all("attack-rolled") and not events.all("feature-used")


def test_a_breather_closes_in_first():
    breath = {"action": "standard", "area": {"cone": "15 ft"}, "effects": BLAST["effects"]}
    turn_with(breath, orc={"position": [11, 5]}).one("in-area", target="orc")


def test_a_healer_goes_to_the_fallen_and_leaves_the_hale_alone():
    user = {"features": ["it"], "side": "party"}
    ally, orc = {"side": "party", "position": [9, 5]}, {"position": [5, 18]}
    assert not turn_with(CURE, ally=ally, orc=orc).all("feature-used")
    table = Table("d20", features={"it": CURE}, user=user, ally=ally, orc=orc)
    table.do("damage", target="ally", amount=22)
    table.fight.auto()
    table.fight.auto()
    assert table["ally"]["hit_points"] > 0


def test_a_free_boon_is_taken_once_before_the_attack():
    fury = {"action": "free", "uses": 3, "effects": [{"condition": "fatigued"}]}
    events = turn_with(fury, orc={})
    assert events.index(events.one("feature-used")) < events.index(events.one("attack-rolled"))


def test_in_the_example_the_casters_cast_and_the_dragon_breathes():
    users = set()
    for seed in (1, 2):
        fight = Encounter(load_scenario("troll-hollow"), seed)
        while not fight.over:
            events = Events(fight.auto().wire_for(GM))
            users |= {each["actor"] for each in events.all("feature-used")}
    assert users >= {"wizard", "cleric", "dragon"}
