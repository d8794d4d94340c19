"""Health, readiness, metrics and the list of fights."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from threading import Event

import httpx
import pytest
from paths import TESTS
from prometheus_client.parser import text_string_to_metric_families

KEY = "the-service-key-of-the-tests"
SERVICE = {"Authorization": f"Bearer {KEY}"}


def figures(text):
    families = text_string_to_metric_families(text)
    return {
        (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
        for family in families
        for sample in family.samples
    }


def test_a_server_whose_database_fails_is_healthy_but_not_ready(start, tmp_path):
    worker = start(tmp_path / "fights")

    def statuses_after(statement):
        with closing(sqlite3.connect(tmp_path / "fights")) as other:
            other.execute(statement)
        return [worker.http.get(path).status_code for path in ("/health", "/ready")]

    assert statuses_after("ALTER TABLE vambrace_fights RENAME TO away") == [200, 503]
    assert statuses_after("ALTER TABLE away RENAME TO vambrace_fights") == [200, 200]


def test_a_silent_database_is_not_ready_and_is_asked_once(worker, monkeypatch):
    asked, answers = [], Event()
    monkeypatch.setattr("vambrace.server.readiness.PATIENCE_SECONDS", 0.05)
    worker.tables.database.fights = lambda *_: asked.append(1) or answers.wait(10)
    codes = [worker.http.get("/ready").json()["code"] for _ in range(3)]
    answers.set()
    assert (codes, asked) == (["unavailable"] * 3, [1])


def test_metrics_count_what_happened_and_name_nobody(worker):
    fight, tokens = worker.create()
    worker.hurt(fight), worker.hurt(fight), worker.get(fight, "view", "wrong")
    socket = worker.join(fight, tokens["bob"])
    assert socket.ask("command", command={"do": "end-turn", "actor": "vex"})["code"] == "not-yours"
    assert socket.ask(fight)["code"] == "bad-message"
    text = worker.http.get("/metrics", headers=SERVICE).text
    found = figures(text)
    assert {key[1:]: n for key, n in found.items() if key[0] == "vambrace_requests_total"} == {
        ("create_fight", "201", "http"): 1,
        ("submit", "200", "http"): 2,
        ("view", "401", "http"): 1,
        ("submit", "403", "socket"): 1,
        ("unread", "400", "socket"): 1,
    }
    assert found["vambrace_request_seconds_count", "submit", "http"] == 2
    assert found["vambrace_sockets",] == found["vambrace_fights_in_memory",] == 1
    assert not [each for each in (fight, KEY, "vex", *tokens.values(), "bob") if each in text]


@pytest.mark.parametrize("path", ["/metrics", "/v1/fights"])
def test_only_the_service_reads_metrics_and_lists_fights(worker, path):
    for token in (KEY[:-1], *worker.create()[1].values()):
        answer = worker.http.get(path, headers={"Authorization": f"Bearer {token}"})
        assert answer.status_code == 401
    assert worker.http.get(path).status_code == 401


def test_fights_are_listed_in_pages(start, database):
    worker = start(database)
    kept, hurt, deleted = (worker.create()[0] for _ in range(3))
    worker.hurt(hurt), worker.call("DELETE", f"/{deleted}")
    everything = worker.call("GET", "?limit=1000").json()["fights"]
    steps = {each["fight"]: each["steps"] for each in everything}
    assert (steps[kept], steps[hurt], deleted in steps) == (1, 2, False)
    assert list(steps) == sorted(steps)


def test_a_page_leads_to_the_next_even_in_a_database_of_format_1(start, tmp_path):
    worker = start(f"sqlite:///{shutil.copy(TESTS / 'format_1/fights.sqlite', tmp_path)}")
    [old] = worker.call("GET", "").json()["fights"]
    assert old["steps"] == len(worker.get(old["fight"], "steps")["steps"])
    ids = sorted([old["fight"], *(worker.create()[0] for _ in range(3))])
    first = worker.call("GET", "?limit=2").json()
    worker.call("DELETE", f"/{first['next']}")
    last = worker.call("GET", f"?limit=2&after={first['next']}").json()
    assert [each["fight"] for each in first["fights"] + last["fights"]] == ids
    assert last["next"] is None
    for query in ("limit=0", "limit=1001", "after=%00"):
        assert worker.call("GET", f"?{query}").json()["code"] == "bad-message"


def test_no_other_origin_is_allowed_by_default(worker):
    asked = {"origin": "https://a.test", "access-control-request-method": "POST"}
    for method in ("OPTIONS", "GET"):
        answer = worker.http.request(method, "/v1/fights", headers=asked | SERVICE)
        assert "access-control-allow-origin" not in answer.headers


def test_served_workers_share_their_figures_and_allow_an_origin(sqlite):
    command = [sys.executable, "-m", "vambrace", "serve", "--port", "0", "--json", "--workers", "2"]
    command += ["--database", sqlite, "--origin", "https://a.test"]
    settings = {**os.environ, "VAMBRACE_SERVICE_KEY": KEY}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            # Each request has a connection of its own, which either worker may take.
            headers = {**SERVICE, "origin": "https://a.test", "connection": "close"}
            with httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60) as http:
                asked = {
                    "access-control-request-method": "DELETE",
                    "access-control-request-headers": "authorization,content-type",
                }
                preflight = http.options("/v1/fights/any", headers=asked)
                assert preflight.status_code == 200
                for count in range(1, 21):
                    listed = http.get("/v1/fights")
                    found = figures(http.get("/metrics").text)
                    assert found["vambrace_requests_total", "list_fights", "200", "http"] == count
                for answer in (preflight, listed, http.get("/v1/fights/none/view")):
                    assert answer.headers["access-control-allow-origin"] == "https://a.test"
        finally:
            server.terminate()
