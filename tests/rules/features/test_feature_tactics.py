"""The built-in tactics judge a feature by trying it."""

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
        events = turn_with(feature, orc=orc, table={"open_numbers": True})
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
    fury = {"action": "free", "uses": 3, "effects": [{"condition": "heroism"}]}
    events = turn_with(fury, orc={})
    assert events.index(events.one("feature-used")) < events.index(events.one("attack-rolled"))


def test_an_immunity_is_respected_once_it_has_been_seen():
    user = {"features": ["it"], "weapons": ["club"]}
    table = Table("d20", features={"it": BLAST}, user=user, orc={"immune": ["fire"]})
    used = []
    while len(used) < 12 and not table.fight.over:
        used.append(bool(Events(table.fight.auto().wire_for(GM)).all("feature-used")))
    assert sum(used) == 1


def test_a_free_burden_is_not_taken():
    burden = {"action": "free", "uses": 3, "effects": [{"condition": "shaken"}]}
    assert not turn_with(burden, orc={}).all("feature-used")


def test_a_limited_use_is_kept_where_another_feature_does_as_much():
    bolt = {"action": "standard", "range": "30 ft", "effects": [{"damage": "1d6"}]}
    for uses, used in (({}, "ray"), ({"uses": 1}, "zap")):
        features = {"ray": bolt | uses, "zap": bolt}
        table = Table("d20", features=features, user={"features": [*features]}, orc={})
        assert table.fight.auto().command.feature == used


def test_a_foe_who_is_held_already_is_not_held_again():
    hex_ = {"action": "standard", "range": "60 ft", "effects": [{"condition": "slow"}]}
    far = {"position": [15, 5], "weapons": ["greatsword"]}
    table = Table("d20", features={"it": hex_}, user={"features": ["it"]}, orc=far)
    for expected in (1, 0):
        events = Events()
        while table.turn == "user":
            events += table.fight.auto().wire_for(GM)
        assert len(events.all("feature-used")) == expected
        table.do("end-turn", actor="orc")


def test_a_caster_steps_out_of_reach_first():
    spell = BLAST | {"spell": True, "area": None}
    events = turn_with({key: it for key, it in spell.items() if it}, orc={"weapons": ["club"]})
    assert events.index(events.one("moved")) < events.index(events.one("feature-used"))
    assert not events.all("attack-rolled")


def test_in_the_example_the_casters_cast_and_the_dragon_breathes():
    users = set()
    fight = Encounter(load_scenario("troll-hollow"), 1)
    while not fight.over and len(users) < 3:
        events = Events(fight.auto().wire_for(GM))
        users |= {each["actor"] for each in events.all("feature-used")}
    assert users >= {"wizard", "cleric", "dragon"}
