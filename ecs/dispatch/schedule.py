"""Systems and their queues. A tick is one pass over the systems, in order."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

Frame = dict["System", list[Any]]
"""Pending work, queued by the system that will do it."""


class System:
    """Drains its own queue each tick. Work sent to an earlier system waits for the next."""

    handles: ClassVar[Mapping[type, Callable[[Any], None]]]


class Schedule:
    def __init__(self, *systems: System) -> None:
        self.systems = systems
        self.system_for = {kind: system for system in systems for kind in system.handles}

    def tick(self, frame: Frame) -> None:
        for system in self.systems:
            if system in frame:
                for work in frame.pop(system):
                    system.handles[type(work)](work)
                if not frame:
                    return
