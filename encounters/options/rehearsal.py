"""Runs a command as far as its first roll, prompt or tick, and takes it back."""

from collections.abc import Callable

from vambrace.components.commands import CloseDoor, OpenDoor
from vambrace.components.grid.place import DOOR, Door
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Action
from vambrace.ecs.errors import Rejected
from vambrace.ecs.fight import Committed
from vambrace.ecs.world import Entity
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.views.visibility import GM, Viewer, Wire
from vambrace.systems.attack.hooks import Strike
from vambrace.systems.engine import carry_out

Verdict = Wire | Rejected
"""The `info` of a legal command, or why it is not legal."""
Offer = tuple[Action, Wire]


class Rehearsal:
    def __init__(self, runner: Runner, actor: Entity, by: Viewer) -> None:
        self.runner = runner
        self.actor = actor
        self.by = by

    def run(self, command: Action, inspect: Callable[[], Wire] = dict) -> Verdict:
        """`inspect` adds to the `info`, from the fight as the command has left it."""
        with self.runner.supposing(self.by) as fight:
            fight.rehearsing = True
            before = fight.scene[Turn]
            if self.by is not GM and isinstance(command, (OpenDoor, CloseDoor)):
                # A player learns of a lock by trying the door.
                for door in fight.scene.owned(DOOR).values():
                    if door[Door].locked:
                        door.change(Door, locked=False)
            try:
                carry_out(fight, command)
            except Rejected as rejection:
                return rejection.with_traceback(None)
            except Committed:
                pass
            return {"cost": cost_between(before, fight.scene[Turn]), **inspect()}

    def own_strike(self) -> Strike | None:
        """For `inspect`. Another's strike, which the command has provoked, may come from hiding."""
        strikes = (work for work in self.actor.fight.queued() if isinstance(work, Strike))
        return next((each for each in strikes if each.actor is self.actor), None)


def cost_between(before: Turn, after: Turn) -> dict[str, int]:
    """The actions that the turn has lost, under the names that a view gives them."""
    spent = {}
    if after.standard < before.standard:
        spent["standard"] = before.standard - after.standard
    if after.move < before.move:
        spent["move"] = before.move - after.move
    if after.swift < before.swift:
        spent["swift"] = before.swift - after.swift
    return spent
