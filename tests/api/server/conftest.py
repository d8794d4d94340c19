"""Real servers on loopback, each in a thread, on SQLite and on VAMBRACE_TEST_POSTGRES."""

import json
import os
from contextlib import ExitStack, contextmanager
from threading import Thread

import httpx
import pytest
import uvicorn
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from vambrace.server import Limits, Tables, create_app
from vambrace.server.process import listen

KEY = "the-service-key-of-the-tests"
SCENARIO = {
    "name": "Ambush",
    "combatants": {
        "vex": {"side": "crew", "player": "alice", "position": [1, 1], "initiative": 90},
        "kit": {"side": "crew", "player": "bob", "position": [1, 2], "initiative": 60},
        "guard": {"side": "station", "position": [2, 1], "initiative": 30, "health": 900},
        "sniper": {"side": "station", "position": [8, 8], "hidden": True, "health": 900},
    },
}


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, type, **fields):
        self.connection.send(json.dumps({"type": type, **fields}))

    def next(self):
        return json.loads(self.connection.recv(timeout=10))

    def ask(self, type, **fields):
        self.send(type, **fields)
        return self.next()

    def closed(self):
        """The close code and its reason."""
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                self.next()
        return closed.value.rcvd.code, closed.value.rcvd.reason


class Worker:
    def __init__(self, tables, port, stack):
        self.tables, self.port, self.stack = tables, port, stack
        url = f"http://127.0.0.1:{port}"
        self.http = stack.enter_context(httpx.Client(base_url=url, trust_env=False, verify=False))

    def call(self, method, path, token=KEY, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.request(method, f"/v1/fights{path}", headers=headers, **options)

    def create(self, scenario=SCENARIO):
        made = self.call("POST", "", json={"scenario": scenario}).json()
        return made["fight"], {"gm": made["gm"], **made["players"]}

    def get(self, fight, route, token=KEY):
        return self.call("GET", f"/{fight}/{route}", token).json()

    def post(self, fight, route, body, token=KEY):
        return self.call("POST", f"/{fight}/{route}", token, json=body).json()

    def hurt(self, fight, target="guard", **more):
        command = {"do": "damage", "target": target, "amount": 1, **more}
        return self.post(fight, "commands", command)

    def health(self, fight):
        return self.get(fight, "view")["view"]["combatants"]["guard"]["health"]

    def socket(self, fight, prefix="", **options):
        url = f"ws://127.0.0.1:{self.port}{prefix}/v1/fights/{fight}/socket"
        opened = connect(url, proxy=None, close_timeout=0.1, **options)
        return Socket(self.stack.enter_context(opened))

    def join(self, fight, token, **hello):
        socket = self.socket(fight)
        socket.welcome = socket.ask("hello", token=token, **hello)
        return socket


_stopping = []


@pytest.fixture(scope="session", autouse=True)
def _servers_stopped():
    """A server that outlives the tests would poll with threads that Python has shut down.

    They are awaited together, since each takes a moment to stop.
    """
    yield
    for thread in _stopping:
        thread.join(10)


@contextmanager
def serving(app):
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False))
    with listen("127.0.0.1", 0) as listener:
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield listener.getsockname()[1]
        server.should_exit = True
        _stopping.append(thread)


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/private/fights.sqlite"


@pytest.fixture
def postgres():
    return os.environ.get("VAMBRACE_TEST_POSTGRES") or pytest.skip("no VAMBRACE_TEST_POSTGRES")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(database, app=lambda tables: create_app(tables, KEY), **limits):
            tables = Tables(database, Limits(**{"poll_seconds": 0.02, **limits}))
            return Worker(tables, stack.enter_context(serving(app(tables))), stack)

        yield start


@pytest.fixture
def worker(start, sqlite):
    return start(sqlite)
