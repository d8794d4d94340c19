"""Refuses faces that no roll could take, which would leave the seed to roll in their place."""

from collections.abc import Iterable

from vambrace.components.commands import Redo, Undo
from vambrace.components.commands.gm import AddCombatant
from vambrace.components.creature import Creature
from vambrace.ecs.commands import Command
from vambrace.ecs.errors import Rejected, quoted
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.encounters.edits.newcomers import possible_ids
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.play.steps import Step
from vambrace.encounters.play.table_dice import purpose_in
from vambrace.encounters.views.state import visible_combatants
from vambrace.encounters.views.visibility import Viewer
from vambrace.formats.measures import counted, kebab
from vambrace.formats.spelling import hint
from vambrace.systems.lookup import choose, combatants

SYSTEM_PURPOSES = frozenset({"attack", "damage", "roll-off"})
"""The purposes that every ruleset has."""


def run_with_faces(runner: Runner, command: Command, by: Viewer) -> Step:
    """Run a command that was just sent. A recorded one is never vetted: the rules may differ."""
    if not (undeclared := undeclared_purposes(command, by, runner.fight)):
        return runner.run(command, by)
    with runner.tentatively() as keep:
        step = runner.run(command, by)
        require_rolled(undeclared, step, runner.fight)
        keep()
    return step


def undeclared_purposes(command: Command, by: Viewer, fight: Fight) -> list[str]:
    """The purposes in the command's `dice` that no rule declares. Rejects an unknown roller."""
    if not command.dice:
        return []
    if isinstance(command, Undo | Redo):
        raise Rejected("bad-command", "nothing is rolled for it, so it takes no `dice`")
    creatures = visible_combatants(fight, by)
    newcomers = possible_ids(command) if isinstance(command, AddCombatant) else []
    _require_rollers(command, [*creatures, *newcomers])
    return _undeclared(command, creatures.values(), fight)


def _require_rollers(command: Command, names: list[str]) -> None:
    ids = set(map(kebab, names))
    for label in command.dice or ():
        roller, dot, _ = label.rpartition(".")
        if dot and kebab(roller) not in ids:
            choose(roller, names, "combatant")


def require_rolled(undeclared: list[str], step: Step, fight: Fight) -> None:
    """A rule that rolls for a purpose without declaring it still gets its faces."""
    # A host's rule may yet roll, once the prompt is answered.
    if undeclared and not (step.pause and fight.rulebook.has_plugins):
        rolled = {roll.key[2] for roll in step.rolls}
        _refuse([purpose for purpose in undeclared if purpose not in rolled], fight)


def require_amendment_rolled(correction: Command, steps: list[Step], runner: Runner) -> None:
    """As `require_rolled`, for an amendment, whose rollers may have left the fight since."""
    if correction.dice:
        _require_rollers(
            correction,
            list({n for each in runner.history[-len(steps) - 1 :] for n in each.roster.sides}),
        )
        rolled = {roll.key[2] for step in steps for roll in step.rolls}
        undeclared = _undeclared(correction, combatants(runner.fight), runner.fight)
        _refuse([purpose for purpose in undeclared if purpose not in rolled], runner.fight)


def require_declared(command: Command, fight: Fight) -> None:
    """Reject undeclared purposes, for a command that cannot be run to see what it rolls."""
    if not fight.rulebook.has_plugins:
        _refuse(_undeclared(command, combatants(fight), fight), fight)


def _undeclared(command: Command, creatures: Iterable[Entity], fight: Fight) -> list[str]:
    purposes = dict.fromkeys(map(purpose_in, command.dice or ()))
    strange = purposes.keys() - SYSTEM_PURPOSES - fight.rulebook.purposes
    # Any skill on a sheet can be checked.
    for creature in creatures if strange else ():
        strange -= creature[Creature].skills.keys()
    return [purpose for purpose in purposes if purpose in strange]


def _refuse(purposes: list[str], fight: Fight) -> None:
    if purposes:
        first, known = purposes[0], sorted(fight.rulebook.purposes | SYSTEM_PURPOSES)
        more = f" or {counted(len(purposes) - 1, 'other')}" if purposes[1:] else ""
        reason = f"dice: no rule in play rolls for {quoted(first)}{more}; {hint(first, known)}"
        raise Rejected("unknown-purpose", reason)
