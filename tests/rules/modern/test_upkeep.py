import pytest
from scripted_hits import hit, spar, swing

from vambrace import GM

GUN = {"type": "ballistic", "range": 30, "traits": ["mechanical"]}
TRAINED = {"training": {"simple": 1}}
VEST = {"ac": 2, "dr": 5}


def wait(table, duration, **repairs):
    dice = {f"{who}.repair": faces for who, faces in repairs.items()}
    return table.do("pass-time", duration=duration, dice=dice or None)


def vest(table):
    piece = table["bob"]["armor"]["vest"]
    return piece["ac"], piece["dr"]


def gained(events):
    return [event["condition"] for event in events.all("condition-gained")]


@pytest.mark.parametrize(("face", "ac"), [(11, 1), (12, 2)])
def test_armor_needs_a_check_an_hour_after_the_fight(face, ac):
    table = spar(vest=VEST)
    assert not table.do("end-fight").all("check-rolled")
    assert not wait(table, "59 minutes").all("check-rolled")
    events = wait(table, "1 minute", bob=[face])
    assert len(events.all("armor-worn", rule="modern.armor-upkeep")) == 2 - ac
    assert vest(table) == (ac, 5)


def test_and_each_week_until_it_breaks():
    table = spar(vest=VEST)
    table.do("end-fight")
    wait(table, "1 hour", bob=[11])
    assert not wait(table, "167 hours").all("check-rolled")
    assert gained(wait(table, "1 hour", bob=[11])) == ["broken"]
    assert not wait(table, "30 days").all("check-rolled")


def test_armor_that_is_off_needs_no_care_until_it_is_put_on():
    table = spar(vest=VEST)
    table.until_turn_of("bob")
    table.do("take-off", "bob", armor="vest")
    table.do("end-fight")
    assert not wait(table, "8 days").all("check-rolled")
    table.until_turn_of("bob")
    table.do("put-on", "bob", armor="vest")
    assert wait(table, "7 days", bob=[1]).all("armor-worn")


def test_one_long_wait_equals_many_short_ones():
    long, short = spar(vest={"ac": 9}), spar(vest={"ac": 9})
    for table, times, duration in ((long, 1, "30 days"), (short, 30, "1 day")):
        table.do("end-fight")
        for _ in range(times):
            wait(table, duration)
        rolls = [roll for step in table.fight.steps for roll in step.rolls]
        assert [roll.key[2] for roll in rolls].count("repair") == 5
    assert vest(long) == vest(short)


@pytest.mark.parametrize(
    ("items", "face", "left"),
    [
        (["repair-kit"], 11, (1, 3)),
        (["repair-kit"], 12, (2, 5)),
        ([], 15, (1, 3)),
        ([], 16, (2, 5)),
    ],
)
def test_a_repair_restores_a_step_in_an_hour(items, face, left):
    table = spar(vest=VEST, ann={"items": items})
    hit(table, 9, dice={"bob.armor-save": [1]})
    job = {"armor": "vest", "target": "bob"}
    assert table.refused("repair-armor", "ann", **job).code == "in-combat"
    table.do("end-fight")
    table.do("repair-armor", "ann", **job, dice={"repair": [face]})
    wait(table, "59 minutes")
    assert table.refused("repair-armor", "ann", **job).code == "busy"
    assert vest(table) == (1, 3)
    wait(table, "1 minute", bob=[20])
    assert vest(table) == left


@pytest.mark.parametrize(
    ("traits", "face", "states"),
    [
        (["mechanical"], 1, ["jammed"]),
        (["mechanical"], 2, []),
        ([], 1, []),
        (["mechanical", "unreliable"], 1, ["jammed", "damaged"]),
    ],
)
def test_a_mechanical_weapon_jams_on_a_natural_one(traits, face, states):
    table = spar(weapon={**GUN, "traits": traits})
    assert gained(table.do("attack", "ann", target="bob", dice={"attack": [face]})) == states


def jammed(weapon=GUN, **ann):
    table = spar(weapon=weapon, ann=ann, bob={"speed": 0})
    swing(table)
    table.until_turn_of("ann")
    assert table.refused("attack", "ann", target="bob").rule == "modern.malfunction"
    return table


def test_the_untrained_need_a_full_round_to_clear_it():
    table = jammed(training={"blades": 1})
    assert table.refused("clear-jam", "ann", weapon="probe", quick=True).code == "untrained"
    assert table.do("clear-jam", "ann", weapon="probe").all("condition-ended", condition="jammed")
    assert table.refused("attack", "ann", target="bob").code == "no-action"


@pytest.mark.parametrize(("face", "cleared"), [(9, False), (10, True)])
def test_the_trained_may_clear_it_in_a_move_action(face, cleared):
    table = jammed(**TRAINED)
    table.do("clear-jam", "ann", weapon="probe", quick=True, dice={"repair": [face]})
    if cleared:
        assert hit(table, 3).all("damaged")
    else:
        assert table.refused("attack", "ann", target="bob").code == "weapon-useless"


@pytest.mark.parametrize("ann", [{"training": {"blades": 1}}, {**TRAINED, "skills": {"repair": 9}}])
def test_the_tactics_clear_a_jam(ann):
    events = jammed(**ann).fight.auto().seen_by(GM)
    assert any(e["event"] == "condition-ended" and e["condition"] == "jammed" for e in events)


def neglected(face):
    table = spar(weapon={"bonus": 15}, ann={**TRAINED, "items": ["repair-kit"]})
    swing(table)
    table.do("end-fight")
    events = wait(table, "1 hour", ann=[face])
    assert len(events.all("check-rolled", rule="modern.weapon-upkeep")) == 1
    table.until_turn_of("ann")
    return table


@pytest.mark.parametrize(
    ("upkeep", "roll", "fumbles"), [(11, 2, True), (11, 3, False), (12, 2, False), (11, 1, False)]
)
def test_neglect_widens_the_fumble_range(upkeep, roll, fumbles):
    events = neglected(upkeep).do("attack", "ann", target="bob", dice={"attack": [roll]})
    assert ("damaged" in gained(events)) == fumbles
    assert (events.one("attack-rolled")["outcome"] == "miss") == (fumbles or roll == 1)


def test_an_unused_weapon_needs_no_check():
    table = spar()
    table.do("end-fight")
    assert not wait(table, "1 day").all("check-rolled")


def test_a_damaged_weapon_is_useless_until_repaired():
    table = neglected(11)
    table.do("attack", "ann", target="bob", dice={"attack": [2]})
    table.until_turn_of("ann")
    assert table.refused("attack", "ann", target="bob").code == "weapon-useless"
    table.do("repair-weapon", "ann", weapon="probe", dice={"repair": [12]})
    assert wait(table, "1 hour").all("weapon-repaired")
    assert hit(table, 3, roll=2).all("damaged")


def test_a_grenade_that_has_gone_off_needs_no_care():
    table = spar(ann={"weapons": ["frag-grenade"]}, bob={"position": [15, 5]})
    table.do("attack", "ann", at=[14, 5])
    table.do("end-fight")
    assert not wait(table, "1 day").all("check-rolled")


def test_options_offer_to_repair_an_allys_weapon():
    table = spar(
        weapon={**GUN, "traits": ["mechanical", "unreliable"]},
        cy={"side": "ann", "position": [5, 6]},
    )
    swing(table)
    table.do("end-fight")
    (option,) = [each for each in table.fight.options("cy", by=GM) if each["do"] == "repair-weapon"]
    assert (option["target"], option["weapon"]) == ("ann", "probe")
