"""The default tactics against `mindless`: how often they win, and what they cost.

    python benchmarks/tactics.py wins [PRESET ...] [--fights 8] [--seed 0]
    python benchmarks/tactics.py speed [PRESET ...] [--fights 50] [--seed 0]

Each match has the same sheets on both sides of a mirrored map. Half of its fights give the default
tactics to the west and half to the east, on the same seeds. A draw is no win.
"""

import argparse
import random
import time
from itertools import product
from statistics import geometric_mean, mean
from typing import NamedTuple

from vambrace import load_scenario, simulate

ARMS = ("melee", "ranged", "mixed")
GROUNDS = ("open", "cover")
HEIGHT = 14


class Kit(NamedTuple):
    blades: tuple[str, ...]
    guns: tuple[str, ...]
    sidearm: str
    armor: str


ARCHAIC = Kit(
    ("longsword", "greataxe", "heavy-mace", "glaive"),
    ("longbow", "shortbow", "light-crossbow"),
    "short-sword",
    "chain-shirt",
)
MODERN = Kit(
    ("katana", "machete", "metal-baton"),
    ("colt-m1911", "m16a2", "mp5", "mossberg"),
    "knife",
    "undercover-vest",
)
KITS = {
    "d20": ARCHAIC,
    "fantasy": ARCHAIC,
    "brawn": ARCHAIC,
    "d20-modern": MODERN,
    "modern": MODERN,
    "house": MODERN,
    "saga": Kit(
        ("vibro-ax", "vibroblade", "force-pike"),
        ("blaster-pistol", "blaster-rifle", "blaster-carbine"),
        "knife",
        "blast-vest",
    ),
    "stars": Kit(
        ("medium-advanced-weapon", "large-primitive-weapon"),
        ("laser-pistol", "combat-rifle", "revolver"),
        "small-primitive-weapon",
        "armored-undersuit",
    ),
}


def sheet(preset, weapons, level, shoots):
    life = "health" if preset in ("modern", "house") else "hit_points"
    return {
        "level": level,
        "base_attack": level,
        "abilities": {"str": 12 if shoots else 16, "dex": 16 if shoots else 12, "con": 14},
        life: level * (5 if preset == "stars" else 8),
        "weapons": weapons,
        "armor": [KITS[preset].armor],
    }


def match(preset, arms, ground, seed):
    """A map and the western side's sheets, drawn from the seed."""
    draw, kit = random.Random(f"{seed}/{preset}/{arms}/{ground}"), KITS[preset]
    size, level, width = draw.randint(3, 6), draw.randint(2, 7), draw.randint(14, 26)
    blade, gun, sheets = draw.choice(kit.blades), draw.choice(kit.guns), []
    for number in range(size):
        shoots = arms == "ranged" or (arms == "mixed" and number % 2 == 1)
        weapons = [gun, kit.sidearm] if shoots else [blade]
        position = [2 if shoots else 3, HEIGHT // 2 - size + 2 * number]
        sheets.append({**sheet(preset, weapons, level, shoots), "position": position})
    zones, walls = {}, []
    if ground == "cover":
        for number, y in enumerate(draw.sample(range(1, HEIGHT - 2, 3), 3)):
            x = draw.randint(4, 5)
            for name, column in (("west", x), ("east", width - 1 - x)):
                zones[f"{name}-{number}"] = {"area": [column, y, column, y + 1], "cover": "half"}
        y = draw.randint(1, HEIGHT - 4)
        walls = [[x, y, x, y + 2] for x in (6, width - 6)]
    return {"width": width, "height": HEIGHT, "zones": zones, "walls": walls}, sheets


def scenario(preset, arms, ground, seed, mindless):
    """The match, with `mindless` tactics for the sides that are named."""
    field, sheets = match(preset, arms, ground, seed)
    combatants = {}
    for side, (number, each) in product(("west", "east"), enumerate(sheets, 1)):
        x, y = each["position"]
        position = [x if side == "west" else field["width"] - 1 - x, y]
        style = {"tactics": "mindless"} if side in mindless else {}
        combatants[f"{side}-{number}"] = {**each, **style, "side": side, "position": position}
    return load_scenario({"rules": {"preset": preset}, "map": field, "combatants": combatants})


def win_rate(preset, arms, ground, seed, fights):
    won = 0
    for side, other in (("west", "east"), ("east", "west")):
        played = simulate(scenario(preset, arms, ground, seed, [other]), fights // 2, seed=seed)
        won += played.odds.wins[side].fights
    return won / (fights // 2 * 2)


def wins(presets, seed, fights):
    kinds, rows = list(product(ARMS, GROUNDS)), []
    print(f"{'':12}" + "".join(f"{arms + ', ' + ground:>15}" for arms, ground in kinds))
    for preset in presets:
        rows.append([win_rate(preset, *kind, seed, fights) for kind in kinds])
        print(_row(preset, rows[-1]), flush=True)
    print(_row("all", [mean(column) for column in zip(*rows, strict=True)]))


def _row(name, rates):
    return f"{name:12}" + "".join(f"{rate:15.0%}" for rate in rates) + f"{mean(rates):10.1%}"


def seconds(played, seed, fights):
    start = time.process_time()
    simulate(played, fights, seed=seed)
    return time.process_time() - start


def speed(presets, seed, fights):
    """One kind of match for each preset. The default goes first, so that it starts cold."""
    ratios, kinds = [], list(product(ARMS, GROUNDS))
    for preset in presets:
        kind = kinds[(list(KITS).index(preset) + seed) % len(kinds)]
        default = seconds(scenario(preset, *kind, seed, []), seed, fights)
        mindless = seconds(scenario(preset, *kind, seed, ["west", "east"]), seed, fights)
        ratios.append(mindless / default)
        print(f"{preset:12}{', '.join(kind):15}{default:6.2f} s{mindless:6.2f} s{ratios[-1]:6.2f}")
    print(f"The default runs at {geometric_mean(ratios):.2f} of the speed of mindless.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=("wins", "speed"))
    parser.add_argument("presets", nargs="*", default=list(KITS))
    parser.add_argument("--fights", type=int, help="of each match")
    parser.add_argument("--seed", type=int, default=0, help="another draws other matches")
    asked = parser.parse_args()
    measure, usual = {"wins": (wins, 8), "speed": (speed, 50)}[asked.measure]
    measure(asked.presets, asked.seed, asked.fights or usual)
