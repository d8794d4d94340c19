"""Rows as a GM words them. Ada hits at +9/+4 for 1d8+3, on 19 a threat. Both foes have AC 10."""

import pytest

from vambrace import GM, Encounter, Recording, audit, load_scenario, recording_csv
from vambrace.replays.logs.rows.reading import parse_csv

SHEETS = {
    "ada": {
        "side": "us",
        "level": 5,
        "initiative": 20,
        "hit_points": 20,
        "base_attack": 6,
        "abilities": {"str": 16},
        "feats": ["Power Attack", "Cleave"],
        "features": ["fireball", "bless"],
        "items": ["potion-of-cure-light-wounds"],
        "weapons": ["blade"],
    },
    "orc": {"side": "them", "initiative": 25, "hit_points": 30, "weapons": ["blade"]},
    "rat": {"side": "them", "initiative": 5, "hit_points": 3},
    "bo": {"side": "us", "initiative": 10, "hit_points": 9},
}
BLADE = {"damage": "1d8", "threat": 19, "traits": ["one-hand-grip"]}
BASE = {"rules": {"preset": "d20"}, "weapons": {"blade": BLADE}}
SCENARIO = load_scenario(BASE | {"map": "none", "combatants": SHEETS})
HEADER = "Round,Who,Does,Target,With,Notes,Roll,Total,Result,Damage dice,Damage,HP left"
DROPS_RAT = "1,Ada,attack,Rat,blade,,10,19,hit,2,5,-2"
HITS_ORC = "1,Ada,{},Orc,blade,{},10,{},hit,4,7,{}"


def audited(*rows, strict=True):
    found = audit(SCENARIO, parse_csv("\n".join([HEADER, *rows]), "log.csv"), strict=strict)
    assert found.recording.verify() is None
    return found


def left(found, who):
    return found.recording.resume().view(GM)["combatants"][who]["hit_points"]


@pytest.mark.parametrize(
    ("rows", "who", "hit_points"),
    [
        ([DROPS_RAT, HITS_ORC.format("attack", "", 19, 23)], "orc", 23),
        ([DROPS_RAT, HITS_ORC.format("cleave", "", 19, 23)], "orc", 23),
        ([DROPS_RAT, HITS_ORC.format("attack", "cleave", 19, 23)], "orc", 23),
        ([DROPS_RAT, HITS_ORC.format("attack", "", 14, 23)], "orc", 23),
        ([HITS_ORC.format("full attack", "", *each) for each in ((19, 23), (14, 16))], "orc", 16),
        (["1,Ada,attack,Orc,,,19,28,threat", "1,Ada,confirm,,,,9,18,crit,3+4,13,17"], "orc", 17),
        (["1,Ada,move", "1,Orc,attack,Ada,blade,AoO,15,15,hit,4,4,16"], "ada", 16),
        (["1,Ada,casts,,fireball,,,,,1+2+3+4+4,14", "1,Orc,save,,,,20,20,saved"], "orc", 23),
        (
            ["1,GM,damage,Ada,,,,,,,9", "1,Ada,drinks,,potion of cure light wounds,,,,,5,6"],
            "ada",
            17,
        ),
        ([DROPS_RAT, "2,Orc,end-turn", "2,Rat,stabilize,,,,55,,,,,-3"], "rat", -3),
    ],
)
def test_a_right_log_in_plain_words_has_no_slip(rows, who, hit_points):
    found = audited("1,Orc,attack,Ada,blade,,2,2,miss", *rows)
    assert (found.slips, left(found, who)) == ([], hit_points)


def test_a_blow_that_drops_nobody_earns_no_cleave():
    found = audited("1,Ada,attack,Rat,blade,,1,10,miss", HITS_ORC.format("attack", "", 19, 23))
    assert [(each.row, each.logged, each.right) for each in found.slips] == [(3, 19, 14)]


def test_a_fall_that_rests_on_the_seed_says_so_and_strict_leaves_it_open():
    wrong_miss = "1,Ada,attack,Rat,blade,,5,9,miss"
    found = audited(wrong_miss, strict=False)
    assert "by the rules and with dice from the seed, falls at row 2" in str(found)
    found = audited(wrong_miss)
    assert (len(found.slips), found.changed_who_fell, found.fell) == (1, None, [])


@pytest.mark.parametrize("stated", [{}, {"defensively": True, "dice": {"concentration": [1]}}])
def test_the_rows_of_a_burst_around_its_user_can_be_audited_with_no_map(stated):
    placed = {who: SHEETS[who] | {"position": [at, 0]} for at, who in enumerate(("ada", "bo"))}
    placed["rat"] = SHEETS["rat"] | {"position": [9, 0]}
    scenario = load_scenario(BASE | {"combatants": placed})
    fight = Encounter(scenario, seed=1)
    fight.submit({"do": "activate", "actor": "ada", "feature": "bless"} | stated, by=GM)
    found = audit(scenario, parse_csv(recording_csv(Recording.of(fight)), "log.csv"))
    assert found.slips == []
    assert ("bless" in str(found.recording.resume().view(GM)["combatants"]["bo"])) == (not stated)
