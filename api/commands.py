"""Every command of ours as a struct, which `Encounter.submit` takes in place of a mapping.

They are gathered from their declarations. Type checkers read `commands.pyi`.
"""

from vambrace.components.commands import Rest
from vambrace.ecs.commands import Action, Command
from vambrace.schemas.messages import sendable_commands

_OURS = {
    kind.__name__: kind
    for kind in (Command, Action, Rest, *sendable_commands().values())
    if kind.__module__.startswith("vambrace.")
}
globals().update(_OURS)
__all__ = sorted(_OURS)
