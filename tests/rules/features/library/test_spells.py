import pytest

from vambrace.testing import Table

FAIL = [1]
UNDEAD = {"types": ["undead"]}


def caster(spell, level=1, *, a=(), b=(), far=3, **others):
    """`a` knows the spell, and has +4 in each mental ability. `b` stands `far` squares east."""
    sheet = {"level": level, "features": [spell], "abilities": {"int": 18, "wis": 18}, **dict(a)}
    victim = {"hit_points": 300, "position": [5 + far, 5], **dict(b)}
    table = Table("d20", a=sheet, b=victim, **others)
    table.spell = spell if isinstance(spell, str) else spell["name"]
    return table


def cast(table, target="b", **dice):
    aim = {"target": target} if isinstance(target, str) else target
    dice = {
        f"b.{key}" if key in ("will", "reflex", "fortitude") else key: it
        for key, it in dice.items()
    }
    return table.do("activate", "a", feature=table.spell, dice=dice, **aim)


def touching(spell, level=1, b=(), **others):
    """`b` is next to `a`, and too far from its foe `z` to be threatened."""
    friend = {"side": "a", **dict(b)}
    return caster(spell, level, b=friend, far=1, z={"position": [19, 15]}, **others)


def on_self(spell, level=1, a=(), **others):
    table = caster(spell, level, a=a, **others)
    cast(table, {})
    return table


def lost(events, who="b"):
    return sum(each["amount"] for each in events.all("damaged", target=who))


def has(table, who="b"):
    return set(table[who]["conditions"])


def rounds_until_gone(table, condition, who="b"):
    for rounds in range(1, 30):
        table.until_turn_of("a")
        if condition not in has(table, who):
            return rounds
    return None


def attack_bonus(table, who="a", target="b"):
    table.do("set-position", target=target, to=[5, 6] if who == "a" else [6, 6])
    table.until_turn_of(who)
    rolled = table.do("attack", who, target=target, dice={"attack": [2]})
    return rolled.one("attack-rolled", actor=who)["total"] - 2


def save_bonus(table, who, save):
    return table.do("check", who, save=save, dice={save: [10]}).one("check-rolled")["total"] - 10


ARMED = {"weapons": ["longsword"]}


@pytest.mark.parametrize(
    ("spell", "level", "dice", "face", "dc", "energy"),
    [
        ("fireball", 5, 5, 6, 17, "fire"),
        ("fireball", 11, 10, 6, 17, "fire"),
        ("lightning-bolt", 11, 10, 6, 17, "electricity"),
        ("burning-hands", 6, 5, 4, 15, "fire"),
        ("cone-of-cold", 16, 15, 6, 19, "cold"),
    ],
)
def test_a_blast_is_halved_by_a_save_that_reaches_its_dc(spell, level, dice, face, dc, energy):
    for save, amount in ((dc - 1, dice * face), (dc, dice * face // 2)):
        table = caster(spell, level, far=9 if spell == "fireball" else 2)
        events = cast(table, damage=[face] * dice, reflex=[save])
        assert (lost(events), events.one("damage-rolled")["type"]) == (amount, energy)


def test_a_sheet_sets_the_dc_the_uses_and_the_caster_level():
    table = caster({"name": "fireball", "uses": 1, "dc": 12, "caster_level": 2}, 9, far=9)
    events = cast(table, damage=[3, 4], reflex=[11])
    assert (lost(events), events.one("check-rolled")["dc"]) == (7, 12)
    table.until_turn_of("a")
    assert table.refused("activate", "a", feature="fireball", target="b").code == "no-uses"


def test_half_of_a_flame_strike_is_no_fire():
    table = caster("flame-strike", 10, far=9, b={"immune": ["fire"]})
    assert lost(cast(table, damage=[2] * 10, reflex=[18])) == 10


def test_an_ice_storm_allows_no_save():
    table = caster("ice-storm", 7, far=9, b={"resist": {"cold": 20}})
    assert lost(cast(table, damage=[6] * 5)) == 18


@pytest.mark.parametrize(("save", "stunned"), [(15, True), (16, False)])
def test_a_sound_burst_hurts_and_may_stun(save, stunned):
    table = caster("sound-burst", 3, far=5)
    assert lost(cast(table, damage=[8], fortitude=[save])) == 8
    assert ("stunned" in has(table)) is stunned


@pytest.mark.parametrize(("level", "faces"), [(2, [4]), (3, [4, 1]), (11, [1, 2, 3, 4, 4])])
def test_magic_missiles_by_level(level, faces):
    assert lost(cast(caster("magic-missile", level), damage=faces)) == sum(faces) + len(faces)


def test_shield_gives_four_and_stops_magic_missiles():
    table = on_self("shield", b={"features": ["magic-missile"]})
    assert table["a"]["defense"] == 14
    table.until_turn_of("b")
    assert lost(table.do("activate", "b", feature="magic-missile", target="a"), "a") == 0


@pytest.mark.parametrize(
    ("spell", "level", "b", "rays", "faces"),
    [
        ("scorching-ray", 6, {}, 1, [6] * 4),
        ("scorching-ray", 7, {}, 2, [6] * 8),
        ("scorching-ray", 15, {}, 3, [6] * 12),
        ("ray-of-frost", 1, {}, 1, [3]),
        ("acid-splash", 1, {"spell_resistance": 30}, 1, [3]),
        ("searing-light", 12, {}, 1, [8] * 5),
        ("searing-light", 12, UNDEAD, 1, [6] * 10),
        ("searing-light", 7, {"types": ["construct"]}, 1, [6] * 3),
    ],
)
def test_a_ray_needs_only_a_touch(spell, level, b, rays, faces):
    table = caster(spell, level, b={"armor": ["full-plate"], **b})
    assert lost(cast(table, attack=[10] * rays, damage=faces)) == sum(faces)


def test_an_acid_arrow_burns_a_round_more_for_each_three_levels():
    table = caster("acid-arrow", 6)
    assert lost(cast(table, attack=[10], damage=[4, 4])) == 8
    assert [bool(lost(table.until_turn_of("a"))) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize(("save", "faces", "dead"), [(20, [1] * 5, False), (19, [1] * 22, True)])
def test_disintegrate(save, faces, dead):
    table = caster("disintegrate", 11, b={"hit_points": 22})
    assert lost(cast(table, attack=[10], fortitude=[save], damage=faces)) == len(faces)
    assert ("dead" in has(table)) is dead


def test_shocking_grasp():
    assert lost(cast(touching("shocking-grasp", 6), attack=[10], damage=[6] * 5)) == 30


WOUNDS = [("light", 1), ("moderate", 2), ("serious", 3), ("critical", 4)]


def wounded(table):
    for _ in range(5):
        table.do("damage", target="b", amount=40)
    return table


@pytest.mark.parametrize(("word", "dice"), WOUNDS)
def test_a_cure_heals_the_living_and_harms_the_undead(word, dice):
    table = wounded(touching(f"cure-{word}-wounds", 12))
    cast(table, healing=[8] * dice)
    amount = 8 * dice + min(12, 5 * dice)
    assert table["b"]["hit_points"] == 100 + amount
    table = touching(f"cure-{word}-wounds", 12, UNDEAD)
    assert lost(cast(table, damage=[8] * dice, will=[14 + dice])) == amount // 2


@pytest.mark.parametrize(("word", "dice"), WOUNDS)
def test_an_inflict_harms_the_living_and_heals_the_undead(word, dice):
    spell, amount = f"inflict-{word}-wounds", 8 * dice + min(12, 5 * dice)
    assert (
        lost(cast(touching(spell, 12), attack=[10], damage=[8] * dice, will=[13 + dice])) == amount
    )
    table = wounded(touching(spell, 12, UNDEAD))
    cast(table, attack=[10], healing=[8] * dice)
    assert table["b"]["hit_points"] == 100 + amount


def test_heal():
    table = wounded(touching("heal", 16, {"conditions": ["blinded"]}))
    cast(table)
    assert (table["b"]["hit_points"], has(table)) == (250, set())


@pytest.mark.parametrize(("spell", "face", "minutes"), [("false-life", 10, 720), ("aid", 8, 12)])
def test_temporary_hit_points(spell, face, minutes):
    table = caster(spell, 12)
    cast(table, {}, healing=[face])
    table.do("pass-time", duration=f"{minutes - 1} min")
    assert table["a"]["temporary_hit_points"] == face + 10
    table.do("pass-time", duration="1 min")
    assert "temporary_hit_points" not in table["a"]


@pytest.mark.parametrize(
    ("spell", "level", "attack", "will"),
    [
        ("bless", 1, 1, 0),
        ("aid", 3, 1, 0),
        ("prayer", 5, 1, 1),
        ("heroism", 5, 2, 2),
        ("divine-favor", 2, 1, 0),
        ("divine-favor", 9, 3, 0),
        ("true-strike", 1, 20, 0),
        ("haste", 5, 1, 0),
        ("bulls-strength", 3, 2, 0),
        ("owls-wisdom", 3, 0, 2),
        ("greater-invisibility", 7, 2, 0),
    ],
)
def test_bonuses_on_attacks_and_saves(spell, level, attack, will):
    table = on_self(spell, level, ARMED)
    assert (attack_bonus(table), save_bonus(table, "a", "will") - 4) == (attack, will)


@pytest.mark.parametrize(
    ("spell", "skill", "bonus"), [("foxs-cunning", "search", 6), ("eagles-splendor", "bluff", 2)]
)
def test_bonuses_on_skills(spell, skill, bonus):
    events = on_self(spell, 3).do("check", "a", skill=skill, dice={skill: [10]})
    assert events.one("check-rolled")["total"] == 10 + bonus


def test_bears_endurance():
    table = on_self("bears-endurance", 3)
    raised = table["a"]["max_hit_points"]
    assert save_bonus(table, "a", "fortitude") == 2
    table.do("damage", target="a", amount=5)
    table.do("pass-time", duration="3 min")
    assert (table["a"]["hit_points"], table["a"]["max_hit_points"]) == (raised - 11, raised - 6)


def test_bless_reaches_allies_within_fifty_feet_for_a_minute():
    near, far = ({"side": "a", "position": [5 + squares, 5]} for squares in (10, 11))
    table = on_self("bless", c=near, d=far)
    assert ["bless" in has(table, who) for who in "abcd"] == [True, False, True, False]
    assert rounds_until_gone(table, "bless", "c") == 10


@pytest.mark.parametrize(("spell", "dice"), [("bane", {"will": [14]}), ("prayer", {})])
def test_a_penalty_on_foes(spell, dice):
    table = caster(spell, 5, b=ARMED, far=2, c={"position": [19, 15]})
    cast(table, {}, **dice)
    table.do("set-position", target="b", to=[7, 6])
    assert attack_bonus(table, "b", "a") == -1


def test_true_strike_serves_one_attack():
    table = on_self("true-strike", a=ARMED)
    assert [attack_bonus(table), "true-strike" in has(table, "a")] == [20, False]


@pytest.mark.parametrize(
    ("spell", "level", "a", "defense"),
    [
        ("mage-armor", 1, {}, 14),
        ("mage-armor", 1, {"armor": ["leather"]}, 14),
        ("shield-of-faith", 5, {}, 12),
        ("shield-of-faith", 6, {"deflection": 1}, 13),
        ("shield-of-faith", 24, {}, 15),
        ("barkskin", 5, {"natural_armor": 1}, 13),
        ("barkskin", 15, {}, 15),
        ("cats-grace", 3, {}, 12),
        ("haste", 5, {}, 11),
    ],
)
def test_bonuses_to_armor_class(spell, level, a, defense):
    assert on_self(spell, level, a)["a"]["defense"] == defense


@pytest.mark.parametrize(("speed", "hasted"), [(20, 40), (40, 70)])
def test_haste_adds_speed_and_a_blow(speed, hasted):
    table = on_self("haste", 5, {"speed": speed, **ARMED})
    assert table["a"]["speed"] == hasted
    table.do("set-position", target="b", to=[5, 6])
    table.until_turn_of("a")
    events = table.do("full-attack", "a", target="b", dice={"attack": [2, 2]})
    assert [each["total"] for each in events.all("attack-rolled")] == [3, 3]


def test_slow_leaves_one_action_at_half_speed():
    table = caster("slow", 5, b={"speed": 25})
    cast(table, will=[16])
    assert (table["b"]["defense"], table["b"]["speed"]) == (9, 10)
    table.until_turn_of("b")
    table.do("move", "b", to=[10, 5])
    assert table.refused("move", "b", to=[12, 5])


def struck(table, **dice):
    """`b` swings a longsword at `a`, and hits."""
    table.do("set-position", target="b", to=[5, 6])
    table.until_turn_of("b")
    return table.do("attack", "b", target="a", dice={"attack": [18], **dice})


@pytest.mark.parametrize(
    ("spell", "chance"), [("blur", 20), ("displacement", 50), ("invisibility", 50)]
)
def test_a_miss_chance(spell, chance):
    for face, hurt in ((chance, False), (chance + 1, True)):
        events = struck(on_self(spell, 5, b=ARMED), **{"miss-chance": [face]})
        assert bool(lost(events, "a")) is hurt


@pytest.mark.parametrize(
    ("spell", "stays"), [("invisibility", False), ("greater-invisibility", True)]
)
def test_an_attack_ends_only_the_lesser_invisibility(spell, stays):
    table = on_self(spell, 7, ARMED)
    assert attack_bonus(table) == 2
    assert ("invisible" in has(table, "a")) is stays


def test_stoneskin_stops_ten_of_each_blow_until_it_is_spent():
    table = on_self("stoneskin", 2, {"hit_points": 99})
    blows = [table.do("damage", target="a", amount=n, type="slashing") for n in (14, 6, 9, 9)]
    assert [lost(each, "a") for each in blows] == [4, 0, 5, 9]


@pytest.mark.parametrize(
    ("energy", "level", "amount"),
    [("fire", 6, 25), ("cold", 7, 15), ("acid", 10, 15), ("sonic", 11, 5), ("electricity", 3, 25)],
)
def test_resist_energy(energy, level, amount):
    table = on_self({"name": "resist-energy", "energy": energy}, level, {"hit_points": 99})
    assert lost(table.do("damage", target="a", amount=35, type=energy), "a") == amount
    assert lost(table.do("damage", target="a", amount=35, type="force"), "a") == 35


@pytest.mark.parametrize(
    ("spell", "save", "dc", "condition", "passed"),
    [
        ("doom", "will", 15, "shaken", set()),
        ("cause-fear", "will", 15, "frightened", {"shaken"}),
        ("daze", "will", 14, "dazed", set()),
        ("sleep", "will", 15, "asleep", set()),
        ("color-spray", "will", 15, "unconscious", set()),
        ("hold-person", "will", 17, "paralyzed", set()),
        ("hold-monster", "will", 19, "paralyzed", set()),
        ("blindness", "fortitude", 16, "blinded", set()),
        ("grease", "reflex", 15, "prone", set()),
        ("web", "reflex", 16, "webbed", {"entangled"}),
        ("glitterdust", "will", 16, "blinded", set()),
    ],
)
def test_a_condition_that_a_save_avoids(spell, save, dc, condition, passed):
    far = 2 if spell == "color-spray" else 5
    failing, passing = (caster(spell, 5, far=far) for _ in range(2))
    cast(failing, **{save: [dc - 1]})
    cast(passing, **{save: [dc]})
    assert condition in has(failing)
    assert has(passing) == passed


@pytest.mark.parametrize(
    ("spell", "b"),
    [
        ("hold-person", {"types": ["giant"]}),
        ("hold-monster", UNDEAD),
        ("daze", {"level": 5}),
        ("cause-fear", {"level": 6}),
        ("sleep", {"level": 5}),
        ("doom", {"immune": ["mind-affecting"]}),
    ],
)
def test_whom_a_spell_passes_over(spell, b):
    table = caster(spell, 5, b=b, far=5)
    assert not cast(table).all("check-rolled")
    assert has(table) == set()


def test_sleep_takes_four_hit_dice_the_weakest_first():
    others = {"c": {"level": 1, "position": [10, 4]}, "d": {"level": 2, "position": [9, 5]}}
    table = caster("sleep", far=5, b={"level": 3}, **others)
    cast(table, **{"c.will": FAIL, "d.will": FAIL})
    assert ["asleep" in has(table, who) for who in "bcd"] == [False, True, True]


@pytest.mark.parametrize(("level", "conditions"), [(4, {"blinded", "stunned"}), (5, {"stunned"})])
def test_color_spray_by_hit_dice(level, conditions):
    table = caster("color-spray", far=2, b={"level": level})
    cast(table, will=FAIL)
    assert has(table) == conditions


@pytest.mark.parametrize(("face", "stuck"), [(19, True), (20, False)])
def test_breaking_out_of_a_web(face, stuck):
    table = caster("web", 3, far=9)
    cast(table, reflex=FAIL)
    table.until_turn_of("b")
    table.do("activate", "b", feature="webbed", dice={"strength": [face]})
    assert ("webbed" in has(table)) is stuck


@pytest.mark.parametrize(("level", "face", "modifier"), [(4, 2, -2), (12, 6, -5)])
def test_a_ray_of_enfeeblement_leaves_at_least_one(level, face, modifier):
    table = caster("ray-of-enfeeblement", level)
    cast(table, attack=[10], **{"ray-of-enfeeblement": [face]})
    events = table.do("check", "b", skill="strength", dice={"strength": [10]})
    assert events.one("check-rolled")["total"] == 10 + modifier


@pytest.mark.parametrize(
    ("word", "faces", "amount"), [("light", 1, 9), ("moderate", 2, 19), ("serious", 3, 29)]
)
def test_a_potion_of_curing_has_its_own_level_and_one_dose(word, faces, amount):
    potion = f"potion-of-cure-{word}-wounds"
    table = Table(
        "d20", a={"level": 9, "hit_points": 50, "items": [potion]}, b={"position": [15, 5]}
    )
    table.do("damage", target="a", amount=40)
    table.do("use", "a", item=potion, dice={"healing": [8] * faces})
    assert table["a"]["hit_points"] == 10 + amount
    table.until_turn_of("a")
    assert table.refused("use", "a", item=potion).code == "no-doses"


@pytest.mark.parametrize(
    "spell",
    [
        *("aid", "barkskin", "bears-endurance", "blur", "bulls-strength", "cats-grace"),
        *("displacement", "haste", "heroism", "invisibility", "mage-armor", "shield-of-faith"),
    ],
)
def test_a_potion_provokes_and_gives_its_spell(spell):
    table = Table("d20", a={"items": [f"potion-of-{spell}"]}, b=ARMED)
    events = table.do("use", "a", item=f"potion-of-{spell}", dice={"b.attack": [1]})
    assert events.one("attack-rolled")["actor"] == "b"
    assert spell in has(table, "a")
