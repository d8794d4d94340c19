"""Latency and CPU with many tables on loopback, each sending one attack a second on its own socket.

The clock runs from when a command was due until it is acknowledged, so a server that falls behind
cannot slow the load down. It covers the commit, and the push of the events and the view's changes.

With `--beside OTHER_PYTHON`, that installation's server, such as 0.1.0's, then takes the same load
with whole views, and the ratios follow.
"""

import argparse
import asyncio
import gc
import random
import sys
import tempfile
from statistics import quantiles
from time import perf_counter

from loopback import PATIENCE_SECONDS, SCENARIO, Client, serving

WARM_UP_SECONDS = 3


async def play(client, start, seconds):
    latencies = []
    for second in range(seconds):
        due = start + second
        await asyncio.sleep(due - perf_counter())
        while not await client.submit(client.next_command()):
            pass
        latencies.append(perf_counter() - due)
    return latencies


async def play_all(clients, seconds):
    start = perf_counter()
    async with asyncio.timeout(seconds + PATIENCE_SECONDS):
        played = await asyncio.gather(*(play(c, start + random.random(), seconds) for c in clients))
    return [1000 * latency for latencies in played for latency in latencies]


async def load(server, clients, seconds):
    """Each command's latency, and the server's CPU time for one, in milliseconds."""
    for client in clients:
        await client.join(server)
    # The clients' own collector would add its pauses to the server's.
    gc.disable()
    await play_all(clients, WARM_UP_SECONDS)
    before = server.cpu_seconds()
    latencies = await play_all(clients, seconds)
    cpu = (server.cpu_seconds() - before) / len(latencies)
    await asyncio.gather(*(client.socket.close() for client in clients))
    return latencies, 1000 * cpu


def with_armies_of(size):
    """The scenario with longer or shorter ranks."""
    soldier = SCENARIO["combatants"]["red-1"]
    combatants = {
        f"{side}-{file}": soldier | {"side": side, "position": [file, y]}
        for y, side in enumerate(("red", "blue"))
        for file in range(1, size + 1)
    }
    return SCENARIO | {"combatants": combatants, "map": {"width": size + 2, "height": 8}}


def measure(asked, python, tables, changes):
    scenario = with_armies_of(asked.rank) if asked.rank else SCENARIO
    with tempfile.TemporaryDirectory() as folder:
        database = asked.database or f"sqlite:///{folder}/fights.sqlite"
        with serving(database, f"{folder}/log", asked.workers, python) as server:
            clients = [Client(*server.create(scenario), changes) for _ in range(tables)]
            latencies, cpu = asyncio.run(load(server, clients, asked.seconds))
    centiles = quantiles(latencies, n=100, method="inclusive")
    sent = "changes" if changes else "whole views"
    print(f"{tables} tables, {sent}, {asked.workers} worker(s), {len(latencies):,} commands")
    print(f"p50 {centiles[49]:.1f} ms, p99 {centiles[98]:.1f} ms, worst {max(latencies):.1f} ms")
    print(f"CPU for a command {cpu:.2f} ms")
    return centiles[98], cpu


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="a URL; by default, a temporary SQLite file")
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--rank", type=int, help="soldiers on each side; by default, four")
    parser.add_argument("--whole", action="store_true", help="ask for whole views")
    parser.add_argument("--beside", metavar="OTHER_PYTHON")
    parser.add_argument("--its-tables", type=int, help="the other's; by default, as many")
    asked = parser.parse_args()
    p99, cpu = measure(asked, sys.executable, asked.tables, not asked.whole)
    if asked.beside:
        print("\nThe other:")
        its_p99, its_cpu = measure(asked, asked.beside, asked.its_tables or asked.tables, False)
        print(f"\nRatio to the other: p99 {p99 / its_p99:.2f}, CPU {cpu / its_cpu:.2f}")


if __name__ == "__main__":
    main()
