"""Commits, races between workers, and what stays in memory."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from sqlalchemy.exc import OperationalError

from vambrace import Encounter, Recording


def test_racing_workers_apply_each_command_once(start, database):
    workers = [start(database, steps_per_snapshot=4) for _ in range(2)]
    fights = [workers[0].create()[0] for _ in range(3)]
    jobs = [(w, fight, f"{n}-{'é' * 100}") for n in range(10) for fight in fights for w in workers]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda job: job[0].hurt(job[1], id=job[2]), jobs))
    told = [(each["step"], each["events"]) for each in answers]
    assert told[::2] == told[1::2]
    for fight in fights:
        assert [each.health(fight) for each in workers] == [890, 890]
        recording = Recording.from_bytes(workers[1].call("GET", f"/{fight}/recording").content)
        assert (len(recording.steps), recording.verify()) == (11, None)


def test_a_stale_copy_neither_rejects_nor_accepts_wrongly(start, database):
    here, there = start(database), start(database)
    fight, _ = here.create()
    for worker in (here, there):
        worker.health(fight)
    vex, kit = ({"do": "end-turn", "actor": name} for name in ("vex", "kit"))
    assert here.post(fight, "commands", vex)["step"] == 1
    assert there.post(fight, "commands", kit)["step"] == 2
    assert here.post(fight, "commands", kit)["code"] == "not-your-turn"


def test_an_id_from_before_the_snapshot_is_applied_once(start, database):
    worker = start(database, steps_per_snapshot=2)
    fight, _ = worker.create()
    steps = [worker.hurt(fight, id=id)["step"] for id in "abcab"]
    assert (steps, worker.health(fight)) == ([1, 2, 3, 1, 2], 897)


def test_what_is_not_committed_is_not_acknowledged_pushed_or_kept(worker, monkeypatch, capsys):
    fight, tokens = worker.create()
    gm = worker.join(fight, tokens["gm"])

    def full_disk(entries):
        raise OperationalError("insert", None, OSError("the sniper"))

    with monkeypatch.context() as patch:
        patch.setattr(worker.tables.database, "append", full_disk)
        assert worker.hurt(fight, amount=50, id="a")["code"] == "unavailable"
    assert "sniper" not in "".join(capsys.readouterr())
    assert worker.hurt(fight, id="b")["step"] == 1
    assert gm.next()["view"]["combatants"]["guard"]["health"] == 899


def test_a_long_command_holds_up_only_its_own_table(worker, monkeypatch):
    (slow, _), (quick, _) = worker.create(), worker.create()
    began, release, submit = Event(), Event(), Encounter.submit

    def stalling(fight, command, by):
        if fight.id == slow:
            began.set()
            release.wait(10)
        return submit(fight, command, by=by)

    monkeypatch.setattr(Encounter, "submit", stalling)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(worker.hurt, slow)
        began.wait(10)
        assert (worker.hurt(quick)["step"], waiting.done()) == (1, False)
        release.set()
        assert waiting.result()["step"] == 1


def held_soon(tables, count):
    deadline = time.monotonic() + 5
    while tables.in_memory != count and time.monotonic() < deadline:
        time.sleep(0.01)
    return tables.in_memory == count


def test_an_idle_fight_leaves_memory_and_its_socket_lives_on(start, sqlite):
    worker = start(sqlite, idle_seconds=0.05)
    fight, tokens = worker.create()
    gm = worker.join(fight, tokens["gm"])
    assert held_soon(worker.tables, 0)
    worker.hurt(fight)
    assert gm.next()["revision"] == 2


def test_only_so_many_fights_stay_in_memory(start, sqlite):
    worker = start(sqlite, fights_in_memory=2)
    for _ in range(4):
        worker.hurt(worker.create()[0])
    assert held_soon(worker.tables, 2)
