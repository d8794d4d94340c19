import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pytest

from vambrace import BadInput, Workers, simulate
from vambrace.batches import pools
from vambrace.batches.batch import run_each

RULE = '''
from vambrace.rules.kit import Rule

class Idle(Rule, frozen=True):
    """Does nothing."""
    id = "{}.idle"
'''
HOST = """
import imported
from vambrace import Workers, load_plugins, load_scenario, simulate

if __name__ == "__main__":
    load_plugins()
    scenario = load_scenario("duel", {"with": ["project.idle", "imported.idle"]})
    print(simulate(scenario, 2, workers=Workers(2)).fights)
"""
SLEEPER = """
import os, signal, time
from pathlib import Path
from vambrace.batches.batch import Workers, run_each

def sleep(_):
    Path(f"{os.getpid()}.pid").touch()
    while True:
        time.sleep(0.01)

if __name__ == "__main__":
    # A shell's background job inherits Ctrl-C as ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        list(run_each(sleep, range(100), Workers(2), 1))
    except KeyboardInterrupt:
        raise SystemExit(130)
"""


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_keep_their_order_and_few_items_are_read_ahead(jobs):
    items = count()
    assert list(islice(run_each(str, items, Workers(jobs), 3), 50)) == list(map(str, range(50)))
    assert next(items) <= 50 + 3 * 8


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_error_comes_after_the_results_before_it(jobs):
    results = run_each(int, ["1", "2", "x", "4"], Workers(jobs))
    assert list(islice(results, 2)) == [1, 2]
    with pytest.raises(ValueError, match="'x'"):
        next(results)


def test_workers_load_the_projects_rules_and_the_hosts(tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.vambrace]\nplugins = ["project.py"]')
    for name in ("project", "imported"):
        (tmp_path / f"{name}.py").write_text(RULE.format(name))
    done = subprocess.run([sys.executable, "-c", HOST], cwd=tmp_path, capture_output=True)
    assert (done.stdout.strip(), done.stderr) == (b"2", b"")


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_stops_busy_workers_in_silence(tmp_path):
    (tmp_path / "host.py").write_text(SLEEPER)
    command = [sys.executable, "host.py"]
    host = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, process_group=0)
    while not list(tmp_path.glob("*.pid")) and host.poll() is None:
        time.sleep(0.02)
    os.killpg(host.pid, signal.SIGINT)
    # The pipe closes only when every worker has gone.
    assert host.communicate(timeout=60)[1] == b""
    assert host.returncode == 130


def test_a_cluster_gives_the_same_odds():
    from distributed import LocalCluster

    on_loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, processes=False, **on_loopback) as cluster:
        there = simulate("duel", 6, seed=1, workers=Workers(scheduler=cluster.scheduler_address))
    assert there == simulate("duel", 6, seed=1)


def test_a_scheduler_that_cannot_be_reached(monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(BadInput, match=f"scheduler {address}: cannot be reached"):
            list(run_each(abs, [1], Workers(scheduler=address)))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BadInput, match=r"vambrace\[cluster\]"):
        list(run_each(abs, [1], Workers(scheduler="tcp://127.0.0.1:1")))


def test_work_that_cannot_travel_is_refused():
    with pytest.raises(BadInput, match="top level of a module"):
        list(run_each(lambda item: item, [1], Workers(2)))


def test_windows_gets_no_more_processes_than_its_pools_take(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(pools, "ProcessPoolExecutor", lambda jobs, *_: ThreadPoolExecutor(jobs))
    for asked, size in ((61, 61), (64, 61)):
        with pools.local(asked) as pool:
            assert pool.size == size
