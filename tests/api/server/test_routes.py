import json
from pathlib import Path

from fastapi import FastAPI

from vambrace import GM, Recording
from vambrace.server import SERVICE, create_router

ATTACK = {"do": "attack", "actor": "vex", "target": "guard"}


def test_a_fight_from_its_making_to_its_deletion(start, database):
    worker = start(database, steps_per_snapshot=3)
    fight, tokens = worker.create()
    assert list(tokens) == ["gm", "alice", "bob"]
    seen = worker.get(fight, "view", tokens["alice"])
    assert set(seen["view"]["combatants"]) == {"vex", "kit", "guard"}
    assert worker.get(fight, "view?as=alice") == seen
    offered = worker.get(fight, "options?combatant=vex", tokens["alice"])["options"]
    assert "end-turn" in {each["do"] for each in offered}

    end = {"do": "end-turn", "actor": "vex"}
    done = worker.post(fight, "commands", end, tokens["alice"])
    assert set(done) == {"events", "revision"}
    assert worker.get(fight, f"events?since={seen['revision']}", tokens["alice"]) == done

    step = worker.hurt(fight, amount=5)["step"]
    worker.hurt(fight)
    assert worker.get(fight, "steps?start=1")["steps"][0] == {
        "step": 1,
        "by": "alice",
        "command": end,
    }
    amend = {"step": step, "command": {"do": "damage", "target": "guard", "amount": 2}}
    preview = worker.post(fight, "amend", {**amend, "preview": True}, tokens["gm"])
    assert preview["changes"]["combatants.guard.health"] == [894, 897]
    assert worker.health(fight) == 894
    worker.post(fight, "amend", amend, tokens["gm"])
    assert worker.health(fight) == 897

    assert worker.post(fight, "auto", {"revision": 1})["code"] == "stale-revision"
    one = worker.post(fight, "auto", {})
    assert one["revision"] == one["step"] + 1
    turn = worker.get(fight, "view")["view"]["turn"]
    worker.post(fight, "auto", {"turn": True})
    view = worker.get(fight, "view")["view"]
    assert view["turn"] != turn or view["pending"]

    recording = Recording.from_bytes(worker.call("GET", f"/{fight}/recording").content)
    assert (recording.verify(), len(recording.header.seed)) == (None, 32)
    assert json.loads(json.dumps(recording.resume().view(GM))) == view
    assert worker.call("DELETE", f"/{fight}").status_code == 204
    assert worker.get(fight, "view")["code"] == "unknown-fight"
    assert worker.get(fight, "view", tokens["gm"])["code"] == "unauthorized"


def test_no_route_is_open_and_a_player_has_only_their_own(worker):
    (fight, tokens), (_, others) = worker.create(), worker.create()
    paths = worker.http.get("/v1/openapi.json").json()["paths"]
    open_to_players = set()
    for path, methods in paths.items():
        if path in ("/health", "/ready", "/metrics"):
            continue
        url = path.removeprefix("/v1/fights").format(fight=fight, seat="x") + "?combatant=vex"
        for method in methods:
            for token in (None, "wrong", others["gm"]):
                assert worker.call(method, url, token).status_code == 401
            body = {"step": 1, "command": {}} if "amend" in path else {}
            if worker.call(method, url, tokens["bob"], json=body).status_code not in (401, 403):
                open_to_players.add(path.rpartition("/")[2])
    assert open_to_players == {
        "commands",
        "events",
        "forms",
        "options",
        "picture",
        "preview",
        "view",
    }
    assert worker.post(fight, "commands", ATTACK, tokens["bob"])["code"] == "not-yours"
    assert worker.post(fight, "commands?as=alice", ATTACK, tokens["bob"])["code"] == "gm-only"
    assert worker.call("DELETE", f"/{fight}", tokens["gm"]).json()["code"] == "service-only"


def test_tokens_reach_neither_the_disk_nor_the_log(worker, tmp_path, capsys):
    fight, tokens = worker.create()
    tokens["eve"] = worker.post(fight, "seats", {"player": "eve"})["token"]
    assert worker.join(fight, tokens["eve"]).welcome["player"] == "eve"
    files = list((tmp_path / "private").iterdir())
    stored = b"".join(file.read_bytes() for file in files)
    written = "".join(capsys.readouterr()) + json.dumps(worker.get(fight, "seats"))
    assert fight.encode() in stored
    assert not [each for each in tokens.values() if each in written or each.encode() in stored]
    assert {file.stat().st_mode & 0o77 for file in [*files, tmp_path / "private"]} == {0}
    assert '<meta name="referrer" content="no-referrer">' in worker.http.get(f"/table/{fight}").text


def test_a_posted_scenario_names_no_file_and_no_seed(worker, tmp_path):
    Path(file := str(tmp_path / "duel.json")).write_text('{"combatants": {"a": {}}}')
    one = {"combatants": {"a": {"side": "x", "position": [0, 0]}}}
    for body in (
        {"scenario": file},
        {"example": file},
        {"scenario": {**one, "campaign": file}},
        {"scenario": {**one, "map": file}},
        {"scenario": {**one, "map": {"file": file}}},
        {"scenario": {**one, "rules": {"preset": file}}},
        {"scenario": one, "seed": 7},
        {},
    ):
        assert worker.call("POST", "", json=body).status_code == 400, body
    for body in ({"scenario": one}, {"example": "Duel"}):
        assert worker.call("POST", "", json=body).status_code == 201


def test_bad_requests_get_typed_errors_and_the_table_plays_on(worker):
    fight, _ = worker.create()
    for content, status, code in (
        (b"{", 400, "bad-message"),
        (b"[]", 400, "bad-message"),
        (b"\xff", 400, "bad-message"),
        (b'{"do": "\\ud800"}', 400, "bad-message"),
        (b'{"a":' + b"[" * 31 + b"]" * 31 + b"}", 400, "bad-command"),
        (b'{"a":' + b"[" * 32 + b"]" * 32 + b"}", 400, "too-deep"),
        (b'{"a":' * 20_000, 400, "too-deep"),
        (b" " * (128 * 1024 + 1), 413, "too-large"),
        (iter([b" " * 100_000] * 2), 413, "too-large"),
        (b'\xef\xbb\xbf{"do": "end-turn", "actor": "kit"}', 409, "not-your-turn"),
    ):
        answer = worker.call("POST", f"/{fight}/commands", content=content)
        assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert worker.get(fight, "events?since=x")["code"] == "bad-message"
    assert worker.get(fight, "events?since=9")["code"] == "bad-cursor"
    assert worker.get("%00", "view")["code"] == "unknown-fight"
    assert worker.hurt(fight)["step"] == 1


def test_each_viewer_has_a_rate_of_their_own(start, sqlite):
    worker = start(sqlite, burst=2, per_second=0.001)
    fight, tokens = worker.create()
    calls = [tokens["alice"]] * 3 + [tokens["bob"]]
    statuses = [worker.call("GET", f"/{fight}/view", token).status_code for token in calls]
    assert statuses == [200, 200, 429, 200]


def test_a_host_mounts_it_with_its_own_authentication(start, sqlite):
    async def by_cookie(connection, fight, token):
        return {"s": SERVICE, "a": "alice", "": ""}.get(connection.cookies.get("session"))

    def host(tables):
        app = FastAPI()
        app.include_router(create_router(tables, by_cookie), prefix="/combat")
        return app

    worker = start(sqlite, host)

    def create(**headers):
        return worker.http.post("/combat/v1/fights", json={"example": "duel"}, headers=headers)

    assert [create(cookie=f"session={each}").status_code for each in ("", "a")] == [401, 403]
    assert create(cookie="session=s", origin="http://other.test").status_code == 401
    fight = create(cookie="session=s").json()["fight"]
    for origin, kind in ((f"http://127.0.0.1:{worker.port}", "welcome"), ("null", "error")):
        options = {"origin": origin, "additional_headers": {"cookie": "session=a"}}
        assert worker.socket(fight, "/combat", **options).ask("hello")["type"] == kind
        assert worker.socket(fight, "/combat", **options).ask("hello", token="x")["type"] == kind
