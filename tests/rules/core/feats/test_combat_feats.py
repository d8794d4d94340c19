import pytest
from d20_game import duel

from vambrace import GM

SWORD = {"weapons": ["longsword"]}
BOW = {"weapons": ["longbow"], "position": [0, 5]}
WEAK = {"side": "b", "hit_points": 1}
HORSE = {"side": "a", "size": "large", "speed": 50, "position": [3, 5], "weapons": ["heavy-mace"]}


def has(*feats, **sheet):
    return {**SWORD, "feats": list(feats), **sheet}


def swing(table, face=1, actor="a", target="b", dice=(), **fields):
    return table.do("attack", actor, target=target, dice={"attack": [face], **dict(dice)}, **fields)


def totals(events, kind="attack-rolled", field="total"):
    return [each[field] for each in events.all(kind)]


@pytest.mark.parametrize(("feat", "blows"), [("Track", 1), ("Cleave", 2), ("Great Cleave", 3)])
def test_a_fall_earns_another_blow_at_the_same_bonus(feat, blows):
    crowd = {"c": {**WEAK, "position": [5, 4]}, "d": {**WEAK, "position": [5, 6]}}
    table = duel(a=has(feat, "Power Attack", base_attack=3), b=WEAK, **crowd)
    dice = {"attack": [10] * blows, "damage": [4] * blows}
    events = table.do("attack", "a", target="b", options={"power-attack": 2}, dice=dice)
    assert totals(events) == [11] * blows
    assert len(events.all("followed-through", rule="core.cleave")) == blows - 1


def test_a_whirlwind_strikes_each_foe_once_at_the_full_bonus():
    table = duel(a=has("Whirlwind Attack", base_attack=6), c={"position": [4, 5]}, d={})
    events = table.do("whirlwind-attack", "a", dice={"attack": [2, 2]})
    assert totals(events) == [8, 8]
    assert table.refused("attack", "a", target="b").code == "no-action"


@pytest.mark.parametrize(("feats", "blows"), [([], 1), (["Combat Reflexes"], 2)])
def test_combat_reflexes_adds_the_dexterity_bonus_to_openings(feats, blows):
    table = duel(a={"base_attack": 11}, b=has(*feats, abilities={"dex": 12}, base_attack=-20))
    events = table.do("full-attack", "a", target="b", dice={"b.attack": [1] * blows})
    assert len(events.all("opportunity-taken")) == blows


@pytest.mark.parametrize(("feats", "blows"), [([], 0), (["Combat Reflexes"], 1)])
def test_combat_reflexes_works_flat_footed(feats, blows):
    assert len(swing(duel(b=has(*feats), flat_footed=True)).all("opportunity-taken")) == blows


@pytest.mark.parametrize(
    ("feat", "kind", "dice"),
    [
        ("Improved Bull Rush", "shove", {"strength": [7], "b.strength": [10]}),
        ("Improved Disarm", "disarm", {"disarm": [7], "b.disarm": [10]}),
        ("Improved Sunder", "sunder", {"sunder": [7], "b.sunder": [10]}),
        ("Improved Grapple", "grab", {"attack": [10], "grapple": [7], "b.grapple": [10]}),
        ("Improved Trip", "trip", {"attack": [10], "strength": [7], "b.strength": [10]}),
    ],
)
def test_an_improved_maneuver_adds_4_and_gives_no_opening(feat, kind, dice):
    events = duel(a=has(feat), b=SWORD).do("maneuver", "a", target="b", kind=kind, dice=dice)
    assert events.one("maneuver-decided")["outcome"] == "success"
    assert not events.all("opportunity-taken")
    assert bool(events.all("followed-through")) == (kind == "trip")


def test_improved_overrun_cannot_be_avoided():
    table = duel(a=has("Improved Overrun"), b={"player": ["pat"]})
    table.do("overrun", "a", target="b", dice={"strength": [7], "b.strength": [10]})
    assert table["b"]["conditions"] == ["prone"]


def test_moderns_sunder_doubles_the_damage():
    table = duel("d20-modern", a=has("Sunder"), b=SWORD)
    dice = {"sunder": [7], "b.sunder": [10], "damage": [6]}
    events = table.do("maneuver", "a", target="b", kind="sunder", dice=dice)
    assert events.one("gear-struck")["amount"] == 2


def test_a_miss_opens_its_maker_to_a_combat_throw():
    table = duel("d20-modern", a=SWORD, b={"feats": ["Combat Throw", "Improved Combat Throw"]})
    swing(table, dice={"b.attack": [10], "b.strength": [9], "a.strength": [10]})
    assert table["a"]["conditions"] == ["prone"]


@pytest.mark.parametrize(("face", "x"), [(5, 8), (6, 6)])
def test_an_awesome_blow_throws_one_who_saves_below_the_damage(face, x):
    table = duel(
        a=has("Awesome Blow", size="large", position=[4, 5], base_attack=6), c={"position": [3, 5]}
    )
    events = swing(table, 9, options=["awesome-blow"], dice={"damage": [3, 3], "b.reflex": [face]})
    assert (totals(events), table["b"]["position"]) == ([10], [x, 5])
    assert table.refused("attack", "a", target="c").rule == "core.sole-attacks"


@pytest.mark.parametrize(
    ("sheet", "defense"),
    [
        (has("Dodge"), 11),
        (has("Dodge", conditions=["paralyzed"]), 1),
        (has("Mobility"), 10),
        (has("Defensive Martial Arts"), 11),
        (has("Two-Weapon Defense"), 10),
        (has("Two-Weapon Defense", weapons=["quarterstaff"]), 11),
    ],
)
def test_feats_of_defense(sheet, defense):
    assert totals(swing(duel(a=SWORD, b=sheet)), field="defense") == [defense]


def test_dodge_counts_against_the_one_foe_that_is_named():
    table = duel(a=has("Dodge"), b=SWORD, c={**SWORD, "position": [4, 5]})
    table.do("dodge", "a", target="c")
    swing(table)
    for foe, defense in (("b", 10), ("c", 11)):
        table.until_turn_of(foe)
        assert totals(swing(table, actor=foe, target="a"), field="defense") == [defense]


def test_mobility_counts_against_what_a_move_provokes():
    events = duel(a=has("Mobility"), b=SWORD).do("move", "a", to=[2, 5], dice={"b.attack": [1]})
    assert totals(events, field="defense") == [14]


def test_combat_expertise_lasts_until_the_next_turn():
    table = duel(a=has("Combat Expertise", base_attack=7), b=SWORD)
    assert table.refused("attack", "a", target="b", options={"combat-expertise": 6})
    assert totals(swing(table, options={"combat-expertise": 5})) == [3]
    for defense in (15, 10):
        table.until_turn_of("b")
        assert totals(swing(table, actor="b", target="a"), field="defense") == [defense]


def test_an_agile_riposte_answers_a_miss():
    table = duel(a=SWORD, b=has("Dodge", "Agile Riposte"))
    assert swing(table, dice={"b.attack": [1]}).one("opportunity-taken")["actor"] == "b"


def test_unbalance_opponent_denies_the_strength_bonus():
    table = duel(a={**SWORD, "abilities": {"str": 16}}, b=has("Unbalance Opponent"))
    assert totals(swing(table, 2)) == [2]


def test_an_elusive_target_in_melee_is_shot_at_8_less():
    table = duel("d20-modern", a=BOW, b=has("Elusive Target"), c={"side": "a"})
    assert totals(swing(table, 10)) == [2]


@pytest.mark.parametrize(("base", "bonuses"), [(1, [-1, -1]), (6, [4, 4, -1])])
def test_rapid_shot_adds_a_shot_at_the_highest_bonus(base, bonuses):
    table = duel(a=has("Rapid Shot", **BOW, base_attack=base))
    dice = {"attack": [1] * len(bonuses)}
    events = table.do("full-attack", "a", target="b", options=["rapid-shot"], dice=dice)
    assert [total - 1 for total in totals(events)] == bonuses


def test_manyshot_hits_with_each_arrow_and_only_the_first_is_critical():
    table = duel(a=has("Manyshot", **BOW, base_attack=11))
    assert table.refused("attack", "a", target="b", options={"manyshot": 4}).code == "bad-option"
    dice = {"confirm": [20], "damage": [1, 1, 1, 4, 5]}
    events = swing(table, 20, options={"manyshot": 3}, dice=dice)
    assert (totals(events), totals(events, "damage-rolled")) == ([25], [3, 4, 5])


def test_a_manyshot_is_the_turns_only_attack():
    table = duel(a=has("Manyshot", **BOW, base_attack=11))
    events = table.do("full-attack", "a", target="b", options={"manyshot": 2}, dice={"attack": [1]})
    assert len(events.all("attack-rolled")) == 1


@pytest.mark.parametrize(("feats", "total"), [([], 4), (["Far Shot"], 8)])
def test_far_shot_doubles_a_throws_increment(feats, total):
    assert totals(swing(duel(a=has(*feats, weapons=["dagger"], position=[0, 5])), 10)) == [total]


@pytest.mark.parametrize(
    ("feat", "options", "total", "defense"),
    [
        ("Track", [], 5, 14),
        ("Improved Precise Shot", [], 5, 10),
        ("Skip Shot", ["skip-shot"], 3, 10),
    ],
)
def test_shots_past_cover(feat, options, total, defense):
    shot = swing(duel(a=has(feat, **BOW), c={"position": [3, 5]}), 5, options=options)
    assert (totals(shot), totals(shot, field="defense")) == ([total], [defense])


def test_dead_aim_helps_the_next_shot():
    table = duel(a=has("Dead Aim", **BOW))
    table.do("dead-aim", "a")
    for total in (3, 1):
        table.until_turn_of("a")
        assert totals(swing(table)) == [total]


def test_one_arrow_a_round_is_deflected():
    table = duel(a={**BOW, "base_attack": 6}, b={"feats": ["Deflect Arrows"]})
    assert swing(table, 15).one("shot-deflected")["rule"] == "core.deflect-arrows"
    assert totals(swing(table, 15, dice={"damage": [3]}), "damage-rolled") == [3]


def test_a_snatched_dagger_is_thrown_back():
    thrower = {"weapons": ["dagger"], "position": [4, 5]}
    table = duel(a=thrower, b={"feats": ["Deflect Arrows", "Snatch Arrows"]})
    swing(table, 15, dice={"b.attack": [15], "b.damage": [3]})
    assert (table["a"]["hit_points"], table["b"]["hit_points"]) == (17, 500)


def test_a_spring_attack_goes_in_and_out_within_the_speed_and_gives_no_opening():
    table = duel(a=has("Spring Attack", position=[2, 5]), b={**SWORD, "reach": 10})
    events = table.do("spring-attack", "a", target="b", to=[5, 5], dice={"attack": [1]})
    assert table.refused("move", "a", to=[1, 5]).code == "no-route"
    events += table.do("move", "a", to=[2, 5])
    assert not events.all("opportunity-taken")


@pytest.mark.parametrize(("feat", "sheet"), [("Shot on the Run", BOW), ("Flyby Attack", BOW)])
def test_a_move_goes_on_after_the_attack(feat, sheet):
    table = duel(a=has(feat, **sheet))
    table.do("move", "a", to=[2, 5])
    swing(table)
    assert table.refused("move", "a", to=[2, 0]).code == "no-route"
    assert table.do("move", "a", to=[2, 1]).one("moved")["feet"] == 20


def test_a_heroic_surge_gives_one_more_action_a_day_at_level_4():
    table = duel(a=has("Heroic Surge", level=4))
    swing(table)
    assert table.do("heroic-surge", "a").one("surged")["rule"] == "core.attacks-on-the-move"
    swing(table)
    table.until_turn_of("a")
    assert table.refused("heroic-surge", "a").code == "too-soon"


def rider(*feats, **entries):
    return duel(a=has(*feats, riding="horse", position=[2, 5]), horse=HORSE, **entries)


def test_a_ride_by_goes_on_unanswered():
    table = rider("Ride-By Attack", b={**SWORD, "position": [9, 5]})
    table.do("charge", "a", target="b", dice={"attack": [1]})
    assert not table.do("move", "a", to=[12, 8], gait="ride").all("opportunity-taken")


@pytest.mark.parametrize(("face", "hits"), [(15, 1), (16, 0)])
def test_mounted_combat_takes_a_ride_check_above_the_attack(face, hits):
    table = rider("Mounted Combat", b={**SWORD, "position": [5, 5]})
    table.until_turn_of("b")
    events = swing(table, 15, "b", "horse", dice={"a.ride": [face]})
    assert len(events.all("damage-rolled")) == hits


def test_the_mount_tramples_whom_it_overruns():
    table = rider("Trample", b={"position": [5, 5], "player": ["pat"]})
    dice = {"horse.strength": [7], "b.strength": [10], "horse.attack": [1]}
    assert (
        table.do("overrun", "a", target="b", dice=dice).one("followed-through")["actor"] == "horse"
    )


@pytest.mark.parametrize(
    ("feats", "total", "dice"),
    [
        (["Brawl"], 11, "1d6"),
        (["Brawl", "Improved Brawl"], 12, "1d8"),
        (["Combat Martial Arts"], 10, "1d4"),
    ],
)
def test_trained_fists(feats, total, dice):
    events = swing(duel("d20-modern", a={"feats": feats}), 10)
    assert (totals(events), totals(events, "damage-rolled", "dice")) == ([total], [dice])


@pytest.mark.parametrize(
    ("feat", "face", "dice", "damage"),
    [
        ("Knockout Punch", 10, {"damage": [1, 1]}, 2),
        ("Improved Knockout Punch", 10, {"damage": [1, 1, 1]}, 3),
        ("Advanced Combat Martial Arts", 20, {"confirm": [10], "damage": [1, 1, 1]}, 3),
        ("Streetfighting", 10, {"damage": [1], "streetfighting": [4]}, 5),
    ],
)
def test_harder_punches(feat, face, dice, damage):
    table = duel("d20-modern", a={"feats": [feat]}, flat_footed=True)
    assert totals(swing(table, face, dice=dice), "damage-rolled") == [damage]


@pytest.mark.parametrize(("face", "stunned"), [(13, True), (14, False)])
def test_stunning_fist(face, stunned):
    table = duel(a={"feats": ["Stunning Fist"], "level": 4, "abilities": {"wis": 14}})
    swing(table, 10, options=["stunning-fist"], dice={"b.fortitude": [face]})
    assert ("stunned" in table["b"].get("conditions", ())) == stunned
    table.until_turn_of("a")
    assert table.refused("attack", "a", target="b", options=["stunning-fist"]).code == "too-soon"


def test_blind_fight_rolls_the_miss_chance_again():
    table = duel(a=has("Blind-Fight", conditions=["blinded"]))
    events = swing(table, 15, dice={"miss-chance": [50, 51], "damage": [2]})
    assert totals(events, "damage-rolled") == [2]


def test_diehard_fights_on_below_zero():
    table = duel(a=has("Diehard"))
    table.do("damage", target="a", amount=25)
    swing(table)
    assert (table["a"]["hit_points"], table["a"]["conditions"]) == (-6, ["disabled", "stable"])


def test_run_goes_five_times_the_speed_and_keeps_the_guard_up():
    table = duel(a=has("Run", position=[0, 0]), map={"width": 40, "height": 8})
    assert table.refused("move", "a", to=[31, 0], gait="run").code == "no-route"
    table.do("move", "a", to=[30, 0], gait="run")
    assert not table["a"].get("conditions")


def test_endurance_adds_4_to_keep_running():
    table = duel(a=has("Endurance", position=[0, 0], abilities={"con": 1}))
    table.do("move", "a", to=[3, 0], gait="run")
    table.until_turn_of("a")
    events = table.do("move", "a", to=[6, 0], gait="run", dice={"constitution": [11]})
    assert events.one("check-rolled")["total"] == 10


@pytest.mark.parametrize(("stated", "hit_points"), [(None, 14), (20, 20)])
def test_toughness_stacks_and_is_in_stated_hit_points_already(stated, hit_points):
    table = duel(a=has("Toughness", "Toughness", hit_points=stated))
    assert table["a"]["hit_points"] == hit_points


@pytest.mark.parametrize(("amount", "saves"), [(13, 0), (14, 1)])
def test_improved_damage_threshold(amount, saves):
    table = duel("d20-modern", b={"feats": ["Improved Damage Threshold"]})
    assert len(table.do("damage", target="b", amount=amount).all("check-rolled")) == saves


def test_multiweapon_fighting_eases_the_penalties():
    table = duel(a=has("Multiweapon Fighting", weapons=["longsword", "dagger"]))
    assert totals(swing(table, 5, options=["two-weapons"])) == [3]


def test_options_offers_the_special_attacks():
    fighter = has("Spring Attack", "Whirlwind Attack", "Dodge")
    table = duel(a=fighter, c={**SWORD, "side": "a", "position": [6, 4]})
    offered = {each["do"] for each in table.fight.options("a", by=GM)}
    assert offered >= {
        "spring-attack",
        "whirlwind-attack",
        "dodge",
        "feint",
        "overrun",
        "aid-another",
    }
    dice = {"attack": [15], "grapple": [15], "b.grapple": [1]}
    table.do("maneuver", "a", target="b", kind="grab", dice=dice)
    table.until_turn_of("a")
    assert "move-grapple" in {each["do"] for each in table.fight.options("a", by=GM)}
