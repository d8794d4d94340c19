"""One fight in progress."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from msgspec import json
from msgspec.structs import replace

from vambrace.components.commands import Answer, Begin, Redo, Undo
from vambrace.components.turns import Outcome, Turn
from vambrace.ecs.commands import Command
from vambrace.ecs.errors import Rejected
from vambrace.ecs.prompts import Choice, Question, take_default
from vambrace.ecs.version import FORMAT_VERSION, VERSION
from vambrace.encounters.options.listing import options_of
from vambrace.encounters.options.preview import preview_of
from vambrace.encounters.play.amending import Amendment, differences, rewrite
from vambrace.encounters.play.command_input import (
    authorize,
    is_same_request,
    parse_command,
    require_gm,
)
from vambrace.encounters.play.dice_labels import (
    require_amendment_rolled,
    require_rolled,
    run_with_faces,
    undeclared_purposes,
)
from vambrace.encounters.play.interrupting import (
    resume_waiting,
    run_then_resume,
    run_unblocked,
    with_resumed,
)
from vambrace.encounters.play.logged import log_rejection, log_step
from vambrace.encounters.play.runner import NO_LONGER_LEGAL, Runner
from vambrace.encounters.play.steps import Prompt, Step
from vambrace.encounters.scenario.campaign import Campaign, detach_from_fight
from vambrace.encounters.scenario.features import definitions_to_carry
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.tactics.built_in import Tactics
from vambrace.encounters.views.disguises import cover_id, cover_options, with_true_ids
from vambrace.encounters.views.rejections import word_for
from vambrace.encounters.views.state import entry_of, view_of, visible_combatants
from vambrace.encounters.views.visibility import GM, Viewer, Wire, roster_of
from vambrace.formats.reading import read
from vambrace.formats.wire import to_json, to_json_ready, to_wire
from vambrace.systems.initiative.peace import is_fighting, is_over, require_turns
from vambrace.systems.lookup import choose

if TYPE_CHECKING:
    from vambrace import types

Seed = int | str | bytes

_BUILT_IN_TACTICS = Tactics()


class Encounter:
    """A fight that has rolled initiative and is ready for its first command.

    With no seed it gets a secret random one. `dice` gives faces for the opening rolls, such as
    `{"vex.initiative": [12]}`. `id` is the host's name for it, which log lines carry.
    Use an encounter from one thread at a time.
    """

    def __init__(
        self,
        scenario: Scenario,
        seed: Seed | None = None,
        dice: Mapping[str, Sequence[int]] | None = None,
        *,
        id: str | None = None,
    ) -> None:
        self._prepare(scenario, secrets.token_bytes(32) if seed is None else seed, id)
        begin = read({"dice": {k: list(v) for k, v in dice.items()}}, Begin) if dice else Begin()
        undeclared = undeclared_purposes(begin, GM, self.runner.fight)
        step = self.runner.run(begin, GM, responder=take_default)
        require_rolled(undeclared, step, self.runner.fight)

    @classmethod
    def unstarted(cls, scenario: Scenario, seed: bytes, id: str | None = None) -> Encounter:
        """An encounter with no step yet, for a recording to fill."""
        encounter = cls.__new__(cls)
        encounter._prepare(scenario, seed, id)
        return encounter

    def _prepare(self, scenario: Scenario, seed: Seed, id: str | None) -> None:
        self.id = id
        self.scenario = scenario
        self.engine = VERSION
        """The version that the fight began under. One that was stored keeps its own."""
        self.seed = seed if isinstance(seed, bytes) else str(seed).encode(errors="surrogateescape")
        self.runner = Runner(scenario, self.seed)
        self._scene = self.runner.fight.scene

    @property
    def steps(self) -> Sequence[Step]:
        """Every step so far. The first is the start of the fight."""
        return self.runner.history

    @property
    def over(self) -> bool:
        """At most one side stands, or the GM has ended it. Commands are still accepted."""
        return Outcome in self._scene and self.runner.pause is None and is_over(self.runner.fight)

    @property
    def fighting(self) -> bool:
        """A fight is on. Before a scene's first, neither this nor `over` is true."""
        return is_fighting(self.runner.fight)

    @property
    def pending(self) -> Prompt | None:
        """The open prompt. While there is one, players can only answer it."""
        pause = self.runner.pause
        return None if pause is None else pause.prompt

    def submit(
        self, command: Command | types.Sendable | types.MadeElsewhere, *, by: Viewer
    ) -> Step:
        """Carry out a command, or raise `Rejected` and change nothing."""
        runner, parsed = self.runner, None
        try:
            parsed = parse_command(command, runner.rulebook)
            if earlier := self._applied(parsed, by):
                return with_resumed(runner.history, earlier)
            runner.history.require_revision(parsed.revision, by)
            return log_step(self.id, run_unblocked(runner, parsed, by, run_with_faces))
        except Rejected as rejection:
            log_rejection(self.id, parsed, by, word_for(by, rejection, runner.fight))
            raise

    def undo(self, *, by: Viewer, reroll: bool = False) -> Step:
        """Take back the last command. Its dice come up the same again, unless `reroll`."""
        return self.submit(Undo(reroll), by=by)

    def redo(self, *, by: Viewer) -> Step:
        """Bring back the command that was last undone, exactly as it went."""
        return self.submit(Redo(), by=by)

    def amend(
        self,
        step: int,
        command: Command | types.Sendable | types.MadeElsewhere,
        *,
        by: Viewer,
        preview: bool = False,
        drop: bool = False,
    ) -> Amendment:
        """Put `command` in the place of an earlier step's, and send the later ones again.

        They keep their dice and answers. If one is no longer legal, the amendment is rejected,
        unless it may `drop` them. A `preview` changes nothing, and lists them.
        """
        try:
            return self._amend(step, command, by, preview, drop)
        except Rejected as rejection:
            log_rejection(self.id, None, by, word_for(by, rejection, self.runner.fight))
            raise

    def _amend(
        self, step: int, command: Command | Mapping[str, Any], by: Viewer, preview: bool, drop: bool
    ) -> Amendment:
        require_gm(by)
        runner, before = self.runner, dict(self.view(GM))
        correction = parse_command(command, runner.rulebook)
        if earlier := self._applied(correction, by):
            # Only a later step can be a retry of this amendment: the old command may share its id.
            if earlier.number <= step:
                raise Rejected("id-reused", "a correction needs an id of its own, or none")
            return Amendment({}, [], [])
        runner.history.require_revision(correction.revision, by)
        with runner.tentatively() as keep:
            steps, dropped = rewrite(runner, step, replace(correction, revision=None))
            require_amendment_rolled(correction, steps, runner)
            if dropped and not (drop or preview):
                cause = f"step {dropped[0].step} would be illegal: {dropped[0].reason}"
                raise Rejected("cannot-amend", cause)
            resumed_from = len(runner.history)
            resume_waiting(runner)
            steps += runner.history[resumed_from:]
            if not preview:
                keep()
                log_step(self.id, steps[0])
            events = [event for each in steps for event in each.seen_by(GM)]
            return Amendment(differences(before, dict(self.view(GM))), events, dropped)

    def revision(self, viewer: Viewer) -> int:
        """How far the fight has got for a viewer. It moves on only by what that viewer can see."""
        return self.runner.history.revision(viewer)

    def since(self, cursor: int, viewer: Viewer) -> types.Missed:
        """The `events` that a viewer has missed since a revision, and their `revision` now."""
        events, revision = self.wire_since(cursor, viewer)
        return {"events": cast("list[types.Event]", events), "revision": revision}

    def wire_since(self, cursor: int, viewer: Viewer) -> tuple[list[Wire], int]:
        """As `since`, typed for code that handles the events of any rule."""
        revision = self.runner.history.revision_after(cursor, viewer)
        return self.runner.history.since(cursor, viewer), revision

    def auto(self, tactics: Tactics = _BUILT_IN_TACTICS) -> Step:
        """Let the tactics send one command, or answer the open prompt.

        They make the choices of the acting combatant and of the GM's in line. A choice that
        belongs to another player's combatant opens a prompt.
        """
        runner, fight = self.runner, self.runner.fight

        def respond(question: Question) -> Choice | None:
            chooser = question.combatant
            if chooser in roster_of(fight).players and chooser != acting:
                return None
            return tactics.answer(fight, question)

        if runner.pause is not None:
            prompt = runner.pause.prompt
            acting = prompt.combatant
            answer = Answer(tactics.answer(fight, prompt.question))
            try:
                run = partial(runner.run, answer, GM, responder=respond)
                return log_step(self.id, run_then_resume(runner, run))
            except Rejected as rejection:
                if rejection.code != NO_LONGER_LEGAL:
                    raise
                return self.undo(by=GM)
        if Outcome in self._scene:
            if not is_over(fight):
                require_turns(fight)
            raise Rejected("over", "the fight is over")
        acting = self._scene[Turn].actor
        for command in tactics.commands(fight):
            try:
                return log_step(self.id, runner.run(command, GM, responder=respond))
            except Rejected:
                continue
        raise Rejected("no-command", "the tactics found no legal command")

    def view(self, viewer: Viewer) -> types.View:
        """The state that a player or the GM may see, ready for JSON."""
        view: types.View = json.decode(self.view_json(viewer))
        return view

    def view_json(self, viewer: Viewer) -> bytes:
        """The view as UTF-8 JSON, which is quicker to get."""
        return to_json(view_of(self.runner.fight, viewer, self.pending, entry_of))

    def options(self, combatant: str, *, by: Viewer) -> list[types.Option]:
        """The commands that `by` can send for a combatant now, ready for JSON and for `submit`."""
        return cast("list[types.Option]", self._options(combatant, by))

    def _options(self, combatant: str, by: Viewer) -> list[Wire]:
        runner, prompt = self.runner, self.pending
        visible = visible_combatants(runner.fight, by)
        guises = roster_of(runner.fight).fooling(by)
        if guises:
            visible = {cover_id(name, guises): each for name, each in visible.items()}
        actor = visible[choose(combatant, visible, "combatant")]
        if by is not GM and by not in roster_of(runner.fight).players.get(actor.name, ()):
            return []
        if prompt is None:
            options = options_of(runner, actor, by)
            return cover_options(options, guises) if guises else options
        choices = prompt.options if prompt.combatant == actor.name else []
        return [to_wire(Answer(choice, prompt.id)) | {"info": {"cost": {}}} for choice in choices]

    def preview(
        self, command: Command | types.Sendable | types.MadeElsewhere, *, by: Viewer
    ) -> types.Preview:
        """What is known of a combatant's command before it is sent. Nothing changes or is rolled.

        It raises `Rejected` where `submit` would.
        """
        runner = self.runner
        try:
            parsed = parse_command(command, runner.rulebook)
            allowed = authorize(parsed, by, runner.fight, self.pending)
            return cast("types.Preview", preview_of(runner, allowed, by))
        except Rejected as rejection:
            word_for(by, rejection, runner.fight)
            raise

    def campaign(self, who: Iterable[str] | None = None) -> Wire:
        """Combatants as they are now, ready for JSON, for the next scenario's `campaign`.

        By default that is everyone, with those of this scenario's own campaign who sat it out.
        """
        if self.pending is not None:
            raise Rejected("prompt-open", "a prompt must be answered first")
        everyone = visible_combatants(self.runner.fight, GM)
        names = everyone if who is None else [choose(name, everyone, "combatant") for name in who]
        earlier = self.scenario.declared.get("campaign") if who is None else None
        before = Campaign.parse(earlier) if earlier else None
        members = before.combatants if before else {}
        with self.runner.supposing() as fight:
            members.update(detach_from_fight(fight, [everyone[name] for name in names]))
            kept = definitions_to_carry(fight, before)
            campaign = Campaign("vambrace-campaign", FORMAT_VERSION, fight.now, members, *kept)
            wire: Wire = to_json_ready(campaign)
        return wire

    def _applied(self, command: Command, by: Viewer) -> Step | None:
        """The step that a command with an id has made already."""
        earlier = None if command.id is None else self.runner.history.with_id(by, command.id)
        if earlier and (guises := earlier.roster.fooling(by)):
            command = with_true_ids(command, guises)
        if earlier and not is_same_request(command, earlier.command):
            raise Rejected("id-reused", "that id belongs to another command", id=command.id)
        return earlier
