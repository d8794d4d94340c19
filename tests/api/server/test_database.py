"""Where a SQLite file goes, and what PostgreSQL does to its clients."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url

from vambrace import BadInput
from vambrace.server import Tables


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    return tmp_path


@pytest.mark.parametrize(
    ("location", "file"),
    [
        ("sqlite:///u.db?timeout=5", "u.db"),
        ("sqlite:///file:u.db?uri=true", "u.db"),
        ("sqlite:///file:my%20u.db?mode=rwc&uri=true", "my u.db"),
        ("sqlite:///file://{folder}/new/u.db?uri=true", "new/u.db"),
        ("sqlite:///u.db?uri=true&cache=private", "u.db"),
        ("sqlite:///~/t.db", "home/t.db"),
        ("sqlite:///file:~/t.db?uri=true", "home/t.db"),
        (Path("what? %41/t.db"), "what? %41/t.db"),
    ],
)
def test_the_file_that_was_meant_is_made_for_its_owner_only(location, file, folder):
    tables = Tables(location.format(folder=folder) if isinstance(location, str) else location)
    made = {path: path.stat().st_mode & 0o777 for path in folder.rglob("*") if path.is_file()}
    tables.database.close()
    assert made == {folder / f"{file}{ending}": 0o600 for ending in ("", "-wal", "-shm")}


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///file::memory:?uri=true", "expected sqlite:///FILE"),
        ("sqlite:///file:u?mode=memory&uri=true", "expected sqlite:///FILE"),
        ("sqlite://folder/u.db", "expected sqlite:///FILE"),
        ("sqlite:///file:u.db?mode=rw&uri=true", "cannot be opened"),
        ("sqlite:///what?.db", "starts the URL's options"),
        ("sqlite:///~no-such-user/u.db", "nobody's home"),
        ("sqlite+aiosqlite:///u.db", "async driver"),
    ],
)
def test_a_url_that_names_no_usable_file_makes_none(url, cause, folder):
    with pytest.raises(BadInput, match=cause):
        Tables(url)
    assert not list(folder.iterdir())


def test_a_dropped_idle_connection_goes_unnoticed(start, postgres):
    name = secrets.token_hex(8)
    url = f"{postgres}{'&' if '?' in postgres else '?'}application_name={name}"
    worker = start(url, poll_seconds=60)
    fight, _ = worker.create()
    drop = "select pg_terminate_backend(pid, 5000) from pg_stat_activity where application_name=%s"
    with psycopg.connect(postgres, autocommit=True) as admin:
        assert admin.execute(drop, [name]).fetchall()
        assert worker.health(fight) == 900
        assert admin.execute(drop, [name]).fetchall()
        assert worker.hurt(fight)["step"] == 1


@pytest.mark.parametrize(
    "lock",
    [
        "select 1 from vambrace_fights where id = %s for update",
        "insert into vambrace_steps (fight, number, data) values (%s, 1, '')",
    ],
)
def test_a_locked_fight_holds_up_only_itself(start, postgres, lock):
    worker = start(postgres)
    (locked, _), (free, _) = worker.create(), worker.create()
    with ThreadPoolExecutor(21) as pool, psycopg.connect(postgres) as admin:
        admin.execute(lock, [locked])
        command = pool.submit(worker.hurt, locked)
        # There are more of these than the server has connections.
        seats = [pool.submit(worker.post, locked, "seats", {"gm": True}) for _ in range(20)]
        assert [worker.hurt(free)["step"] for _ in range(5)] == [1, 2, 3, 4, 5]
        assert not command.done()
        admin.rollback()
        assert command.result()["step"] == 1
        assert all("token" in each.result() for each in seats)


def test_a_fight_that_stays_locked_is_unavailable(start, postgres, monkeypatch):
    monkeypatch.setattr("vambrace.server.store.locks.LOCK_SECONDS", 0.05)
    worker = start(postgres)
    fight, _ = worker.create()
    with psycopg.connect(postgres) as admin:
        admin.execute("select 1 from vambrace_fights where id = %s for update", [fight])
        assert worker.hurt(fight, amount=50)["code"] == "unavailable"
    assert worker.health(fight) == 900


def test_it_assumes_no_encoding_or_isolation_of_the_database(start, postgres):
    name = f"vambrace_{secrets.token_hex(8)}"
    url = make_url(postgres).set(database=name).render_as_string(hide_password=False)
    with psycopg.connect(postgres, autocommit=True) as admin:
        admin.execute(f"create database {name} encoding 'SQL_ASCII' locale 'C' template template0")
        try:
            admin.execute(f"alter database {name} set default_transaction_isolation = serializable")
            worker = start(url, poll_seconds=60)
            fight, _ = worker.create()
            assert worker.post(fight, "seats", {"player": "Яна"})["player"] == "Яна"
            with worker.tables.database._writing(fight) as connection:
                assert connection.get_isolation_level() == "READ COMMITTED"
        finally:
            admin.execute(f"drop database {name} with (force)")
