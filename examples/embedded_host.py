"""An async host that keeps fights in its own database, and serves them from stateless workers.

It plays one evening. Run it with `python examples/embedded_host.py`.
The tables and queries suit PostgreSQL as well.
"""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from itertools import cycle

from vambrace import GM, Encounter, Recording, load_scenario, storage

SCHEMA = """
create table if not exists fights (id text primary key, snapshot bytea not null);
create table if not exists steps (
    fight text, number integer, key text, data bytea not null,
    primary key (fight, number), unique (fight, key)
);
"""
TRIES = 100


class StoredFight:
    """One fight's rows. `step` and `find` make it the archive that `storage.restore` takes."""

    def __init__(self, connection, id):
        self.connection, self.id = connection, id

    def step(self, number):
        return self._value("select data from steps where fight = ? and number = ?", number)

    def find(self, key):
        return self._value("select number from steps where fight = ? and key = ?", key)

    def load(self):
        snapshot = self._value("select snapshot from fights where id = ?")
        if snapshot is None:
            raise LookupError(f"there is no fight {self.id!r}")
        return storage.restore(snapshot, self, id=self.id)

    def save(self, fight, loaded_at):
        """Raises IntegrityError, and stores nothing, if another worker has added a step since."""
        steps = storage.steps_from(fight, loaded_at)
        if not steps:
            # A repeated id adds none, and our snapshot must not replace a newer one.
            return
        with self.connection:
            self.connection.executemany(
                "insert into steps values (?, ?, ?, ?)",
                [(self.id, step.number, step.key, step.data) for step in steps],
            )
            self.connection.execute(
                "insert into fights values (?, ?)"
                " on conflict (id) do update set snapshot = excluded.snapshot",
                (self.id, storage.snapshot(fight)),
            )

    def _value(self, query, *more):
        row = self.connection.execute(query, (self.id, *more)).fetchone()
        return row[0] if row else None


class Worker:
    """It holds no fight between requests, so any worker in any process can take any request."""

    def __init__(self, database):
        self.database = database
        with self._connect() as connection:
            connection.executescript(SCHEMA)

    async def create(self, id, scenario):
        await self._in_thread(id, lambda stored: stored.save(Encounter(scenario, id=id), 0))

    async def read(self, id, look):
        return await self._in_thread(id, lambda stored: look(stored.load()))

    async def submit(self, id, command, by):
        """The events that the sender may see, once they are committed."""

        def attempt(stored):
            fight = stored.load()
            loaded_at = fight.revision(GM)
            step = fight.submit(command, by=by)
            stored.save(fight, loaded_at)
            return step.seen_by(by)

        for _ in range(TRIES):
            try:
                return await self._in_thread(id, attempt)
            except sqlite3.IntegrityError:
                continue
        raise TimeoutError("other workers keep the fight busy; send the command again")

    async def _in_thread(self, id, job):
        def run():
            with self._connect() as connection:
                return job(StoredFight(connection, id))

        return await asyncio.to_thread(run)

    def _connect(self):
        return closing(sqlite3.connect(self.database, timeout=30))


SCENE = {
    "rules": {"preset": "d20"},
    "table": {"fighting": False},
    "map": {
        "width": 12,
        "height": 5,
        "walls": [[6, 0, 6, 2], [6, 3, 6, 5]],
        "doors": {"vault": {"at": [6, 2, 6, 3]}},
    },
}
VEX = {"name": "Vex", "side": "crew", "player": "alice", "level": 6, "base_attack": 6}
VEX |= {"hit_points": 60, "initiative": 30, "weapons": ["dagger"], "armor": ["chain-shirt"]}
GOBLIN = {"name": "Goblin", "side": "goblins", "hit_points": 5, "weapons": ["dagger"]}


class Table:
    """What the host's request handlers do. Each request goes to another worker."""

    def __init__(self, workers, id):
        self.workers, self.id = workers, id

    async def send(self, do, by=GM, **fields):
        return await next(self.workers).submit(self.id, {"do": do, **fields}, by)

    async def read(self, look):
        return await next(self.workers).read(self.id, look)

    async def seen_by(self, viewer):
        return (await self.read(lambda fight: fight.view(viewer)))["combatants"]


async def explore(table):
    await table.send("add-combatant", target="vex", sheet=VEX | {"position": [0, 0]})
    await table.send("add-combatant", target="snag", sheet=GOBLIN | {"position": [11, 4]})
    await table.send("set-position", target="snag", to=[6, 2])
    await table.send("move", actor="vex", to=[5, 2], by="alice")
    print("At the door, Alice sees:", *await table.seen_by("alice"))
    await table.send("open-door", actor="vex", door="vault", by="alice")
    print("With the door open:", *await table.seen_by("alice"))


async def ambush(table):
    await table.send("start-fight")
    await table.send("set-turn", target="snag")
    await table.send("move", actor="snag", to=[9, 2])
    prompt = await table.read(lambda fight: fight.pending)
    print(f"The goblin runs, and {prompt.asks[0]} is asked: {prompt.kind}")

    # The GM need not wait for her: Vex should have had her sword all along.
    await table.send("edit-combatant", target="vex", sheet={"weapons": ["longsword"]})
    prompt = await table.read(lambda fight: fight.pending)
    dice = {"vex.attack": [18], "vex.damage": [8]}
    events = await table.send("answer", choice=prompt.default, dice=dice)
    blow = next(each for each in events if each["event"] == "attack-rolled")
    print(f"Vex fells it with her {blow['weapon']}.")
    await table.send("remove-combatant", target="snag")


async def camp(table):
    # Ten darts from a trap, each sent to two workers at once, and one taken back.
    darts = [{"target": "vex", "amount": 1, "id": f"dart-{n}"} for n in range(10)]
    await asyncio.gather(*(table.send("damage", **dart) for dart in darts * 2))
    await table.send("undo")
    hurt = (await table.seen_by("alice"))["vex"]
    await table.send("pass-time", duration="8 h", rest=True)
    rested = (await table.seen_by("alice"))["vex"]
    print(f"Vex has {hurt['hit_points']} hit points, and {rested['hit_points']} after a night.")

    await table.send("set-rules", rules={"with": ["fantasy.armor-as-dr"]})
    shirt = (await table.seen_by("alice"))["vex"]["armor"]["chain-shirt"]
    print(f"Under the new house rule, her chain shirt has DR {shirt['dr']}.")


async def second_fight(table):
    cursor = await table.read(lambda fight: fight.revision("alice"))
    await table.send("add-combatant", target="grub", sheet=GOBLIN | {"position": [4, 2]})
    await table.send("start-fight")
    await table.send("attack", actor="vex", target="grub", dice={"attack": [18], "damage": [8]})
    missed = await table.read(lambda fight: fight.since(cursor, "alice"))
    ending = next(each for each in missed["events"] if each["event"] == "fight-ended")
    print(f"Alice comes back, and reads that the second fight was won by the {ending['winner']}.")


async def main(database):
    workers = cycle([Worker(database) for _ in range(3)])
    await next(workers).create("friday", load_scenario(SCENE))
    table = Table(workers, "friday")
    for part in (explore, ambush, camp, second_fight):
        await part(table)
    recording = await table.read(Recording.of)
    print(recording.verify() or "The recording runs again exactly.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(f"{folder}/host.sqlite"))
