"""The server's messages, over HTTP and a socket, to a server inside this process."""

import json
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory

from every_preset import skirmish_source
from random_evening import scene_of
from starlette.testclient import TestClient

from fuzzing.commands import damaged_command
from fuzzing.damage import mistyped, mutated
from vambrace import Encounter
from vambrace.server import Limits, Tables, create_app

KEY = "the-service-key-of-the-fuzzer"
QUERIES = ["view?as=alice", "options?combatant=vex", "events?since=1", "settable?combatant=vex"]
QUERIES += ["steps?start=1&standing=true", "forms?as=bob", "picture", "catalog", "recording"]


def _text(message, random):
    text = json.dumps(mutated(message, random) if random.random() < 0.5 else message, default=repr)
    return mistyped(text, random) if random.random() < 0.15 else text


def _requests(random):
    command = damaged_command(Encounter(scene_of("house", True, True), 1), random)
    return {
        "command": {"command": command},
        "preview": {"command": command},
        "options": {"combatant": "vex"},
        "auto": {"turn": True, "revision": 1},
        "amend": {"step": 1, "command": command, "preview": False, "drop": True},
    }


def _over_http(client, fight, random):
    asked = _requests(random)
    bodies = dict.fromkeys(["commands", "preview", "map"], asked["command"]["command"])
    bodies |= {"auto": asked["auto"], "amend": asked["amend"], "seats": {"player": "carol"}}
    route, body = random.choice(list(bodies.items()))
    yield client.post(f"/v1/fights/{fight}/{route}", content=_text(body, random))
    route, _, query = random.choice(QUERIES).partition("?")
    values = dict(each.split("=") for each in query.split("&") if each)
    values = {key: mistyped(value, random) for key, value in values.items()}
    yield client.get(f"/v1/fights/{fight}/{route}", params=values)


def _over_a_socket(client, fight, random):
    hello = {"type": "hello", "token": KEY, "cursor": 0, "lines": True, "ground": True}
    with client.websocket_connect(f"/v1/fights/{fight}/socket") as socket:
        socket.send_text(_text(hello | random.choice([{}, {"as": "alice"}]), random))
        yield (answer := socket.receive_json())
        for name, body in _requests(random).items() if answer["type"] != "error" else ():
            socket.send_text(_text({"type": name, "ref": 1, **body}, random))
            while (answer := socket.receive_json())["type"] not in ("result", "error"):
                pass
            yield answer


@contextmanager
def server_fuzzer():
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        app = create_app(Tables(f"sqlite:///{folder}/fights.sqlite", Limits()), KEY)
        client = stack.enter_context(TestClient(app, headers={"Authorization": f"Bearer {KEY}"}))

        def server(random):
            made = client.post("/v1/fights", content=_text({"scenario": skirmish_source()}, random))
            assert made.status_code < 500, made.text
            if fight := made.json().get("fight"):
                for _ in range(4):
                    for answer in _over_http(client, fight, random):
                        assert answer.status_code < 500, (answer.url, answer.request.content)
                for answer in _over_a_socket(client, fight, random):
                    assert answer.get("code") not in ("internal", "unavailable"), answer

        yield server
