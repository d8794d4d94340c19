"""Random play of a whole evening, in which the GM changes the scene at any moment."""

from collections import Counter
from contextlib import suppress
from functools import cache
from random import Random

from every_preset import skirmish_source, under
from quick_tactics import DEFAULT
from random_play import state_of
from random_table_play import reloaded, take_a_step

from vambrace import GM, Encounter, Recording, Rejected, storage
from vambrace.replays.regression.check import check_recording
from vambrace.rules.loading import library

VIEWERS = (GM, "alice", "bob", "a spectator")
PRESETS = sorted(library.preset_files())
BOLD = {"modifiers": [{"on": "attacks", "add": 2}]}


@cache
def scene_of(preset, fighting, mapped):
    source = skirmish_source() | {"table": {"fighting": fighting}}
    source["combatants"]["brick"]["own_dice"] = True
    source["combatants"]["guard"]["disguise"] = {"id": "porter", "name": "Porter"}
    return under(preset, source if mapped else source | {"map": "none"})


def _rules(fight, random):
    on = [rule.id for rule in fight.runner.rulebook.rules if rule.id]
    return random.choice(
        [
            {"preset": random.choice(PRESETS)},
            {"with": [random.choice(sorted(library.known_rules()))]},
            {"without": [random.choice(on)]},
            {"set": {"saga.condition-track.length": random.randint(3, 7)}},
            {"everyone": ["bold"], "features": {"bold": BOLD}},
        ]
    )


def _sheet_change(random):
    return random.choice(
        [
            {"name": random.choice(["Goblin", "Vex"])},
            {"size": random.choice(["small", "medium", "large"])},
            {"weapons": random.sample(["knife", "katana", "longsword", "beretta-92f"], 2)},
            {"armor": random.choice([[], ["leather-jacket"]])},
            {"abilities": {"con": random.randint(6, 18)}, "level": random.randint(1, 8)},
            {"features": random.choice([[], ["sneak-attack"]])},
            {"disguise": {"id": f"stranger-{random.randint(1, 3)}", "name": "Stranger"}},
        ]
    )


def scene_command(fight, random):
    everyone = fight.view(GM)["combatants"]
    target, other = random.choices(list(everyone), k=2)
    x, y = random.randrange(8), random.randrange(6)
    door, zone = random.choice(["hatch", "panel"]), random.choice(["rubble", "smoke"])
    kind = random.choice([{}, {"kind": "window"}, {"kind": "secret"}])
    newcomer = {"side": random.choice(["crew", "station"]), "position": [x, y], "name": "Goblin"}
    if random.random() < 0.4:
        newcomer["disguise"] = {"id": f"beggar-{x}", "name": "Beggar"}
    return random.choice(
        [
            *[{"do": "start-fight"}] * 2,
            {"do": "end-fight"},
            {"do": "set-turn", "target": target},
            *[{"do": "edit-combatant", "target": target, "sheet": _sheet_change(random)}] * 3,
            *[{"do": "set-rules", "rules": _rules(fight, random)}] * 3,
            {"do": "add-combatant", "target": f"goblin-{random.randint(1, 3)}", "sheet": newcomer},
            {"do": "add-door", "door": door, "at": [x, y, x, y + 1], **kind},
            {"do": "remove-door", "door": door},
            {"do": "set-door", "door": door, "open": random.random() < 0.5},
            {"do": "add-zone", "zone": zone, "terrain": {"area": [x, y, x + 1, y + 1]}},
            {"do": "remove-zone", "zone": zone},
            {"do": "set-map", "map": {"width": random.randint(8, 12), "height": 8}},
            {"do": "set-position", "target": target, "to": [x, y]},
            {"do": "set-position", "target": target, "to": everyone[other].get("position")},
            {"do": "set-condition", "target": target, "condition": "Marked by the Raven"},
            {"do": "reveal", "target": target},
            {"do": "pass-time", "duration": "8 h", "rest": True},
        ]
    )


def take_any_step(fight, random, played, tactics=DEFAULT):
    if random.random() < 0.55:
        return take_a_step(fight, random, tactics)
    command, paused = scene_command(fight, random), fight.pending is not None
    with suppress(Rejected):
        fight.submit(command, by=GM)
        played.update([command["do"], *["during a prompt"] * paused])


class Host:
    """Keeps only bytes, and starts again from them in any of the three ways."""

    def __init__(self, fight):
        self.rows, self.keys = [], {}
        self.save(fight)
        self.old_snapshot = self.snapshot

    def save(self, fight):
        for step in storage.steps_from(fight, len(self.rows)):
            self.rows.append(step.data)
            self.keys[step.key] = step.number
        self.snapshot = storage.snapshot(fight)

    def restart(self, chance):
        if chance < 0.15:
            fight = storage.restore(self.old_snapshot, self)
            storage.advance(fight, self.rows[len(fight.steps) :])
            self.old_snapshot = self.snapshot
            return fight
        fight = storage.restore(self.snapshot, self)
        return reloaded(fight).resume() if chance < 0.2 else fight

    def step(self, number):
        return self.rows[number]

    def find(self, key):
        return self.keys.get(key)


def require_equal_twins(seed, steps, tactics=DEFAULT):
    """Play one evening twice, once with restarts. Counts the scene's commands that were taken."""
    luck, played = Random(seed), Counter()
    scenario = scene_of(luck.choice(PRESETS), luck.random() < 0.6, luck.random() < 0.85)
    twin, fight = Encounter(scenario, seed), Encounter(scenario, seed)
    host, randoms = Host(fight), (Random(seed), Random(seed))
    for _ in range(steps):
        take_any_step(twin, randoms[0], played, tactics)
        take_any_step(fight, randoms[1], Counter(), tactics)
        host.save(fight)
        if (chance := luck.random()) < 0.5:
            fight = host.restart(chance)
        assert (state_of(fight), fight.pending) == (state_of(twin), twin.pending)
        viewer = luck.choice(VIEWERS)
        assert fight.view(viewer) == twin.view(viewer)
    for viewer in VIEWERS:
        assert fight.since(0, viewer) == twin.since(0, viewer)
    assert Recording.of(fight).to_bytes() == Recording.of(twin).to_bytes()
    recording = reloaded(twin)
    assert recording.verify() is None, recording.verify()
    checked, _ = check_recording(recording)
    assert checked.verdict == "same", checked
    return played
