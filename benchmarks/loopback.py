"""A `vambrace serve` of our own on loopback, and a GM's client that keeps a table fighting."""

import json
import os
import secrets
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import httpx
import msgspec
import psutil
from websockets.asyncio.client import connect

KEY = secrets.token_urlsafe(32)
PATIENCE_SECONDS = 60

# The eight soldiers of ranks.toml, with pools that outlast any run.
SCENARIO = tomllib.loads(Path(__file__).with_name("ranks.toml").read_text())
SCENARIO["templates"]["soldier"].update(health=9000, hit_points=9000)


class Server:
    def __init__(self, process):
        self.process = process
        started = process.stdout.readline() or sys.exit("the server did not start")
        self.url = f"{json.loads(started)['url']}/v1/fights"
        self.http = httpx.Client(
            headers={"Authorization": f"Bearer {KEY}"}, timeout=PATIENCE_SECONDS, trust_env=False
        )

    def cpu_seconds(self):
        """Those of all its workers and their threads, in the kernel too."""
        first = psutil.Process(self.process.pid)
        return sum(sum(each.cpu_times()[:2]) for each in [first, *first.children()])

    def create(self, scenario=SCENARIO):
        made = self.http.post(self.url, json={"scenario": scenario}).raise_for_status().json()
        return made["fight"], made["gm"]

    def get(self, fight, route, **query):
        return self.http.get(f"{self.url}/{fight}/{route}", params=query).raise_for_status()


@contextmanager
def serving(database, log, workers=1, python=sys.executable):
    program = Path(python).with_name("vambrace")
    command = [program, "serve", "--json", "--port=0", f"--workers={workers}"]
    settings = {**os.environ, "VAMBRACE_SERVICE_KEY": KEY, "VAMBRACE_DATABASE": database}
    with (
        Path(log).open("a") as errors,
        subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, stderr=errors) as process,
    ):
        try:
            server = Server(process)
            with server.http:
                yield server
        except BaseException:
            print(*Path(log).read_text().splitlines()[-5:], sep="\n", file=sys.stderr)
            raise
        finally:
            process.terminate()


class View(msgspec.Struct):
    turn: str
    pending: dict | None


class Message(msgspec.Struct):
    type: str
    events: list[dict] = []
    revision: int = 0
    step: int | None = None
    view: View | None = None
    changes: list[list] = []
    code: str = ""


class Client:
    def __init__(self, fight, token, changes=True):
        self.fight, self.token = fight, token
        self.options = {"changes": True} if changes else {}
        self.cursor, self.refused = 0, False

    async def join(self, server):
        """Connect from the cursor, and return the welcome."""
        url = f"{server.url.replace('http', 'ws', 1)}/{self.fight}/socket"
        self.socket = await connect(url, proxy=None, open_timeout=PATIENCE_SECONDS)
        await self._send(type="hello", token=self.token, cursor=self.cursor, **self.options)
        return await self._until("welcome")

    def next_command(self):
        """The answer to a prompt, or else an attack on the soldier opposite."""
        actor, id = self.view.turn, secrets.token_hex(8)
        if self.view.pending:
            return {"do": "answer", "choice": self.view.pending["default"], "id": id}
        if self.refused:
            return {"do": "end-turn", "actor": actor, "id": id}
        side, file = actor.split("-")
        target = f"{'blue' if side == 'red' else 'red'}-{file}"
        return {"do": "attack", "actor": actor, "target": target, "end_turn": True, "id": id}

    async def submit(self, command):
        """The acknowledgement, or None if the rules forbid that attack."""
        await self._send(type="command", command=command)
        reply = await self._until("result", "error")
        self.refused = reply.type == "error"
        if self.refused and (command["do"] != "attack" or reply.code != "forbidden"):
            raise RuntimeError(f"{command} got {reply.code}")
        return None if self.refused else reply

    def hear(self, news):
        self.cursor, self.view = news.revision, news.view or self.view
        for keys, *value in news.changes:
            if keys in (["turn"], ["pending"]):
                setattr(self.view, *keys, *value)

    async def _send(self, **message):
        await self.socket.send(json.dumps(message))

    async def _until(self, *types):
        while True:
            message = msgspec.json.decode(await self.socket.recv(), type=Message)
            if message.type in ("welcome", "update"):
                self.hear(message)
            if message.type in types:
                return message
            if message.type == "error":
                raise RuntimeError(f"the server said {message.code}")
