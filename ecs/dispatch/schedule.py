"""Systems and their queues. A tick is one pass of esper over the systems, in order."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

import esper

Frame = dict["System", list[Any]]
"""Pending work, queued by the system that will do it."""


class System(esper.Processor):
    """Drains its own queue each tick. Work sent to an earlier system waits for the next."""

    handles: ClassVar[Mapping[type, Callable[[Any], None]]]

    def process(self, frame: Frame) -> None:
        if self in frame:
            for work in frame.pop(self):
                self.handles[type(work)](work)


class Schedule:
    def __init__(self, *systems: System) -> None:
        self.systems = systems
        self.system_for = {kind: system for system in systems for kind in system.handles}
