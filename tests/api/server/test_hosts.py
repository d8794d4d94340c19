"""The server inside a host's app: mounts, proxies, authentication and logs."""

import time

import pytest
import structlog
from fastapi import FastAPI, HTTPException, WebSocketException
from starlette.requests import HTTPConnection

from vambrace import GM, BadInput
from vambrace.server import SERVICE, create_app, create_router
from vambrace.server.web.origins import is_foreign, read_origins

KEY = "the-service-key-of-the-tests"


def hosting(authenticate, **options):
    def host(tables):
        app = FastAPI()
        app.include_router(create_router(tables, authenticate, **options))
        return app

    return host


def mounting(tables):
    host = FastAPI()
    host.mount("/", create_app(tables, KEY))
    return host


def test_a_mounted_app_hears_of_other_workers_steps_and_revocations(start, sqlite):
    here, there = start(sqlite, mounting), start(sqlite, mounting, idle_seconds=60)
    fight, tokens = here.create()
    bob = there.join(fight, tokens["bob"])
    assert "view" in there.get(fight, "view", tokens["bob"])
    here.hurt(fight, "kit")
    assert bob.next()["type"] == "update"
    seat = next(each["seat"] for each in here.get(fight, "seats") if each["player"] == "bob")
    here.call("DELETE", f"/{fight}/seats/{seat}")
    assert bob.closed() == (1008, "unauthorized")
    assert there.call("GET", f"/{fight}/view", tokens["bob"]).status_code == 401


def test_a_worker_whose_polls_fail_does_not_trust_the_seats_it_knows(start, sqlite, monkeypatch):
    monkeypatch.setattr("vambrace.server.tables._LATE_POLL_SECONDS", 0.05)
    here, there = start(sqlite), start(sqlite)
    monkeypatch.setattr(there.tables.database, "heads", lambda fights: 1 / 0)
    fight, tokens = here.create()
    for _ in range(2):
        assert "view" in there.get(fight, "view", tokens["bob"])
    seat = next(each["seat"] for each in here.get(fight, "seats") if each["player"] == "bob")
    here.call("DELETE", f"/{fight}/seats/{seat}")
    time.sleep(0.08)
    assert there.call("GET", f"/{fight}/view", tokens["bob"]).status_code == 401


async def by_token(connection, fight, token):
    if token == KEY:
        return SERVICE
    if token == "policy":
        raise WebSocketException(4403)
    if token == "crash":
        raise KeyError
    raise HTTPException(int(token) if token.isdigit() else 401)


def test_a_refusal_closes_for_good_and_a_passing_failure_does_not(start, sqlite):
    worker = start(sqlite, hosting(by_token))
    fight, _ = worker.create()
    codes = {"401": 1008, "403": 1008, "429": 1013, "503": 1013, "crash": 1013, "policy": 4403}
    assert {token: worker.join(fight, token).closed()[0] for token in codes} == codes


def test_a_host_that_raises_for_a_bad_token_admits_a_good_one_from_any_origin(start, sqlite):
    worker = start(sqlite, hosting(by_token))
    socket = worker.socket(worker.create()[0], origin="https://other.test")
    assert socket.ask("hello", token=KEY)["type"] == "welcome"


@pytest.mark.parametrize(
    ("origin", "scheme", "host", "foreign"),
    [
        ("https://vtt.example", "http", "vtt.example:443", False),
        ("https://vtt.example", "https", "VTT.example", False),
        ("https://vtt.example", "ws", "vtt.example", False),
        ("http://vtt.example", "http", "vtt.example:80", False),
        ("http://[::1]:8420", "http", "[::1]:8420", False),
        ("http://vtt.example", "http", "vtt.example:443", True),
        ("http://vtt.example", "wss", "vtt.example", True),
        ("https://vtt.example:8443", "https", "vtt.example", True),
        ("https://vtt.example", "http", "127.0.0.1:8420", True),
        ("https://listed.example", "http", "127.0.0.1:8420", False),
        ("https://xn--bcher-kva.example", "http", "127.0.0.1:8420", False),
        ("http://listed.example", "http", "127.0.0.1:8420", True),
        ("https://listed.example.other.test", "http", "127.0.0.1:8420", True),
        ("null", "http", "", True),
        ("https://vtt.example:port", "http", "vtt.example:port", True),
    ],
)
def test_origins_are_compared_as_origins(origin, scheme, host, foreign):
    headers = [(b"origin", origin.encode()), (b"host", host.encode())]
    connection = HTTPConnection({"type": "http", "scheme": scheme, "headers": headers})
    trusted = read_origins(["HTTPS://Listed.example:443/", "https://bücher.example"])
    assert is_foreign(connection, trusted) is foreign


@pytest.mark.parametrize("text", ["*", "null", "vtt.example", "https://*.a.test", "https://a/b"])
def test_what_is_no_origin_is_refused(text):
    with pytest.raises(BadInput, match="expected a scheme"):
        read_origins([text])


def test_a_listed_origin_may_use_cookies_behind_a_proxy(start, sqlite):
    async def by_cookie(connection, fight, token):
        return SERVICE if token == KEY else {"d": GM}.get(connection.cookies.get("session"))

    worker = start(sqlite, hosting(by_cookie, origins=["https://vtt.example"]))
    fight, _ = worker.create()
    cookie = {"cookie": "session=d"}
    for origin, status, kind in (("https://vtt.example", 200, "welcome"), ("null", 401, "error")):
        headers = {**cookie, "origin": origin}
        assert worker.http.get(f"/v1/fights/{fight}/view", headers=headers).status_code == status
        socket = worker.socket(fight, origin=origin, additional_headers=cookie)
        assert socket.ask("hello")["type"] == kind


def test_the_app_lets_only_its_listed_origins_call_from_a_browser(start, sqlite):
    worker = start(sqlite, lambda tables: create_app(tables, KEY, origins=["https://A.test:443"]))
    asked = {
        "access-control-request-method": "POST",
        "access-control-request-headers": "authorization,content-type",
    }
    statuses = [
        worker.http.options("/v1/fights", headers={"origin": origin, **asked}).status_code
        for origin in ("https://a.test", "https://b.test")
    ]
    assert statuses == [200, 400]


def test_log_lines_keep_what_the_host_has_bound(start, sqlite):
    async def binding(connection, fight, token):
        structlog.contextvars.bind_contextvars(user=token)
        return SERVICE

    worker, capture = start(sqlite, hosting(binding)), structlog.testing.LogCapture()
    structlog.configure(processors=[structlog.contextvars.merge_contextvars, capture])
    try:
        fight = worker.call("POST", "", "ann", json={"example": "duel"}).json()["fight"]
        worker.post(fight, "auto", {}, "ben")
        worker.join(fight, "cat").ask("auto")
    finally:
        structlog.reset_defaults()
    lines = [(line["event"], line.get("user")) for line in capture.entries]
    ours = [line for line in lines if line[0] != "failed"]
    assert ours == [("created", "ann"), ("step", "ben"), ("step", "cat")]
