from functools import partial

from vambrace import Encounter


def test_a_command_is_pushed_to_all_and_a_cursor_resumes(worker):
    fight, tokens = worker.create()
    alice, bob = (worker.join(fight, tokens[name]) for name in ("alice", "bob"))
    assert [alice.welcome[key] for key in ("player", "name", "events")] == ["alice", "Ambush", []]
    assert alice.ask("options", combatant="vex")["options"]
    update = alice.ask("command", ref=7, command={"do": "end-turn", "actor": "vex"})
    news = {key: update[key] for key in ("events", "revision")}
    assert (update["type"], update["view"]["turn"]) == ("update", "kit")
    assert alice.next() == {"type": "result", "ref": 7, **news}
    assert bob.next() == update
    again = worker.join(fight, tokens["bob"], cursor=bob.welcome["revision"], views=False)
    assert again.welcome == {"type": "welcome", "player": "bob", "name": "Ambush", **news}
    assert worker.join(fight, tokens["bob"], cursor=999).closed() == (1008, "bad-cursor")


def test_a_player_hears_nothing_of_a_step_that_they_cannot_see(worker, monkeypatch):
    monkeypatch.setattr("vambrace.server.tables.Encounter", partial(Encounter, seed=7))

    def heard(secret_steps):
        fight, tokens = worker.create()
        alice = worker.join(fight, tokens["alice"])
        for _ in range(secret_steps):
            worker.hurt(fight, "sniper")
        update = alice.ask("command", command={"do": "end-turn", "actor": "vex"})
        return alice.welcome, update, alice.next(), worker.get(fight, "view", tokens["alice"])

    assert heard(3) == heard(0)


def test_nothing_comes_before_a_good_hello(start, sqlite):
    worker = start(sqlite, hello_seconds=0.2, sockets=1)
    fight, tokens = worker.create()
    assert worker.socket(fight).closed() == (1013, "too-slow")
    assert worker.join(fight, "wrong").closed() == (1008, "unauthorized")
    assert worker.socket(fight).ask("auto")["code"] == "unauthorized"
    assert worker.join(fight, tokens["bob"], **{"as": "alice"}).welcome["code"] == "gm-only"
    assert worker.join(fight, tokens["gm"], **{"as": "bob"}).welcome["player"] == "bob"
    assert worker.join(fight, tokens["bob"]).closed() == (1013, "too-many-sockets")


def test_bad_messages_get_errors_and_leave_the_socket_open(start, sqlite):
    worker = start(sqlite, burst=7, per_second=0.001)
    fight, tokens = worker.create()
    alice = worker.join(fight, tokens["alice"])
    for text, code in (
        ("nonsense", "bad-message"),
        ('{"type": []}', "bad-message"),
        ('{"type": "command"}', "bad-message"),
        ('{"a":' * 5000, "too-deep"),
        (" " * 200_000, "too-large"),
        ('{"type": "auto"}', "gm-only"),
        ("{}", "too-frequent"),
    ):
        alice.connection.send(text)
        assert alice.next()["code"] == code
    worker.hurt(fight, "vex")
    assert alice.next()["type"] == "update"


def test_a_client_that_does_not_read_is_dropped_and_stalls_nobody(start, sqlite):
    worker = start(sqlite, backlog_bytes=200_000, burst=10_000)
    fight, tokens = worker.create()
    slow, bob = (
        worker.socket(fight, max_queue=1, compression=None),
        worker.join(fight, tokens["bob"]),
    )
    slow.send("hello", token=tokens["alice"])
    slow.next()
    watchers = worker.tables.table(fight).watchers
    for _ in range(1000):
        if len(watchers) == 1:
            break
        slow.send("echo", ref="x" * 100_000)
    worker.hurt(fight, "kit")
    assert bob.next()["type"] == "update"
    assert slow.closed() == (1013, "too-slow")


def test_other_workers_push_steps_and_honour_revoking_and_deleting(start, database):
    here, there = start(database), start(database)
    fight, tokens = here.create()
    alice, bob = (there.join(fight, tokens[name]) for name in ("alice", "bob"))
    here.hurt(fight, "vex")
    assert alice.next()["view"] == here.get(fight, "view?as=alice")["view"]
    assert "view" in there.get(fight, "view", tokens["bob"])
    seat = next(each["seat"] for each in here.get(fight, "seats") if each["player"] == "bob")
    assert here.call("DELETE", f"/{fight}/seats/{seat}").status_code == 204
    assert bob.closed() == (1008, "unauthorized")
    assert there.get(fight, "view", tokens["bob"])["code"] == "unauthorized"
    here.hurt(fight, "vex")
    assert alice.next()["type"] == "update"
    here.call("DELETE", f"/{fight}")
    assert alice.closed() == (1008, "unknown-fight")
