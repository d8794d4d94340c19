"""Simulated fights as a table would log them: clean, with less detail, and with one slip.

A slip is planted in what the table worked from, so that the figure which it wrote, and all that
follows from that figure, is what really happened in the fight.
"""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from every_preset import under
from msgspec.structs import replace
from paths import ROOT

from vambrace import GM, BadInput, Encounter, Recording, Rejected
from vambrace.ecs.rolling.notation import Dice
from vambrace.encounters.scenario.loading import examples, without_map
from vambrace.replays.logs.audit.auditing import audit
from vambrace.replays.logs.recorded.transcript import recording_csv
from vambrace.replays.logs.rows.reading import parse_csv
from vambrace.replays.logs.rows.row import Log

SOURCES = (*examples(), ROOT / "benchmarks" / "ranks.toml")
MAX_STEPS = 150
# Faces that neither fumble nor threaten, with any weapon of the examples.
PLAIN_FACES = range(3, 17)


class Planted(NamedTuple):
    log: Log
    row: int
    logged: int | str
    right: int | str


def scenarios_of(preset, sources=SOURCES):
    """Each source that loads under the preset, with its map and without."""
    for source in sources:
        with suppress(BadInput):
            scenario = under(preset, source)
            name = getattr(source, "stem", source)
            yield f"{name} on its map", scenario
            yield f"{name} with no map", without_map(scenario)


def played(fight, steps=MAX_STEPS):
    while not fight.over and len(fight.steps) < steps:
        fight.auto()
    while fight.pending:
        fight.auto()
    return fight


def log_of(fight):
    return parse_csv(recording_csv(Recording.of(fight)))


def _with(log, *changed):
    by_number = {row.number: row for row in changed}
    return replace(log, rows=[by_number.get(row.number, row) for row in log.rows])


def as_sums(log):
    """Damage dice as Foundry's text has them."""
    rows = [row for row in log.rows if row.damage_dice]
    return _with(log, *(replace(row, damage_dice=(sum(row.damage_dice),)) for row in rows))


def as_totals(log):
    """No faces where there is a total."""
    rows = [replace(row, roll=()) if row.total is not None else row for row in log.rows]
    return _with(log, *(replace(row, damage_dice=()) if row.damage else row for row in rows))


def _events(fight, kind):
    return [event for step in fight.steps for event in step.seen_by(GM) if event["event"] == kind]


def _plain_attacks(fight, log):
    """Each attack's row with its Defense, where the face decided nothing but the total."""
    rows = [row for row in log.rows if row.result in ("hit", "miss") and len(row.roll) == 1]
    # Whatever the total, one who twists away is missed, and a vehicle that stands still is hit.
    everyone = fight.view(GM)["combatants"]
    vehicles = {id for id, each in everyone.items() if each["body"] == "vehicle"}
    dodged = {row.number - 1 for row in log.rows if row.using == "twist-away"}
    defenses = {}
    for event in _events(fight, "attack-rolled"):
        figures = (tuple(event.get("faces", ())), event.get("total"), event["outcome"])
        defense = None if event.get("target") in vehicles else event.get("defense", 0)
        defenses.setdefault(figures, set()).add(defense)
    for row in rows:
        found = defenses.get((row.roll, row.total, row.result), ())
        is_plain = row.roll[0] in PLAIN_FACES and row.number not in dodged
        if is_plain and len(found) == 1 and None not in found:
            yield row, min(found)


def wrong_total(fight, log, random):
    """The table added wrongly to the face that it rolled."""
    choices = [
        (row, face)
        for row, _ in _plain_attacks(fight, log)
        for face in PLAIN_FACES
        if 0 < abs(face - row.roll[0]) <= 4
    ]
    if not choices:
        return None
    row, face = random.choice(choices)
    right = row.total + face - row.roll[0]
    return Planted(_with(log, replace(row, roll=(face,))), row.number, row.total, right)


def wrong_result(fight, log, random):
    """The table added rightly, and called a hit a miss or a miss a hit."""
    choices = [
        replace(row, roll=(face,), total=total)
        for row, defense in _plain_attacks(fight, log)
        for face in PLAIN_FACES
        if ((total := row.total + face - row.roll[0]) >= defense) != (row.total >= defense)
        and (row.total >= defense) == (row.result == "hit")
    ]
    if not choices:
        return None
    row = random.choice(choices)
    right = "miss" if row.result == "hit" else "hit"
    return Planted(_with(log, row), row.number, row.result, right)


def wrong_damage(fight, log, random):
    """The table added the damage dice wrongly, and took its own figure off the hit points."""
    plain = {}
    for event in _events(fight, "damage-rolled"):
        if event.get("faces") and "k" not in event["dice"]:
            figures, die = (tuple(event["faces"]), event["total"]), Dice(event["dice"]).sides[0]
            plain[figures] = min(die, plain.get(figures, die))
    choices = [
        (row, face)
        for row in log.rows
        if row.result == "hit" and row.damage and row.damage > 1
        for face in range(1, plain.get((row.damage_dice, row.damage), 0) + 1)
        if face != row.damage_dice[0] and row.damage + face - row.damage_dice[0] > 1
    ]
    if not choices:
        return None
    row, face = random.choice(choices)
    changed = replace(row, damage_dice=(face, *row.damage_dice[1:]))
    right = row.damage + face - row.damage_dice[0]
    return Planted(_with(log, changed), row.number, row.damage, right)


def wrong_hit_points(fight, log, random):
    """The table subtracted wrongly and played on from there, as if the GM had set the figure."""
    wounds = [
        (step.number, event)
        for step in fight.steps
        for event in step.seen_by(GM)
        if event["event"] == "damaged" and event.get("left", 0) > 2 and event["amount"] > 1
    ]
    for number, event in random.sample(wounds, min(4, len(wounds))):
        again, right = played(Encounter(fight.scenario, fight.seed), number + 1), event["left"]
        logged, pool = right + random.choice((-1, 1)), event["pool"].replace("-", "_")
        with suppress(Rejected):
            command = {"do": "set-value", "target": event["target"], "name": pool, "value": logged}
            again.submit(command, by=GM)
            rows = log_of(played(again)).rows
            at = next(at for at, row in enumerate(rows) if row.verb == "set-value")
            wounded = [row for row in rows[:at] if row.target == rows[at].target and row.damage]
            if wounded and wounded[-1].hp_left == right and rows[at].hp_left in (None, logged):
                rest = replace(log, rows=rows[:at] + rows[at + 1 :])
                row = replace(wounded[-1], hp_left=logged)
                return Planted(_with(rest, row), row.number, logged, right)
    return None


PLANTS = {
    "total": wrong_total,
    "result": wrong_result,
    "damage": wrong_damage,
    "hit points": wrong_hit_points,
}


def _found(scenario, log, **how):
    try:
        return [(slip.row, slip.logged, slip.right) for slip in audit(scenario, log, **how).slips]
    except BadInput as error:
        return str(error)


def trials(scenario, seed):
    """For one fight: each trial's name, its log, the slips that it has, and those found."""
    fight, random = played(Encounter(scenario, seed)), Random(seed)
    log = log_of(fight)
    yield "clean", log, [], _found(scenario, log, seed=seed + 1)
    yield "strict", log, [], _found(scenario, log, strict=True)
    for name, shorter in (("sums", as_sums(log)), ("totals", as_totals(log))):
        yield name, shorter, [], _found(scenario, shorter, seed=seed + 2)
    for name, plant in PLANTS.items():
        if planted := plant(fight, log, random):
            yield name, planted.log, [planted[1:]], _found(scenario, planted.log, seed=seed + 3)
