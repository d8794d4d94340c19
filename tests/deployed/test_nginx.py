"""A fight through the nginx configuration in the docs, to two workers on PostgreSQL."""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack

import httpx
import pytest
from paths import ROOT
from websockets.sync.client import connect

from vambrace import GM, Recording

MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
    include site.conf;
}
"""
DUELIST = {"weapons": ["katana"], "health": 30}
SCENARIO = {
    "combatants": {
        "vex": {**DUELIST, "side": "crew", "player": "alice", "position": [1, 1]},
        "rook": {**DUELIST, "side": "rivals", "player": "bob", "position": [2, 1]},
    }
}


@pytest.fixture(scope="module")
def workers(serve):
    return serve(os.environ["VAMBRACE_TEST_POSTGRES"], 2)


@pytest.fixture(scope="module")
def proxy(workers, launch, tmp_path_factory):
    """Its address, and a TLS context that trusts only its certificate."""
    folder = tmp_path_factory.mktemp("nginx")
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1"
        " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    page = (ROOT / "docs/how-to/serving.md").read_text(encoding="utf-8")
    [site] = re.findall(r"```nginx\n(.*?)```", page, re.DOTALL)
    # Bound but not listening, this keeps the port for nginx.
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        for shown, here in {
            "listen 443": f"listen {address}",
            "127.0.0.1:8421": workers[0].removeprefix("http://"),
            "127.0.0.1:8422": workers[1].removeprefix("http://"),
            "/etc/vambrace": str(folder),
        }.items():
            assert shown in site
            site = site.replace(shown, here)
        (folder / "site.conf").write_text(site)
        (folder / "nginx.conf").write_text(MAIN)
        nginx = shutil.which("nginx") or "/usr/sbin/nginx"
        process = launch(nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
        # It writes this file once it listens.
        deadline = time.monotonic() + 60
        while not (folder / "nginx.pid").exists():
            assert process.poll() is None and time.monotonic() < deadline, "nginx did not start"
            time.sleep(0.02)
    return address, ssl.create_default_context(cafile=folder / "certificate.pem")


@pytest.fixture
def https(proxy, key):
    address, tls = proxy
    options = {"headers": {"Authorization": f"Bearer {key}"}, "trust_env": False, "timeout": 60}
    with httpx.Client(base_url=f"https://{address}", verify=tls, **options) as client:
        yield client


class Seat:
    def __init__(self, connection, token):
        self.connection, self.events = connection, []
        connection.send(json.dumps({"type": "hello", "token": token, "cursor": 0}))
        assert self.hear()["type"] == "welcome"

    def hear(self):
        message = json.loads(self.connection.recv(timeout=30))
        assert message["type"] != "error", message
        if message["type"] != "result":
            self.events += message["events"]
            self.revision = message["revision"]
        return message

    def submit(self, command):
        self.connection.send(json.dumps({"type": "command", "command": command}))
        while self.hear()["type"] != "result":
            pass


def test_a_fight_is_played_to_its_end_over_https_and_sockets(proxy, https, workers):
    address, tls = proxy
    assert [https.get("/ready").status_code for _ in workers] == [200, 200]
    made = https.post("/v1/fights", json={"scenario": SCENARIO}).json()
    route = f"/v1/fights/{made['fight']}"
    with ExitStack() as stack:
        seats = {}
        for player, token in made["players"].items():
            options = {"ssl": tls, "origin": f"https://{address}", "proxy": None, "max_queue": None}
            opened = stack.enter_context(connect(f"wss://{address}{route}/socket", **options))
            seats[player] = Seat(opened, token)
        for worker in workers:
            assert "\nvambrace_sockets 1.0\n" in https.get(f"{worker}/metrics").text

        for _ in range(2):
            actor = https.get(f"{route}/view").json()["view"]["turn"]
            player = SCENARIO["combatants"][actor]["player"]
            seats[player].submit({"do": "end-turn", "actor": actor})
        for _ in range(500):
            https.post(f"{route}/auto", json={"turn": True}).raise_for_status()
            if (view := https.get(f"{route}/view").json()["view"])["over"]:
                break
        assert view["over"]

        for player, seat in seats.items():
            told = https.get(f"{route}/events", params={"as": player}).json()
            while seat.revision < told["revision"]:
                seat.hear()
            assert seat.events == told["events"]
    fight = Recording.from_bytes(https.get(f"{route}/recording").content).resume()
    assert json.loads(fight.view_json(GM)) == view


def test_a_large_scenario_gets_through_and_the_metrics_do_not(https):
    padded = json.dumps({"scenario": SCENARIO}) + " " * 2**21
    assert https.post("/v1/fights", content=padded).status_code == 201
    assert https.get("/metrics").status_code == 404
