"""The server's CPU time for the largest requests that its limits allow, as a Markdown table.

    python benchmarks/worst_requests.py [GROUP...]

Each group has a server of its own on loopback. The status is 1 if a request takes over a second.
"""

import asyncio
import base64
import json
import random
import sys
import tempfile

import long_fight as long_fights
from loopback import KEY, SCENARIO, serving
from websockets.asyncio.client import connect

from vambrace import GM, storage
from vambrace.encounters.play.amending import MAX_DRAGS
from vambrace.server.messages import Seat
from vambrace.server.store.database import Database, Entry

LONG_FIGHT = "0" * 24
STEPS = 10_000
BLOCK = """\
Large Magical Beast
Hit Dice: 5d10+15 (42 hp)
Initiative: +6
Speed: 40 ft. (8 squares), swim 20 ft.
Armor Class: 17 (-1 size, +2 Dex, +6 natural), touch 11, flat-footed 15
Base Attack/Grapple: +5/+13
Full Attack: Bite +8 melee (1d10+4 plus poison) and 2 claws +3 melee (1d6+2)
Space/Reach: 10 ft./5 ft.
Special Attacks: Poison
Saves: Fort +7, Ref +6, Will -1
Abilities: Str 19, Dex 14, Con 16, Int 3, Wis 7, Cha 6
Feats: Improved Initiative

Poison (Ex): Injury, Fortitude DC 15, initial and secondary damage 1d4 Dex.
"""


class Probe:
    def __init__(self, server):
        self.server, self.fight, self.worst = server, LONG_FIGHT, 0

    def timed(self, what, job):
        before = self.server.cpu_seconds()
        outcome = job()
        seconds = self.server.cpu_seconds() - before
        self.worst = max(self.worst, seconds)
        print(f"| {what} | {seconds:.2f} | {outcome} |", flush=True)

    def ask(self, what, route, body=None):
        """The reply, or None if it is refused."""
        url = f"{self.server.url}/{self.fight}/{route}" if route else self.server.url
        replies = []

        def send():
            reply = self.server.http.request("GET" if body is None else "POST", url, json=body)
            replies.append(reply)
            return f"{len(reply.content):,} bytes" if reply.is_success else reply.json()["reason"]

        self.timed(what, send)
        return replies[0] if replies[0].is_success else None

    def create(self, what, scenario):
        made = self.ask(f"Make {what}", "", {"scenario": scenario})
        self.fight = made and made.json()["fight"]
        return made

    def hello(self, what, **options):
        async def welcome():
            url = f"{self.server.url.replace('http', 'ws', 1)}/{self.fight}/socket"
            async with connect(url, proxy=None, max_size=None) as socket:
                await socket.send(json.dumps({"type": "hello", "token": KEY, **options}))
                return f"{len(await socket.recv()):,} bytes"

        self.timed(what, lambda: asyncio.run(welcome()))

    def play(self, actor="red-0"):
        """What a table asks of any fight."""
        self.hello("A player's welcome", lines=True, ground=True, cursor=0, **{"as": "alice"})
        self.ask("`view`", "view")
        self.ask("`options`", f"options?combatant={actor}")
        self.ask("`preview`", "preview", {"do": "move", "actor": actor, "to": [1, 1]})
        self.ask("A player's `forms`", "forms?as=alice")
        self.ask("`forms`", "forms")
        self.ask("`catalog`", "catalog")
        self.ask("`auto` with `turn`", "auto", {"turn": True})
        self.ask("`end-fight`", "commands", {"do": "end-fight"})
        rest = {"do": "pass-time", "duration": "3660 days", "rest": True}
        self.ask("The longest rest", "commands", rest)
        self.ask("`start-fight`", "commands", {"do": "start-fight"})
        self.ask("`recording`", "recording")


def armies(count, size, played=1, **sheet):
    """Two sides in rows, far apart if the map has the room."""
    combatants, row = {}, min(size, 50)
    for number in range(count // 2):
        x, y = number % row, number // row
        for side, at in (("red", [x, y + 2]), ("blue", [size - 1 - x, size - 1 - y])):
            soldier = {"template": "soldier", "side": side, "position": at, **sheet}
            combatants[f"{side}-{number}"] = soldier
    combatants["red-0"]["initiative"] = 1000
    for number in range(played):
        combatants[f"red-{number}"]["player"] = "alice"
    return SCENARIO | {"combatants": combatants, "map": {"width": size, "height": size}}


def pillars(size, count):
    luck = random.Random(1)
    spots = ((luck.randrange(size - 1), luck.randrange(size - 1)) for _ in range(count))
    return {"width": size, "height": size, "walls": [[x, y, x + 1, y] for x, y in spots]}


def crowd(probe):
    for count in (200, 2000):
        if probe.create(f"{count:,} combatants", armies(count, 100)):
            probe.play()


def crowd_among_walls(probe):
    if probe.create("200 among walls", armies(200, 100, 100) | {"map": pillars(100, 500)}):
        probe.play()


def large_map(probe):
    map = pillars(1000, 20_000)
    if probe.create("the largest map", armies(12, 1000, 6) | {"map": map}):
        probe.play()
        probe.ask("`set-map`", "map", {"do": "set-map", "map": map | {"gravity": "low"}})


def sprinters(probe):
    scenario = armies(12, 1000, speed="5000 ft") | {"map": pillars(1000, 20_000)}
    if probe.create("the largest map, with a speed of 5,000 ft", scenario):
        probe.ask("`options`", "options?combatant=red-0")
        move = {"do": "move", "actor": "red-0", "to": [700, 900]}
        probe.ask("`preview` of a long move", "preview", move)
        for _ in range(2):
            probe.ask("`auto` with `turn`", "auto", {"turn": True})


def melee(probe):
    if probe.create("400 with a reach of 200 ft", armies(400, 24, reach="200 ft")):
        probe.ask("`options`", "options?combatant=red-0")
    if probe.create("100 with a reach of 200 ft", armies(100, 12, reach="200 ft")):
        probe.ask("`options`", "options?combatant=red-0")
        for _ in range(2):
            probe.ask("`auto` with `turn`", "auto", {"turn": True})


def picture(probe):
    image = base64.b64encode(b"\x89PNG\r\n\x1a\n" + random.randbytes(11 * 2**20)).decode()
    resolution = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 30, "y": 30}}
    file = {"resolution": resolution | {"pixels_per_grid": 70}, "line_of_sight": [], "image": image}
    probe.create("a map with a picture", SCENARIO | {"map": {"file": file}})
    probe.ask("`set-map` with a picture", "map", {"do": "set-map", "map": {"file": file}})
    probe.ask("`picture`", "picture")


def definitions(probe):
    soldier = SCENARIO["templates"]["soldier"]
    templates = {f"kind-{n}": soldier for n in range(4999)} | {"soldier": soldier}
    if probe.create("5,000 templates", armies(8, 30) | {"templates": templates}):
        probe.ask("`catalog`", "catalog")
    feature = {"modifiers": [{"on": "attacks", "add": "1 + level // 2"}]}
    features = {f"knack-{n}": feature for n in range(2000)}
    scenario = armies(8, 30, features=list(features)[:200]) | {"features": features}
    if probe.create("2,000 features", scenario):
        probe.play()
    for count in (100, 2000):
        blocks = {f"kind-{n}": {"stat_block": f"Beast {n}\n{BLOCK}"} for n in range(count)}
        scenario = armies(8, 30) | {"rules": {"preset": "d20"}}
        probe.create(
            f"{count:,} stat blocks", scenario | {"templates": SCENARIO["templates"] | blocks}
        )


def dragged_about():
    fight = long_fights.long_fight(1)
    for number in range(MAX_DRAGS):
        fight.submit({"do": "set-position", "target": "red-1", "to": [number % 2, 0]}, by=GM)
    return fight


def store(fight, url):
    database = Database(url)
    entry = Entry(LONG_FIGHT, storage.steps_from(fight, 0), storage.snapshot(fight))
    database.create(entry, [Seat("gm", None, "unused")])
    database.close()


def long_fight(probe):
    probe.ask(f"Load {STEPS:,} steps", "view")
    probe.ask("`events?since=0`", "events?since=0")
    probe.ask("A player's `events?since=0`", "events?since=0&as=alice")
    probe.hello("A welcome with `lines`", cursor=0, lines=True)
    probe.hello("A player's welcome with `lines`", cursor=0, lines=True, **{"as": "alice"})
    probe.hello("The live table's welcome", cursor=0, lines=True, events=False)
    probe.ask("`recording`", "recording")
    amend(probe, probe.ask("`steps` that stand", "steps?standing=true").json()["steps"][0]["step"])


def drags(probe):
    amend(probe, 1)


def amend(probe, first):
    command = {"do": "damage", "target": "blue-1", "amount": 1}
    probe.ask(
        "`amend` as far back as it reaches",
        "amend",
        {"step": first, "command": command, "drop": True},
    )


GROUPS = [
    crowd,
    crowd_among_walls,
    large_map,
    sprinters,
    melee,
    picture,
    definitions,
    long_fight,
    drags,
]
STORED = {long_fight: lambda: long_fights.long_fight(STEPS), drags: dragged_about}


def main():
    worst = 0
    print("| Request | Seconds | Answer |\n|---|--:|---|")
    for group in GROUPS:
        if sys.argv[1:] and group.__name__ not in sys.argv:
            continue
        with tempfile.TemporaryDirectory() as folder:
            database = f"sqlite:///{folder}/fights.sqlite"
            if group in STORED:
                store(STORED[group](), database)
            with serving(database, f"{folder}/log") as server:
                probe = Probe(server)
                group(probe)
                worst = max(worst, probe.worst)
    sys.exit(worst > 1)


if __name__ == "__main__":
    main()
