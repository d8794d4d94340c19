"""examples/node-client, compiled on the types of a running server, and played over a bad line."""

import os
import socket
import subprocess
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import httpx
import pytest
from paths import ROOT

CLIENT = ROOT / "examples/node-client"
NODE = ("node", "--experimental-websocket")


def lines_of(*command, **settings):
    settings = {**os.environ, **settings}
    done = subprocess.run(
        command, cwd=CLIENT, env=settings, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


@pytest.fixture(scope="module")
def http(serve, key, tmp_path_factory):
    folder = tmp_path_factory.mktemp("node")
    [url] = serve(f"sqlite:///{folder}/fights")
    headers = {"Authorization": f"Bearer {key}"}
    with httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60) as http:
        (folder / "openapi.json").write_bytes(http.get("/v1/openapi.json").content)
        lines_of("npm", "run", "build", OPENAPI=str(folder / "openapi.json"))
        yield http


@pytest.fixture
def bad_line(http):
    """A relay that cuts one connection, in place of the first news of a command that stands."""
    cut = []

    def forward(source, sink, cuts):
        with suppress(OSError):
            welcomed = b""
            while data := source.recv(2**20):
                welcomed += data
                # Only Alice is never refused, so the line that is cut is the sender's.
                if cuts and not cut and b'"update"' in welcomed and b"not-yours" not in welcomed:
                    cut.append(True)
                    break
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    class Relay(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", http.base_url.port)) as server:
                Thread(target=forward, args=(self.request, server, False), daemon=True).start()
                forward(server, self.request, True)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        Thread(target=relay.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{relay.server_address[1]}"
        relay.shutdown()


def test_after_a_drop_no_event_is_missed_and_no_command_doubled(http, bad_line, key):
    lines = lines_of(*NODE, "build/play.js", bad_line, VAMBRACE_SERVICE_KEY=key)
    assert "bob is refused: not-yours" in lines
    assert [line for line in lines if line.startswith("alice")] == [
        "alice sees vex's turn",
        "alice is cut off",
        "alice sees rook's turn",
        "alice is asked: opportunity",
        "alice sees vex's turn",
    ]
    assert "round 2: rook is at 6,1" in lines
    [listed] = http.get("/v1/fights").json()["fights"]
    steps = http.get(f"/v1/fights/{listed['fight']}/steps").json()["steps"]
    assert [step["command"]["do"] for step in steps[1:]] == [
        "end-turn",
        "move",
        "answer",
        "end-turn",
    ]


REFUSALS = """
import { Seat, createFight } from "./build/seat.js";
const { SERVER, KEY } = process.env;
const { fight, gm } = await createFight(SERVER, KEY, { example: "duel" });
const tell = (error) => console.log(error.rejection.code);
await new Seat(SERVER, fight, "wrong").options("any").catch(tell);
const seat = new Seat(SERVER, fight, gm);
for (const size of [2e5, 2e6]) await seat.options("x".repeat(size)).catch(tell);
const headers = { Authorization: `Bearer ${KEY}` };
await fetch(`${SERVER}/v1/fights/${fight}`, { method: "DELETE", headers });
await seat.until(() => false).catch(tell);
"""


def test_what_would_fail_again_is_not_tried_again(http, key):
    server = f"http://127.0.0.1:{http.base_url.port}"
    lines = lines_of(*NODE, "--input-type=module", "-e", REFUSALS, SERVER=server, KEY=key)
    assert lines == ["unauthorized", "too-large", "too-large", "unknown-fight"]
