"""Lets the GM go ahead of a command that waits at a prompt.

The paused command is set aside, the GM's is run, and the paused one is sent again. Each is a step
of its own, so a recording reads as if the GM's command had come first.
"""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from vambrace.components.commands import Answer, Undo
from vambrace.components.events import CommandDropped, CommandRestarted, Prompted, PromptWithdrawn
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.errors import Rejected
from vambrace.ecs.events import Event
from vambrace.ecs.prompts import Reply, Responder
from vambrace.encounters.play.command_input import authorize, parse_command
from vambrace.encounters.play.earlier_rolls import EarlierRolls
from vambrace.encounters.play.history import History
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.play.sending_again import send_again
from vambrace.encounters.play.shown import audience_of, shown_events, unnoticed_by
from vambrace.encounters.play.steps import SPECTATOR, JoinedSteps, Resumption, Step
from vambrace.encounters.views.visibility import GM, Viewer, Wire, roster_of
from vambrace.formats.wire import to_json_ready

_HOW_IT_WAS_SENT = ("given", "audience", "sight")


def run_unblocked(
    runner: Runner, command: Command, by: Viewer, run: Callable[[Runner, Command, Viewer], Step]
) -> Step:
    """Authorize and `run` a command, ahead of the paused one if it may go there. All or nothing."""
    history, prompt = runner.history, runner.pause.prompt if runner.pause else None
    if by is not GM or not (history.counters.waiting or _goes_ahead(command, runner)):
        return run_then_resume(
            runner, partial(run, runner, authorize(command, by, runner.fight, prompt), by)
        )
    with runner.tentatively() as keep:
        while _goes_ahead(command, runner):
            runner.set_aside()
            prompt = None
        try:
            step = run(runner, authorize(command, by, runner.fight, prompt), by)
        except Rejected as rejection:
            if isinstance(command, Action) and rejection.code == "not-your-turn":
                # The paused command may be the one that passes the turn.
                raise Rejected("prompt-open", "a prompt must be answered first") from rejection
            raise
        resume_waiting(runner)
        keep()
    return with_resumed(history, step)


def run_then_resume(runner: Runner, run: Callable[[], Step]) -> Step:
    """Run a step, and then the commands that were waiting for it to finish. All or nothing."""
    if not runner.history.counters.waiting:
        return run()
    with runner.tentatively() as keep:
        step = run()
        resume_waiting(runner)
        keep()
    return with_resumed(runner.history, step)


def _goes_ahead(command: Command, runner: Runner) -> bool:
    history = runner.history
    if isinstance(command, Undo):
        # It takes back what was sent last, which may stand before a command that was resumed.
        last = history.last_command()
        resumed = last[0].resumed if len(last) == 1 else None
        return resumed is not None and history.standing_before(last[0].number) > resumed.last_sent
    if runner.pause is None or isinstance(command, Answer):
        return False
    if isinstance(command, Action) and command.needs_turn:
        # Nobody can begin another action in the middle of their own.
        acting = authorize(command, GM, runner.fight, None)
        return isinstance(acting, Action) and acting.actor != history.last_command()[0].actor
    return True


def with_resumed(history: History, step: Step) -> Step:
    """A step as its sender gets it: with the events of the commands that went on after it."""
    parts = [step]
    while (number := parts[-1].number + 1) < len(history) and history[number].resumed:
        parts.append(history[number])
    return JoinedSteps.of(parts) if parts[1:] else step


def resume_waiting(runner: Runner) -> None:
    while runner.history.counters.waiting and runner.pause is None:
        resume(runner)


def resume(runner: Runner, responder: Responder | None = None) -> Step:
    """Send the command that was last set aside again, or drop it if it is no longer legal."""
    aside = runner.history.set_aside()
    first = aside[0]
    source = runner.history.command_at(_resumption(aside).source)
    try:
        command = replace(parse_command(first.command, runner.rulebook), id=None, revision=None)
        return send_again(runner, command, source, responder, partial(_as_resumed, aside))
    except Rejected as rejection:
        return _drop(runner, aside, rejection)


def run_as_recorded(
    runner: Runner,
    command: Command,
    by: Viewer,
    resumed: bool,
    known: Sequence[Reply],
    responder: Responder | None = None,
    earlier: EarlierRolls | None = None,
) -> Step:
    """As `Runner.run`, for a command that may have been `resumed` when it was recorded."""
    finish = None
    if resumed and runner.history.counters.waiting:
        finish = partial(_as_resumed, runner.history.set_aside())
    return runner.run(command, by, known, responder, earlier, finish)


def _resumption(aside: list[Step]) -> Resumption:
    start, before = aside[0].number, aside[0].resumed
    if before is None:
        return Resumption(start, aside[-1].number, start)
    last_sent = aside[-1].number if aside[1:] else before.last_sent
    return Resumption(before.first_sent, last_sent, before.source if before.dropped else start)


def _drop(runner: Runner, aside: list[Step], rejection: Rejected) -> Step:
    first = aside[0]
    gone = first.actor is not None and first.actor not in roster_of(runner.fight).sides
    # The reason may rest on what the GM has just done in secret.
    event = CommandDropped(
        gone,
        str(rejection),
        audience=audience_of(aside),
        sight=unnoticed_by(aside),
        withheld=["reason"],
    )
    command = {k: v for k, v in to_json_ready(first.command).items() if k not in ("id", "revision")}
    step = runner.bare_step(command, first.by, [] if first.dropped else [event], [])
    step.resumed = replace(_resumption(aside), dropped=True)
    runner.adopt(step)
    return step


def _as_resumed(aside: list[Step], step: Step) -> Step:
    """The new run, with its prompt's old id if the question stands, and what each viewer knows."""
    events, was, now = list(step.events), aside[-1].pause, step.pause
    notices: list[Event | Wire] = []
    if was and now and (was.prompt.question, was.count) == (now.prompt.question, now.count):
        step.pause = replace(now, prompt=replace(now.prompt, id=was.prompt.id))
        for event in events:
            if isinstance(event, Prompted):
                event.prompt = was.prompt.id
    elif was:
        notices.append(PromptWithdrawn())
    players = {
        name for each in (*aside, step) for of in each.roster.players.values() for name in of
    }
    viewers: list[Viewer] = [GM, SPECTATOR, *sorted(players)]
    seen = {viewer: _compared(step.in_full_for(viewer)) for viewer in viewers}
    shown = {viewer: _compared(shown_events(aside, viewer)) for viewer in viewers}
    alike = {viewer: seen[viewer][: len(shown[viewer])] == shown[viewer] for viewer in viewers}
    restarts = not all(alike.values())

    def known_to(viewer: Viewer) -> list[int]:
        """One for whom nothing has changed must not learn that it has for others."""
        asked = [e for e in _compared(aside[-1].in_full_for(viewer)) if e["event"] == "prompted"]
        count = len(shown[viewer])
        known = [alike[viewer]] * restarts + [not asked] * len(notices)
        if alike[viewer]:
            asked = [] if notices else asked
            known += [at < count or event in asked for at, event in enumerate(seen[viewer])]
        return [at for at, is_known in enumerate(known) if is_known]

    known = {viewer: known_to(viewer) for viewer in viewers if viewer is not GM}
    step.resumed = replace(_resumption(aside), known_to_gm=known_to(GM), known_to_players=known)
    step.events = [*([CommandRestarted()] if restarts else []), *notices, *events]
    return step


def _compared(events: list[Wire]) -> list[Wire]:
    return [{k: v for k, v in event.items() if k not in _HOW_IT_WAS_SENT} for event in events]
