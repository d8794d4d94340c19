"""Corrects an earlier command, and sends the later ones again with their dice and answers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.commands import Answer, Redo, Undo
from vambrace.components.commands.gm import SetPosition
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.commands import Command
from vambrace.ecs.errors import Rejected
from vambrace.ecs.prompts import Responder, take_default
from vambrace.encounters.edits.as_read import without_sheet
from vambrace.encounters.play.command_input import authorize, is_same_request, parse_command
from vambrace.encounters.play.earlier_rolls import EarlierRolls
from vambrace.encounters.play.history import History
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.play.sending_again import rolls_of, send_again
from vambrace.encounters.play.steps import Step, faces_left
from vambrace.encounters.play.table_dice import choices_among, labels_from_gm, purpose_in
from vambrace.encounters.views.rejections import word_for
from vambrace.encounters.views.visibility import GM
from vambrace.formats.reading import inside
from vambrace.formats.wire import to_wire

if TYPE_CHECKING:
    from vambrace import types

MAX_AMENDED = 1000
MAX_DRAGS = 2000
"""A host sends one for each token that is moved, so they are counted apart."""


class Dropped(Struct, frozen=True):
    step: int
    reason: str


class Amendment(Struct, frozen=True):
    """What an amendment did, or would do. It is the GM's to see."""

    changes: dict[str, tuple[object, object]]
    """Each value of the GM's view that differs, such as "combatants.vex.health": before, after."""
    events: list[types.Event]
    """Those of the corrected command and of the later ones."""
    dropped: list[Dropped]
    """The later commands that are no longer legal."""


def rewrite(runner: Runner, number: int, correction: Command) -> tuple[list[Step], list[Dropped]]:
    """Undo back to a step, send `correction` in its place, and send what came after it again."""
    if isinstance(correction, Answer | Undo | Redo):
        raise Rejected("bad-command", "amend the command itself, not an answer, undo or redo")
    history = runner.history
    standing = list(_standing_back_to(history, number))[::-1]
    for _ in standing:
        runner.run(Undo(), GM)
    steps, dropped = [], []
    sent = [standing[0], *(chain for chain in standing[1:] if not chain[0].dropped)]
    for chain in sent:
        # No later command could be sent past a prompt, so only the last may open one.
        responder = None if chain is sent[-1] else take_default
        if chain is sent[0]:
            steps.append(_correct(runner, correction, chain, responder))
            continue
        try:
            command = replace(parse_command(chain[0].command, runner.rulebook), id=None)
            steps.append(send_again(runner, command, chain, responder))
        except Rejected as rejection:
            dropped.append(Dropped(chain[0].number, str(word_for(GM, rejection, runner.fight))))
    return steps, dropped


def amendable(history: History) -> list[Step]:
    """The commands that stand and that an amendment can reach, the earliest first."""
    return [chain[0] for _, chain in _standing(history)][::-1]


def _standing(history: History) -> Iterator[tuple[int, list[Step]]]:
    """Each command's place in history, and its steps, from the latest back."""
    at = history.counters.standing
    commands = drags = 0
    while at and commands < MAX_AMENDED and drags < MAX_DRAGS:
        chain = history.command_at(at)
        while isinstance(chain[0].command, Redo):
            chain = history.command_at(history[history[chain[0].number - 1].undone - 1].standing)
        yield at, chain
        if chain[0].does == tag_of(SetPosition):
            drags += 1
        else:
            commands += 1
        at = history.standing_before(at)


def _standing_back_to(history: History, number: int) -> Iterator[list[Step]]:
    for at, chain in _standing(history):
        yield chain
        first_sent = chain[0].resumed.first_sent if chain[0].resumed else at
        if number in (at, first_sent, *(step.number for step in chain)):
            return
    raise Rejected(
        "no-such-step",
        "step {number} is not among the last {limit} commands and {drags} drags that stand",
        number=number,
        limit=MAX_AMENDED,
        drags=MAX_DRAGS,
    )


def _correct(
    runner: Runner, correction: Command, before: list[Step], responder: Responder | None
) -> Step:
    """Send the correction. Table rolls are kept, even for a new target, unless it gives others."""
    first, command = before[0], authorize(correction, GM, runner.fight, None)
    if is_same_request(command, first.command) and command.dice == to_wire(first.command).get(
        "dice"
    ):
        # The command keeps its sender, and that sender's rights over the dice.
        own_id = command.id if first.by is GM else None
        return send_again(runner, replace(command, id=own_id), before, responder)
    corrected = {purpose_in(label) for label in command.dice or ()}
    from_gm = labels_from_gm(before[-1].replies)
    faces = {
        label: each
        for label, each in faces_left(before[-1].pause).items()
        if (first.by is GM or label in from_gm) and purpose_in(label) not in corrected
    }
    command = replace(command, dice=faces | (command.dice or {}) or None)
    earlier = EarlierRolls(rolls_of(before), any_subject=True, corrected=corrected)
    choices = without_sheet(choices_among(before[-1].replies))
    return runner.run(command, GM, choices, responder, earlier)


def differences(before: object, after: object, place: str = "") -> dict[str, tuple[object, object]]:
    if isinstance(before, dict) and isinstance(after, dict):
        return {
            where: pair
            for key in before | after
            for where, pair in differences(
                before.get(key), after.get(key), inside(place, key)
            ).items()
        }
    return {} if before == after else {place: (before, after)}
