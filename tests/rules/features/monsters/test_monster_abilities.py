import pytest

from vambrace import BadInput
from vambrace.testing import Table

WEAPONS = {
    "bite": {"damage": "1d6", "type": "piercing", "natural": True},
    "claw": {"damage": "1d4", "type": "slashing", "natural": True},
    "rock": {"damage": "2d6", "range": 100, "natural": True, "traits": ["rock"]},
}
HIT = {"attack": [15], "damage": [1]}


def fight(*features, beast=(), prey=(), **more):
    """A Large beast of 4 Hit Dice, which goes first, beside a prey with 50 hit points."""
    sheet = {"size": "large", "level": 4, "hit_points": 30, "weapons": ["bite", "claw", "claw"]}
    return Table(
        "d20",
        weapons=WEAPONS,
        beast=sheet | {"features": list(features), "position": [0, 0], **dict(beast)},
        prey={"hit_points": 50, "level": 3, "position": [2, 0], **dict(prey)},
        **more,
    )


def bite(table, weapon="bite", **dice):
    dice = {name.replace("prey_", "prey.").replace("_", "-"): faces for name, faces in dice.items()}
    return table.do("attack", "beast", target="prey", weapon=weapon, dice=HIT | dice)


def used(events):
    return [each["rule"].removeprefix("features.") for each in events.all("ability-used")]


def lost(table):
    return 50 - table["prey"]["hit_points"]


def scores(events):
    return [(each["ability"], each["score"]) for each in events.all("ability-damaged")]


@pytest.mark.parametrize(("roll", "held"), [(13, True), (15, False)])
def test_improved_grab_follows_a_hit_with_a_check_and_no_more_damage(roll, held):
    table = fight("improved-grab")
    events = bite(table, grapple=[10], prey_grapple=[roll])
    assert used(events) == ["improved-grab"]
    assert (("grabbed" in table["prey"]["conditions"]), lost(table)) == (held, 1)


def test_improved_grab_keeps_to_its_weapon_and_to_smaller_foes():
    assert not used(bite(fight("improved-grab (claw)")))
    assert not used(bite(fight("improved-grab", prey={"size": "large"})))
    bold = fight({"name": "improved-grab", "larger_by": 0}, prey={"size": "large"})
    assert used(bite(bold, grapple=[10], prey_grapple=[1]))


def test_a_squeeze_deals_the_holding_weapon_and_constricts():
    table = fight("improved-grab", {"name": "constrict", "damage": "1d8+3"})
    bite(table, grapple=[10], prey_grapple=[1], constrict=[2])
    assert lost(table) == 1 + 5
    table.until_turn_of("beast")
    dice = {"grapple": [10], "prey.grapple": [1], "damage": [6], "constrict": [8]}
    table.do("maneuver", "beast", target="prey", kind="squeeze", dice=dice)
    assert lost(table) == 6 + 6 + 11


def test_a_rake_waits_for_a_turn_that_begins_in_the_grapple():
    table = fight("improved-grab", {"name": "rake", "damage": "1d4+2"})
    assert used(bite(table, grapple=[10], prey_grapple=[1])) == ["improved-grab"]
    table.until_turn_of("beast")
    dice = {"grapple": [1], "prey.grapple": [20], "attack": [11, 10], "damage": [3]}
    events = table.do("maneuver", "beast", target="prey", kind="squeeze", dice=dice)
    assert [each["total"] for each in events.all("attack-rolled")] == [10, 9]
    assert (used(events), lost(table)) == (["rake"], 1 + 5)


def test_the_attached_bite_each_turn_or_drain_blood():
    table = fight("attach")
    bite(table)
    table.do("end-turn", "beast")
    table.do("end-turn", "prey", dice={"beast.damage": [4]})
    assert lost(table) == 5
    table = fight("attach", {"name": "blood-drain", "effect": "1d4 con"})
    bite(table)
    table.do("end-turn", "beast")
    events = table.do("end-turn", "prey", dice={"prey.ability-damage": [1]})
    assert (used(events), scores(events)) == (["blood-drain"], [("constitution", 9)])


@pytest.mark.parametrize(("second", "total"), [(15, 3 + 13), (2, 2)])
def test_rend_needs_both_claws(second, total):
    table = fight({"name": "rend", "damage": "2d6+9"})
    dice = {"damage": [1, 1, 1], "rend": [1, 3]} if second == 15 else {"damage": [1, 1]}
    table.do("full-attack", "beast", target="prey", dice={"attack": [15, 15, second], **dice})
    assert lost(table) == total


@pytest.mark.parametrize(("roll", "prone"), [(13, True), (14, False)])
def test_a_tripping_bite_is_never_countered(roll, prone):
    table = fight("trip")
    events = bite(table, strength=[10], prey_strength=[roll])
    assert ("prone" in table["prey"]["conditions"]) == prone
    assert len(events.all("maneuver-decided")) == 1


def test_a_pounce_is_a_full_attack_and_a_rake():
    table = fight("pounce", {"name": "rake", "damage": "1d4+2"}, prey={"position": [6, 0]})
    dice = {"attack": [12] * 5, "damage": [1] * 5}
    events = table.do("charge", "beast", target="prey", dice=dice)
    assert [each["total"] for each in events.all("attack-rolled")] == [13, 13, 13, 11, 11]
    assert (used(events), lost(table)) == (["pounce", "rake"], 3 + 6)


def test_a_powerful_charge_has_strength_already_counted():
    feature, strong = {"name": "powerful-charge", "damage": "2d6+8"}, {"abilities": {"str": 18}}
    table = fight(feature, beast=strong, prey={"position": [6, 0]})
    table.do("charge", "beast", target="prey", dice={"attack": [15], "damage": [2, 3]})
    assert lost(table) == 13


@pytest.mark.parametrize(("roll", "total"), [(11, 11), (12, 5)])
def test_a_trample_is_halved_by_a_save(roll, total):
    table = fight({"name": "trample", "damage": "1d8+7"}, prey={"position": [3, 0]})
    events = table.do(
        "trample", "beast", target="prey", dice={"prey.reflex": [roll], "trample": [4]}
    )
    assert (used(events), lost(table), table["beast"]["position"]) == (["trample"], total, [4, 0])


def test_only_the_smaller_are_trampled():
    table = fight({"name": "trample", "damage": "1d8"}, prey={"size": "large"})
    assert table.refused("trample", "beast", target="prey").code == "bad-target"


VENOM = {"name": "poison", "choice": "bite", "initial": "1d4 dex", "secondary": "2d4 dex"}


def test_poison_strikes_again_after_a_minute_even_if_the_first_save_passed():
    table = fight(VENOM)
    assert not scores(bite(table, prey_fortitude=[12]))
    for _ in range(9):
        assert not table.until_turn_of("beast").all("check-rolled")
    table.do("end-turn", "beast")
    events = table.do(
        "end-turn", "prey", dice={"prey.fortitude": [11], "prey.ability-damage": [1, 2]}
    )
    assert scores(events) == [("dexterity", 7)]


def test_poison_needs_its_weapon_and_a_victim_who_is_not_immune():
    assert scores(bite(fight(VENOM), prey_fortitude=[11], prey_ability_damage=[4])) == [
        ("dexterity", 6)
    ]
    assert not used(bite(fight(VENOM), "claw"))
    assert bite(fight(VENOM, prey={"immune": ["poison"]})).one("unaffected")


def test_a_disease_waits_for_its_incubation():
    table = fight({"name": "disease", "damage": "2 str", "incubation": "1 round", "dc": 14})
    assert not scores(bite(table, prey_fortitude=[13]))
    assert "diseased" in table["prey"]["conditions"]
    events = [table.until_turn_of("beast") for _ in range(2)]
    assert scores(events[0]) + scores(events[1]) == [("strength", 8)]


def test_ability_drain_allows_a_save_only_with_a_dc():
    drain = {"name": "ability-drain", "effect": "1d4 wis drain"}
    assert scores(bite(fight(drain), prey_ability_damage=[3])) == [("wisdom", 7)]
    assert not scores(bite(fight(drain | {"dc": 14}), prey_fortitude=[14]))


@pytest.mark.parametrize(
    ("feature", "save", "condition"),
    [
        ({"name": "stench", "effect": "sickened 10 rounds"}, "fortitude", "sickened"),
        ({"name": "fear-aura", "effect": "panicked 7 rounds"}, "will", "panicked"),
        ("gaze", "fortitude", "petrified"),
    ],
)
def test_an_aura_calls_for_a_save_as_a_foe_s_turn_starts(feature, save, condition):
    table = fight(feature)
    table.do("end-turn", "beast", dice={f"prey.{save}": [11]})
    assert condition in table["prey"]["conditions"]
    table = fight(feature)
    table.do("end-turn", "beast", dice={f"prey.{save}": [12]})
    table.do("end-turn", "prey")
    assert bool(used(table.do("end-turn", "beast"))) == (feature == "gaze")
    assert not used(fight(feature, prey={"position": [8, 0]}).do("end-turn", "beast"))


def test_a_frightful_presence_shakes_those_of_fewer_hit_dice():
    table = fight("frightful-presence")
    bite(table, prey_will=[11], prey_duration=[1] * 5)
    assert "shaken" in table["prey"]["conditions"]
    assert not used(bite(fight("frightful-presence", prey={"level": 4})))
    table = fight({"name": "frightful-presence", "weak_level": 3})
    bite(table, prey_will=[11], prey_duration=[1] * 4)
    assert "panicked" in table["prey"]["conditions"]


def test_the_ferocious_fight_on_until_they_die():
    table = fight("ferocity")
    assert used(table.do("damage", target="beast", amount=39))
    assert not {"dying", "disabled", "prone"} & set(table["beast"]["conditions"])
    bite(table)
    table.do("damage", target="beast", amount=1)
    assert "dead" in table["beast"]["conditions"]


def test_blindsight_spares_the_miss_chance():
    table = fight("blindsight", prey={"conditions": ["invisible"]})
    assert not bite(table).all("concealment-rolled")
    table = fight({"name": "blindsight", "feet": 0}, prey={"conditions": ["invisible"]})
    assert bite(table, miss_chance=[99]).all("concealment-rolled")


@pytest.mark.parametrize(("roll", "total"), [(15, 0), (14, 2)])
def test_a_rock_is_thrown_at_plus_one_and_may_be_caught(roll, total):
    catcher = {"features": ["rock-catching"], "position": [8, 0]}
    table = fight("rock-throwing", beast={"weapons": ["rock"]}, prey=catcher)
    table.until_turn_of("beast")
    dice = {"attack": [10], "prey.reflex": [roll]} | ({"damage": [1, 1]} if total else {})
    events = table.do("attack", "beast", target="prey", dice=dice)
    assert (events.by_rule("attack-rolled")["features.rock-throwing"], lost(table)) == (1, total)


def test_a_push_gives_no_opening():
    table = fight("push", prey={"weapons": ["longsword"]})
    table.until_turn_of("beast")
    events = table.do(
        "maneuver",
        "beast",
        target="prey",
        kind="shove",
        dice={"strength": [10], "prey.strength": [10]},
    )
    assert used(events) == ["push"]
    assert not events.all("opportunity-taken")


def test_extra_damage_has_a_type_of_its_own():
    flame = {"name": "extra-damage", "damage": "1d6", "kind": "fire", "choice": "bite"}
    table = fight(flame, prey={"resist": {"fire": 5}})
    bite(table, extra_damage=[6])
    assert lost(table) == 1 + 1


def test_earth_mastery_helps_on_the_ground():
    events = bite(fight("earth-mastery"))
    assert events.by_rule("attack-rolled")["features.earth-mastery"] == 1


def test_single_actions_leave_no_full_attack():
    table = fight(beast={"conditions": ["single-actions"]})
    bite(table)
    assert table.refused("attack", "beast", target="prey", weapon="claw").code == "no-action"


@pytest.mark.parametrize("name", ["constrict", "rake", "rend", "trample", "poison", "stench"])
def test_a_figure_with_no_default_must_be_stated(name):
    with pytest.raises(BadInput, match=name):
        fight(name)


def test_masteries_tell_the_airborne_from_those_on_the_ground():
    aloft = {"speeds": {"fly": "30 ft"}}
    table = fight("earth-mastery", prey=aloft | {"features": ["air-mastery"]})
    table.until_turn_of("prey")
    table.do("move", "prey", elevation=5)
    table.until_turn_of("beast")
    events = table.do("attack", "beast", target="prey", dice={"attack": [2]})
    assert events.by_rule("attack-rolled")["features.earth-mastery"] == -4
    assert "features.air-mastery" not in events.by_rule("attack-rolled")
    table = fight("air-mastery", prey=aloft | {"weapons": ["claw"]})
    table.until_turn_of("prey")
    table.do("move", "prey", elevation=5)
    events = table.do("attack", "prey", target="beast", dice={"attack": [2]})
    assert events.by_rule("attack-rolled")["features.air-mastery"] == -1


@pytest.mark.parametrize(("roll", "total"), [(11, 9), (12, 4)])
def test_a_breath_is_halved_by_a_save_and_must_recharge(roll, total):
    table = fight({"name": "breath-weapon", "damage": "2d6", "kind": "cold"})
    dice = {"prey.reflex": [roll], "damage": [4, 5], "recharge": [2]}
    table.do("activate", "beast", feature="breath-weapon", target="prey", dice=dice)
    assert lost(table) == total
    table.until_turn_of("beast")
    assert table.refused("activate", "beast", feature="breath-weapon", target="prey")


@pytest.mark.parametrize(
    ("feature", "save", "dc", "condition"),
    [
        ("paralysis", "fortitude", 12, "paralyzed"),
        ("stunning-blow", "fortitude", 12, "stunned"),
        ("petrification", "fortitude", 12, "petrified"),
        ("curse-of-lycanthropy", "fortitude", 15, "lycanthropic"),
        ("burn", "reflex", 12, "alight"),
    ],
)
def test_a_hit_gives_a_condition_to_one_who_misses_the_dc(feature, save, dc, condition):
    for roll in (dc - 1, dc):
        table = fight(feature)
        bite(table, **{f"prey_{save}": [roll]})
        assert (condition in table["prey"]["conditions"]) == (roll < dc)


def test_one_who_is_alight_burns_as_its_turn_starts():
    table = fight("burn")
    bite(table, prey_reflex=[1], duration=[4])
    table.do("end-turn", "beast", dice={"prey.damage": [5]})
    assert lost(table) == 1 + 5


@pytest.mark.parametrize("levels", [1, 2])
def test_energy_drain_gives_negative_levels(levels):
    table = fight({"name": "energy-drain", "levels": levels})
    bite(table)
    assert table["prey"]["negative_levels"] == levels


def test_an_animal_rages_from_the_turn_after_it_is_hurt():
    table = fight("animal-rage")
    table.do("damage", target="beast", amount=1)
    assert "maddened" not in table["beast"]["conditions"]
    table.until_turn_of("beast")
    assert bite(table).one("attack-rolled")["total"] == 15 - 1 + 2


def test_the_swallowed_are_digested_and_can_cut_their_way_out():
    maw = {"name": "swallow-whole", "damage": "1d8", "acid": "3", "cut": 4, "inside": 12}
    table = fight("improved-grab", maw, prey={"weapons": ["claw"], "level": 9})
    bite(table, grapple=[10], prey_grapple=[1])
    table.until_turn_of("beast")
    dice = {"grapple": [10], "prey.grapple": [1], "damage": [2]}
    table.do("maneuver", "beast", target="prey", kind="pin", dice=dice)
    assert ("swallowed" in table["prey"]["conditions"], lost(table)) == (True, 3)
    table.do("end-turn", "beast")
    table.do("end-turn", "prey", dice={"beast.swallow-whole": [5]})
    assert lost(table) == 3 + 5 + 3
    table.do("end-turn", "beast")
    events = table.do("attack", "prey", target="beast", dice={"attack": [16], "damage": [4]})
    assert events.one("attack-rolled")["defense"] == 12
    assert not {"swallowed", "grabbed"} & set(table["prey"]["conditions"])


@pytest.mark.parametrize(("roll", "free"), [(15, False), (16, True)])
def test_a_web_holds_until_it_is_burst(roll, free):
    table = fight("throw-web", prey={"position": [6, 0]})
    table.do("activate", "beast", feature="throw-web", target="prey", dice={"attack": [15]})
    table.until_turn_of("prey")
    assert table.refused("move", "prey", to=[7, 0]).code == "cannot-move"
    table.do("activate", "prey", feature="enmeshed", dice={"strength": [roll]})
    assert ("enmeshed" not in table["prey"]["conditions"]) == free


@pytest.mark.parametrize("race", ["dwarf-traits", "gnome-traits"])
def test_dwarves_and_gnomes_dodge_giants(race):
    table = fight(beast={"types": ["giant"]}, prey={"features": [race]})
    table.until_turn_of("beast")
    assert bite(table).one("attack-rolled")["defense"] == 14


@pytest.mark.parametrize(
    ("race", "trait"),
    [("dwarf-traits", "poison"), ("elven-traits", "charm"), ("halfling-traits", "fear")],
)
def test_a_race_saves_at_plus_two_against_its_own_bane(race, trait):
    hex_ = {"action": "standard", "range": "30 ft", "save": "will", "dc": 12, "traits": [trait]}
    features = {"hex": hex_ | {"effects": [{"condition": "dazed"}]}}
    table = Table("d20", features=features, witch={"features": ["hex"]}, prey={"features": [race]})
    events = table.do("activate", "witch", feature="hex", target="prey", dice={"prey.will": [10]})
    assert events.by_rule("check-rolled")[f"features.{race}"] == 2
