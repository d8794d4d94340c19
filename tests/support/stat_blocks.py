"""Invented stat blocks, and what a creature's full attack comes to."""

MARSH_STALKER = """\
Marsh Stalker
Large Magical Beast (Cold)
Hit Dice:\t5d10+15 (42 hp)
Initiative:\t+6
Speed:\t40 ft. (8 squares), swim 20 ft.
Armor Class:\t17 (-1 size, +2 Dex, +6 natural), touch 11, flat-footed 15
Base Attack/Grapple:\t+5/+13
Attack:\tBite +8 melee (1d10+4)
Full Attack:\tBite +8 melee (1d10+4) and 2 claws +3 melee (1d6+2/19-20)
Space/Reach:\t10 ft./5 ft. (10 ft. with bite)
Special Attacks:\tMire song
Special Qualities:\t-
Saves:\tFort +7, Ref +6, Will -1
Abilities:\tStr 19, Dex 14, Con 16, Int 3, Wis 7, Cha 6
Skills:\tHide +3, Listen +2
Feats:\tImproved Initiative, Track
Environment:\tCold marshes
Challenge Rating:\t4

Mire Song (Su): Its low call makes the reeds sway.
Travellers follow it.
"""

TOLL_KEEPER = """\
Toll Keeper
Medium Humanoid (Human)
Hit Dice: 6d10+6 (39 hp)
Initiative: +1
Speed: 20 ft. in chainmail (4 squares); base speed 30 ft.
Armor Class: 19 (+1 Dex, +6 +1 chainmail, +2 heavy steel shield), touch 11, flat-footed 18
Base Attack/Grapple: +6/+9
Full Attack: +1 longsword +10/+5 melee (1d8+4/19-20) or masterwork longbow +8/+3 ranged (1d8/x3)
Space/Reach: 5 ft./5 ft.
Saves: Fort +6, Ref +3, Will +2
Abilities: Str 16, Dex 12, Con 13, Int 10, Wis 10, Cha 9
"""

SEWER_LURKER = """\
**Slick Hide (Ex):** Nothing sticks to it.

**Sewer Lurker:** CR 2; Medium-size aberration; HD 3d8+3; hp 16; Mas 12; Init +1; Spd 30 ft., \
climb 10 ft.; Defense 15, touch 13, flat-footed 14 (+1 Dex, +2 class, +2 natural); BAB +2; \
Grap +4; Atk +4 melee (1d4+2, claw); Full Atk +4 melee (1d4+2, 2 claws), -1 melee (1d6+1, bite), \
or +3 ranged; FS 5 ft. by 5 ft.; Reach 5 ft.; SQ slick hide; AL none; SV Fort +2, Ref +2, Will +3; \
AP 0; Rep +0; Str 14, Dex 13, Con 12, Int 4, Wis 11, Cha 5.

**Skills:** Hide +5.

**Feats:** None.
"""


def blows(table, actor, target, count):
    """The bonus, the dice and the damage bonus of each of `count` blows, which are made to hit."""
    events = table.do("full-attack", actor, target=target, dice={"attack": [10] * count})
    attacks = events.all("attack-rolled", actor=actor)
    damage = [
        each for each in events.all("damage-rolled") if "features." not in each.get("rule", "")
    ]
    return [
        (attack["total"] - 10, roll["dice"], added(roll))
        for attack, roll in zip(attacks, damage, strict=False)
    ]


def added(roll):
    return sum(each["value"] for each in roll["modifiers"] if each["name"] != "minimum")


def dummy(x):
    """Every blow hits it, and nothing else happens to it."""
    return {
        "position": [x, 5],
        "hit_points": 10_000,
        "natural_armor": -100,
        "abilities": {"str": 200},
        "saves": {"fortitude": 100, "will": 100},
        "immune": ["critical-hits", "massive-damage", "trip", "prone"],
    }
