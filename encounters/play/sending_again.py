"""Sends a command that was taken back again, with the dice and the answers that it had."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from vambrace.components.commands import AddCombatant, PassTime
from vambrace.ecs.commands import Command
from vambrace.ecs.prompts import Responder
from vambrace.ecs.rolling.dice import Roll
from vambrace.encounters.edits.as_read import without_sheet
from vambrace.encounters.play.command_input import authorize
from vambrace.encounters.play.earlier_rolls import EarlierRolls
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.play.steps import Step, faces_left
from vambrace.encounters.play.table_dice import choices_among


def send_again(
    runner: Runner,
    command: Command,
    before: list[Step],
    responder: Responder | None,
    finish: Callable[[Step], Step] | None = None,
) -> Step:
    by, last = before[0].by, before[-1]
    command = authorize(replace(command, dice=None), by, runner.fight, None, stored=True)
    command = replace(command, dice=faces_left(last.pause) or None)
    # The rolls of a long rest need not be kept, since nobody has read them.
    earlier = EarlierRolls(rolls_of(before), keep_seeded=not isinstance(command, PassTime))
    choices = choices_among(last.replies)
    if not isinstance(command, AddCombatant):
        # An edit or a change of rules was read against a scene that may differ now.
        choices = without_sheet(choices)
    return runner.run(command, by, choices, responder, earlier, finish)


def rolls_of(steps: list[Step]) -> Iterator[Roll]:
    return (roll for step in steps for roll in step.rolls)
