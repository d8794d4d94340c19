"""What Prometheus is told. Labels are our own words, never a fight's id, a name or a token."""

import os
from collections.abc import Iterable
from functools import cache
from time import perf_counter

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric
from prometheus_client.multiprocess import MultiProcessCollector

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""The variable that names where the workers of one port keep their figures."""

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    """A Prometheus collector. Its registry is its own, so it clashes with nothing of a host's."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self._requests = Counter(
            "vambrace_requests",
            "Requests answered.",
            ["via", "action", "status"],
            registry=registry,
        )
        self._seconds = Histogram(
            "vambrace_request_seconds",
            "The time to answer a request.",
            ["via", "action"],
            registry=registry,
            buckets=_SECONDS,
        )
        self._series = cache(self._find_series)
        self.sockets = Gauge(
            "vambrace_sockets", "Seated sockets.", registry=registry, multiprocess_mode="livesum"
        )
        self.fights_in_memory = Gauge(
            "vambrace_fights_in_memory",
            "Fights held in memory.",
            registry=registry,
            multiprocess_mode="livesum",
        )

    def answered(self, via: str, action: str, status: int, began: float) -> None:
        """`began` is by `perf_counter`."""
        requests, seconds = self._series(via, action, status)
        requests.inc()
        seconds.observe(perf_counter() - began)

    def _find_series(self, via: str, action: str, status: int) -> tuple[Counter, Histogram]:
        return self._requests.labels(via, action, status), self._seconds.labels(via, action)

    def collect(self) -> Iterable[Metric]:
        if SHARED_FOLDER not in os.environ:
            return self._registry.collect()
        # A scrape reaches any one worker of a port, which must answer for all of them.
        everyone = CollectorRegistry()
        MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
        ours = {metric.name for metric in self._registry.collect()}
        return [metric for metric in everyone.collect() if metric.name in ours]
