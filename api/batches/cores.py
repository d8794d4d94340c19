"""What the machine allows this process."""

import os
import sys
from math import ceil
from pathlib import Path

_QUOTA = Path("/sys/fs/cgroup/cpu.max")
_THREADS = Path("/proc/self/task")


def usable_cores() -> int:
    """Those that it may run on, and no more than its container's share of time."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    try:
        quota, period = map(int, _QUOTA.read_text().split())
    except (OSError, ValueError):
        return cores
    return min(cores, ceil(quota / period))


def can_fork() -> bool:
    """A fork can deadlock if there is a second thread, and the libraries of macOS start some."""
    return sys.platform == "linux" and _THREADS.is_dir() and len([*_THREADS.iterdir()]) == 1
