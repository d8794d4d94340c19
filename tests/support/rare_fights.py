"""Saves fights that reach numbers which no scripted test does. `make recordings` sifts them too."""

import sys
from pathlib import Path

from patient_care import NURSES, clinic, wait
from scripted_hits import maim

from vambrace import Recording
from vambrace.testing import Table

HARDY = {"health": 1000, "hit_points": 1000}
HIT = {"attack": [18]}
SWORD = {"weapons": ["longsword"]}


def attack(table, actor="a", target="b", dice=HIT, **fields):
    table.do("attack", actor, target=target, dice=dice, **fields)
    return table


def sent(table, command, actor=None, **fields):
    table.do(command, actor, **fields)
    return table


def fascinated():
    table = Table("d20", a={"conditions": ["fascinated"]}, b={})
    return sent(table, "check", "a", skill="spot", dc=10)


def shaken():
    return Table("d20", a={"conditions": ["shaken"], "initiative": None}, b={})


def raging():
    return attack(
        Table("d20", a={"conditions": ["raging"], "abilities": {"str": 15}, **SWORD}, b={})
    )


def stone_skinned():
    table = Table("d20", a=SWORD, b={"conditions": ["stoneskin"], **HARDY})
    for _ in range(8):
        table.do("damage", target="b", amount=15, type="slashing")
    return table


def drained():
    claw = {"damage": "1d4", "traits": ["natural"]}
    wight = {"features": ["energy-drain"], "weapons": ["claw"]}
    return attack(Table("d20", weapons={"claw": claw}, a=wight, b={"level": 5}))


def vulnerable():
    table = Table("d20", a={}, b={"vulnerable": ["fire"], **HARDY})
    return sent(table, "damage", target="b", amount=200, type="fire")


def power_attack(weapon):
    sheet = {"base_attack": 100, "feats": ["power-attack"], "weapons": [weapon]}
    table = Table("d20", a=sheet, b=HARDY)
    return attack(table, options={"power-attack": 100})


def larger_sunderer():
    table = Table("d20", a={"size": "large", "position": [4, 5], **HARDY, **SWORD}, b=SWORD)
    return sent(table, "maneuver", "a", kind="sunder", target="b")


def held_in_two():
    table = Table("d20-modern", a={"weapons": ["knife"]}, b={"weapons": ["mossberg"]})
    return sent(table, "maneuver", "a", kind="disarm", target="b")


def stable():
    table = Table("d20", a=HARDY, b={"feats": ["stability"]})
    return sent(table, "maneuver", "a", kind="trip", target="b", dice=HIT)


def open_after_a_haymaker():
    table = attack(Table(a={}, b=HARDY), options=["haymaker"])
    table.until_turn_of("b")
    return attack(table, "b", "a")


def shot_while_running():
    table = Table(map={"width": 30, "height": 12}, a={}, b={"weapons": ["glock-17"]})
    table.do("move", "a", to=[5, 11], gait="run")
    table.until_turn_of("b")
    return attack(table, "b", "a")


def three_round_burst():
    gun = {
        "damage": "2d6",
        "range": 50,
        "magazine": 30,
        "traits": ["automatic", "three-round-burst"],
    }
    sheet = {"weapons": ["gun"], "level": 9, "training": {"rifles": 8}}
    table = Table(weapons={"gun": {**gun, "skill": "rifles"}}, a=sheet, b={"position": [9, 5]})
    return attack(table, options=["burst"])


def worn_down(preset, step, times, **sheet):
    table = Table(preset, a={}, b=sheet)
    for _ in range(times):
        table.do("damage", target="b", part="left-arm", amount=step)
    return table


def arm_impaired():
    return worn_down("fantasy", 250, 2, health=None, hit_points=1000)


def arm_crippled():
    return worn_down("modern", 1, 90, health=100, hit_points=100)


def contest():
    sheet = {"level": 9, "training": {"unarmed": 8}, "skills": {"perform": 30}}
    table = Table(a=sheet, b=sheet)
    return sent(table, "display-contest", "a", rivals=["b"], synergy="perform", answers=[True])


def new_leg():
    table = clinic(**NURSES)
    table.do("admit", target="pat")
    maim(table, "left-leg", "destroyed", who="pat")
    table.do("heal", target="pat", amount=500, hit_points=True)
    table.do("reconstruct", "doc", target="pat", assistants=[*NURSES])
    wait(table, "10 days", **{f"{name}_treat_injury": [20] for name in NURSES})
    return table


FIGHTS = [
    (new_leg,),
    (fascinated,),
    (shaken,),
    (raging,),
    (stone_skinned,),
    (drained,),
    (vulnerable,),
    (power_attack, "greatsword"),
    (power_attack, "dagger"),
    (larger_sunderer,),
    (held_in_two,),
    (stable,),
    (contest,),
    (open_after_a_haymaker,),
    (shot_while_running,),
    (three_round_burst,),
    (arm_impaired,),
    (arm_crippled,),
]

if __name__ == "__main__":
    for number, (play, *arguments) in enumerate(FIGHTS):
        Recording.of(play(*arguments).fight).save(Path(sys.argv[1]) / f"rare-{number}.replay")
