"""Scenarios, and all that goes into one: rules, settings, features, stat blocks and maps."""

import tomllib
from base64 import b64encode
from contextlib import suppress
from functools import cache

from paths import ROOT
from random_play import SKIRMISH, played, whose_turn
from stat_blocks import MARSH_STALKER, SEWER_LURKER, TOLL_KEEPER
from typer.testing import CliRunner

from fuzzing.damage import MARKS, NUMBERS, corrupted, mistyped, mutated, saved
from vambrace import GM, Encounter, Recording, Rejected, Tactics, import_map, load_scenario
from vambrace.cli.main import app
from vambrace.components.commands import EndTurn
from vambrace.components.creature import COMBATANT
from vambrace.components.turns import Turn
from vambrace.encounters.scenario.loading import examples
from vambrace.encounters.tactics.mindless import mindless_turn
from vambrace.rules.loading import library
from vambrace.viewer.pictures import read_picture

DATA = ROOT / "rules" / "data"
PRESETS = sorted(library.preset_files())
TACTICS = {"style": "protector", "focus": ["b", "weakest"], "protect": ["a"], "flank": True}
TACTICS |= {"flee_at": 90, "surrender_at": 10, "surrender_at_losses": 50, "when_cornered": "fight"}


class Hasty(Tactics):
    """Far quicker than the default tactics, so that more cases run."""

    def commands(self, fight):
        turn = fight.scene[Turn]
        yield from mindless_turn(fight.scene.owned(COMBATANT)[turn.actor], turn)
        yield EndTurn(turn.actor)


def play_on(random, fight, steps=8):
    fight.view("alice")
    tactics = Tactics() if random.random() < 0.2 else Hasty()
    with suppress(Rejected):
        if options := fight.view(GM)["combatants"] and fight.options(whose_turn(fight), by=GM):
            uses = [each for each in options if each["do"] == "activate"]
            fight.submit(random.choice(uses or options), by=GM)
        for _ in range(steps):
            fight.auto(tactics)
        fight.submit({"do": "pass-time", "duration": "9 h", "rest": True}, by=GM)
    fight.view(GM)
    Recording.of(fight).to_bytes()


def start(random, scenario):
    play_on(random, Encounter(scenario, 1))


def run(*arguments):
    """On the command line, where our errors are an exit code."""
    CliRunner().invoke(app, [str(each) for each in arguments], catch_exceptions=False)


@cache
def _read(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _duel(random, **keys):
    sheet = {"level": 6, "hit_points": 40, "base_attack": 9, "weapons": ["longsword"]}
    a, b = sheet | {"side": "a", "initiative": 30} | keys, sheet | {"side": "b"}
    rules = {"preset": random.choice(["d20", random.choice(PRESETS)]), "gear": ["archaic"]}
    if random.random() < 0.3:
        return {"rules": rules, "map": "none", "combatants": {"a": a, "b": b}}
    placed = {"a": a | {"position": [0, 0]}, "b": b | {"position": [4, 0]}}
    return {"rules": rules, "combatants": placed}


def scenario(random):
    path = random.choice([SKIRMISH, ROOT / "examples/mill/mill.toml", *examples().values()])
    start(random, load_scenario(mutated(_read(path), random)))


def scenario_file(random):
    text = mistyped(random.choice([SKIRMISH, *examples().values()]).read_text("utf-8"), random)
    with saved("fight.toml", random.choice([text, corrupted(text.encode(), random)])) as path:
        start(random, load_scenario(path))


def feature(random):
    """One of the library's features or conditions, defined anew with a fault."""
    file = _read(random.choice(sorted((DATA / "features").glob("*.toml"))))
    group = random.choice([each for each in ("features", "conditions") if each in file])
    name, definition = random.choice(list(file[group].items()))
    start(
        random,
        load_scenario(
            _duel(random, **{group: [name]}) | {group: {name: mutated(definition, random)}}
        ),
    )


def creature(random):
    sheet = _read(random.choice(sorted((DATA / "bestiary").glob("*.toml"))))
    fight = _duel(random, template="beast")
    del fight["combatants"]["a"]["weapons"]
    start(random, load_scenario(fight | {"templates": {"beast": mutated(sheet, random)}}))


def formula(random):
    def term(depth):
        if random.random() < 0.3 or not depth:
            names = ["level", "target.str_mod", "distance", "melee", "roll", "damage", "has('x')"]
            return random.choice([*names, "hit_points", "check", "0", "-1", "2", "1000000"])
        signs = ["+", "-", "*", "*", "/", "//", "%", "<", "==", "and", "or", "and not"]
        form = random.choice([f"({{}} {random.choice(signs)} {{}})"] * 4 + ["max({}, {})"])
        return form.format(term(depth - 1), term(depth - 1))

    text = mistyped(term(3), random) if random.random() < 0.3 else term(3)
    number = random.choice(["times", "add"])
    on = ["attacks", "damage", "defense", "threat", "speed", "hit-points", "con", "initiative"]
    effects = [{each: "1d6", number: text} for each in ("damage", "heal", "temporary_hit_points")]
    effects += [{"condition": "shaken", "duration": "1 round", "times": text}, {"steps": text}]
    effects += [{"attack": "same", number: text}, {"push": text}]
    harm = {"action": "standard", "range": 30, "effects": [{"damage": "9d6"}]}
    odd = random.choice(
        [
            {"modifiers": [{"on": random.choice(on), random.choice(["add", "when"]): text}]},
            {"modifiers": [{"on": "damage", "dice": "1d6", "times": text}]},
            {"triggers": [{"on": ["hit", "turn-start"], "effects": [random.choice(effects)]}]},
            harm | {"effects": [random.choice(effects)]},
            harm | {random.choice(["uses", "range", "targets", "only", "caster_level"]): text},
            harm | {"save": "will", "dc": text},
        ]
    )
    start(random, load_scenario(_duel(random, features=["odd"]) | {"features": {"odd": odd}}))


def tactics(random):
    start(random, load_scenario(_duel(random, tactics=mutated(TACTICS, random))))


def dice(random):
    pieces = ["d", "d", "%", "+", "-", "kh", "kl", " ", "0", "1", "2", "6", "999999", "²", "٣"]
    notation = "".join(random.choices(pieces, k=random.randint(0, 6)))
    start(
        random,
        load_scenario(_duel(random, weapons=["odd"]) | {"weapons": {"odd": {"damage": notation}}}),
    )


def ruleset(random):
    rules = {"preset": "house", "with": ["fantasy.flaws"], "without": ["stars.gravity-*"]}
    rules |= {"set": {"modern.first-aid.dc": 14, "core.defense.start": 11}, "gear": ["archaic"]}
    rules |= {"everyone": ["bold"], "features": {"bold": {"modifiers": [{"on": "will", "add": 2}]}}}
    start(random, load_scenario("duel", mutated(rules, random)))


@cache
def _settings(name):
    settings = Recording.of(Encounter(load_scenario(name), 1)).rules_played
    return [each for each in settings.items() if each[1]]


def parameter(random):
    """Any parameter of any rule, in a fight that has the rule."""
    name = random.choice(sorted(examples()))
    rule, values = random.choice(_settings(name))
    changes = {f"{rule}.{key}": value for key, value in mutated(values, random).items()}
    play_on(random, Encounter(load_scenario(name, {"set": changes}), 1), 20)


def flags(random):
    keys = ["core.defense.start", "combatants.a.level", "combatants.a.abilities.str"]
    keys += ["combatants.a.speed", "weapons.longsword.damage", "combatants.a.tactics.flee_at"]
    key, other = random.choices(keys, k=2)
    sent = {"--set": f"{key}={random.choice(['3', '1d6+1', '[1, 2]', '{ a = 1 }', '30 ft'])}"}
    sent = random.choice(
        [
            sent,
            {"--vary": f"{other}={random.choice(['1,2', '1..3', '1d4,1d6'])}"},
            {"--vary": f"{other}=1..4", "--aim": "a=60%"},
            {"--precision": random.choice(["40%", "0.5"])},
        ]
    )
    flag = random.choice(list(sent))
    kept, _, value = sent[flag].rpartition("=")
    value = random.choice([mistyped(value, random), random.choice(NUMBERS + MARKS)])
    sent[flag] = random.choice([mistyped(sent[flag], random), *[f"{kept}={value}".lstrip("=")] * 3])
    sheets = "".join(
        f'{side} = {{ side = "{side}", position = [{x}, 0], weapons = ["longsword"] }}\n'
        for x, side in enumerate("ab")
    )
    with saved("fight.toml", f'rules.preset = "d20"\n[combatants]\n{sheets}') as path:
        run("simulate", path, "-n2", "-j1", "--seed=1", *map("=".join, sent.items()))


def stat_block(random):
    text = mistyped(random.choice([MARSH_STALKER, TOLL_KEEPER, SEWER_LURKER]), random)
    if random.random() < 0.3:
        with saved("blocks.txt", text) as path:
            return run("import-sheet", path)
    fight = _duel(random)
    a = fight["combatants"]["a"]
    fight["combatants"]["a"] = {key: a[key] for key in ("side", "position") if key in a}
    fight["combatants"]["a"]["stat_block"] = text
    start(random, load_scenario(fight))


@cache
def _veterans():
    *_, fight = played(3, 10)
    return fight.campaign(["vex"])


def campaign(random):
    foe = {"side": "station", "position": [1, 0], "weapons": ["knife"]}
    sheets = {"vex": {"veteran": True, "position": [0, 0]}, "foe": foe}
    start(random, load_scenario({"campaign": mutated(_veterans(), random), "combatants": sheets}))


def universal_vtt(random):
    line = [{"x": 1, "y": 1}, {"x": 4.5, "y": 1}, {"x": 9, "y": 3}]
    file = {"resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 8, "y": 6}}}
    file |= {"line_of_sight": [line], "objects_line_of_sight": [line[:2]]}
    file |= {"portals": [{"bounds": line[1:], "closed": True}]}
    image = b64encode(b"\x89PNG\r\n\x1a\n" + bytes(9)).decode()
    file = mutated(file | {"image": random.choice([image, mistyped(image, random)])}, random)
    sheets = {"vex": {"side": "crew", "position": [0, 0], "player": "alice"}}
    start(random, load_scenario({"map": import_map(file), "combatants": sheets}))
    read_picture(file)


FUZZERS = [scenario, scenario_file, feature, creature, formula, tactics, dice, ruleset, parameter]
FUZZERS += [flags, stat_block, campaign, universal_vtt]
