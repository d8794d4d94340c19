import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count, islice

import pytest

from vambrace import Workers, simulate
from vambrace.batches import cores, helping, pools
from vambrace.batches.batch import keeping, run_each

AS_NEEDED = Workers(jobs=None)
HOST = """
import os, signal, sys, time
from pathlib import Path
from vambrace.batches import helping
from vambrace.batches.batch import Workers, run_each

def nap(item):
    Path(f"{os.getpid()}.pid").touch()
    time.sleep(0.01)
    return item

helping.usable_cores = lambda: 3
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    assert list(run_each(nap, range(60), Workers(None))) == list(range(60))
    list(run_each(nap, range(10**6), Workers(None)))
except KeyboardInterrupt:
    raise SystemExit(130)
"""


@pytest.fixture
def started(monkeypatch):
    """Each item takes a second on four cores. Helpers are threads, and their starts are listed."""
    starts = []

    @contextmanager
    def local(jobs, fork=False):
        starts.append(jobs)
        with ThreadPoolExecutor(1) as executor:
            yield pools.Pool(executor.submit, jobs)

    monkeypatch.setattr(pools, "local", local)
    monkeypatch.setattr(helping, "usable_cores", lambda: 4)
    monkeypatch.setattr(helping, "can_fork", lambda: False)
    monkeypatch.setattr(helping, "perf_counter", count().__next__)
    return starts


@pytest.mark.parametrize(("items", "starts"), [(0, []), (4, []), (500, [3])])
def test_only_a_long_batch_gets_helpers(started, items, starts):
    assert list(run_each(str, range(items), AS_NEEDED)) == list(map(str, range(items)))
    assert started == starts


def test_one_core_gets_none(started, monkeypatch):
    monkeypatch.setattr(helping, "usable_cores", lambda: 1)
    assert len(list(run_each(str, range(50), AS_NEEDED))) == 50
    assert not started


def test_short_batches_that_add_up_share_one_start(started):
    with keeping(AS_NEEDED):
        for _ in range(9):
            assert list(run_each(str, range(3), AS_NEEDED)) == ["0", "1", "2"]
    assert len(started) == 1


@pytest.mark.parametrize("before", [3, 7, 30])
def test_an_error_comes_after_the_results_before_it(started, before):
    results = run_each(int, ["1"] * before + ["x"] + ["y"] * 30, AS_NEEDED)
    assert list(islice(results, before)) == [1] * before
    with pytest.raises(ValueError, match="'x'"):
        next(results)


def test_work_that_cannot_travel_is_done_here(started):
    assert list(run_each(lambda item: -item, range(30), AS_NEEDED)) == list(range(0, -30, -1))


def test_so_is_all_where_no_process_can_start(started, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    monkeypatch.setattr(pools, "local", refuse)
    assert list(run_each(abs, range(30), AS_NEEDED)) == list(range(30))


def test_the_odds_are_the_same(started):
    assert simulate("duel", 9, seed=1, workers=AS_NEEDED) == simulate("duel", 9, seed=1)
    assert started


@pytest.mark.parametrize(("quota", "most"), [("50000 100000", 1), ("max 100000", 8)])
def test_a_containers_quota_counts(tmp_path, monkeypatch, quota, most):
    (tmp_path / "cpu.max").write_text(quota)
    monkeypatch.setattr(cores, "_QUOTA", tmp_path / "cpu.max")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 8)
    assert cores.usable_cores() == most


def test_a_process_with_threads_is_not_forked():
    with ThreadPoolExecutor(1) as executor:
        assert not executor.submit(cores.can_fork).result()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_forked_helpers_work_and_ctrl_c_stops_them_in_silence(tmp_path):
    command = [sys.executable, "-c", HOST]
    host = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, process_group=0)
    # More than one batch's processes, so the second has forked too.
    while len(list(tmp_path.glob("*.pid"))) < 4 and host.poll() is None:
        time.sleep(0.02)
    if host.poll() is None:
        os.killpg(host.pid, signal.SIGINT)
    assert host.communicate(timeout=60)[1] == b""
    assert host.returncode == 130
