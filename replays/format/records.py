"""The records of a recording: one header, then one for each step."""

from typing import Any

from msgspec import Struct

from vambrace.ecs.prompts import Reply
from vambrace.ecs.rolling.dice import Roll
from vambrace.ecs.world import Path
from vambrace.encounters.play.steps import Pause, Resumption
from vambrace.encounters.views.state import Derived
from vambrace.encounters.views.visibility import GM, Privacy, Viewer, Wire
from vambrace.rules.loading.ruleset import Settings


class Header(Struct, frozen=True, forbid_unknown_fields=True):
    engine: str
    name: str
    seed: bytes
    declared: str
    """JSON: the scenario as it was written, and the choices of rules laid over its own."""
    rules: Settings
    """The rules as they were resolved, each with all its parameters."""
    entities: list[tuple[Path, list[Wire]]]


class Patch(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    path: Path
    component: str
    fields: dict[str, Any] | None
    """The fields that changed, or None if the component was removed."""


class StoredStep(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    command: Wire
    by: str | None
    """None is the GM."""
    replies: list[Reply]
    rolls: list[Roll]
    events: list[Wire]
    patches: list[Patch]
    derived: dict[str, Derived]
    """For each combatant whose derived numbers changed, all of them."""
    pause: Pause | None
    privacy: dict[str, Privacy]
    """For each kind of event that no earlier step had."""
    sets_aside: bool = False
    resumed: Resumption | None = None

    @property
    def sender(self) -> Viewer:
        return GM if self.by is None else self.by
