"""Runs each command from its recorded prior state, so no change hides or causes others."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.turns import Turn
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.dispatch.rule import is_base_game
from vambrace.ecs.errors import BadInput, Rejected
from vambrace.ecs.world import Change, Component, Entity
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.views.state import derive
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.wire import to_wire
from vambrace.replays.format.restoring import Restorer
from vambrace.replays.recording import Recording
from vambrace.replays.regression.findings import (
    ENGINE,
    SEVERAL,
    Comparer,
    Effects,
    Finding,
    Mismatch,
)
from vambrace.replays.regression.playthrough import Playthrough
from vambrace.replays.rerun.compared_values import State, compared_events, observed
from vambrace.replays.rerun.rerunning import RecordedCommand, commands_of
from vambrace.rules.loading.library import known_rules
from vambrace.rules.loading.ruleset import Ruleset, Settings
from vambrace.systems.lookup import combatants

MOST_SUSPECTS_TRIED = 12

Touched = Mapping[tuple[Entity, type[Component]], Component | None]


def changed_rules(was: Settings, now: Settings) -> list[str]:
    """The rules that were added, dropped or retuned. A book's come before the base game's."""
    changed = [rule for rule in sorted(was | now) if was.get(rule) != now.get(rule)]
    return sorted(changed, key=is_base_game)


def _together(changed: list[str]) -> str:
    """The one rule that took the others in or out with it, if there is one."""
    known = known_rules()
    kinds = [known[rule] for rule in changed if rule in known]
    along = {rule for kind in kinds for rule in (*kind.replaces, *kind.brings, *kind.needs)}
    leaders = [rule for rule in changed if rule not in along]
    return leaders[0] if len(leaders) == 1 else SEVERAL


def _results(changes: Iterable[Change]) -> Touched:
    return {(entity, kind): new for entity, kind, _, new in changes}


class DirectEffects:
    """Follows the recorded states in a world that has today's gear and rules."""

    def __init__(self, recording: Recording, scenario: Scenario) -> None:
        self._recording = recording
        self._runner = Runner(scenario, recording.header.seed)
        self.fight = self._runner.fight
        self._rulebook = scenario.ruleset.rulebook
        self._restorer = Restorer(recording.header)
        self._was, self._now = recording.header.rules, scenario.ruleset.settings
        self._changed = changed_rules(self._was, self._now)
        self._derived: dict[str, dict[str, int]] = {}
        self._names = self._combatant_names()
        self._comparer = Comparer(self._names)

    def _combatant_names(self) -> dict[str, str]:
        return {each.name: each[Creature].name for each in combatants(self.fight)}

    def findings(self, played: Playthrough) -> Iterator[Finding]:
        """What playing through has shown to be identical is not run a second time."""
        events_alike = not (played.first_drift or played.stopped)
        runner, world = self._runner, self._runner.fight.world
        for recorded in commands_of(self._recording.steps):
            turn = runner.fight.scene.get(Turn)
            steps = [
                self._restorer.apply(runner.fight, recorded.number + offset, stored)
                for offset, stored in enumerate(recorded.steps)
            ]
            changes = [change for step in steps for change in step.changes]
            for stored in recorded.steps:
                self._derived.update(stored.derived)
            if recorded.command["do"] == "add-combatant":
                self._names.update(self._combatant_names())
            settled = 0 < recorded.number < played.identical_until
            if not (settled or recorded.rewinds or recorded.dropped):
                world.revert(changes)
                world.commit()
                blamed = self._examine(recorded, _results(changes))
                # A rule whose state has changed shape may fail on the recorded state.
                if blamed and (blamed[0].of_state or not (events_alike and self._restorer.unread)):
                    mismatch, rule = blamed
                    yield mismatch.found_at(recorded.number, turn.round if turn else 1, rule)
                if recorded.number == 0:
                    self._keep_what_new_rules_start_with(recorded)
                world.reapply(changes)
                world.commit()
            for step in steps:
                runner.take_over(step)

    def drift(self, recorded: RecordedCommand, number: int, events: list[Wire]) -> Finding | None:
        """A difference that only showed in playing through, carried by state that no view shows."""
        was, now = Effects(recorded.events, {}), Effects(events, {})
        if (mismatch := self._comparer.first_mismatch(recorded.command, was, now)) is None:
            return None
        rule = _together(self._changed) if self._changed else (mismatch.suspects or [ENGINE])[0]
        return mismatch.found_at(recorded.number, number, rule)

    def _examine(self, recorded: RecordedCommand, results: Touched) -> tuple[Mismatch, str] | None:
        mismatch = self._mismatch(recorded, results)
        if mismatch is None:
            return None
        named = [rule for rule in mismatch.suspects if rule in self._changed]
        return mismatch, named[0] if named else self._blame(recorded, results, mismatch)

    def _blame(self, recorded: RecordedCommand, results: Touched, mismatch: Mismatch) -> str:
        """The changed rule that causes this difference, or else the rule that it names."""
        trials = [
            (rule, {**self._now, rule: self._was.get(rule)})
            for rule in self._changed[:MOST_SUSPECTS_TRIED]
        ]
        trials += [(_together(self._changed), {**self._was})] if len(self._changed) > 1 else []
        for rule, mixed in trials:
            try:
                ruleset = Ruleset.of(
                    {key: each for key, each in sorted(mixed.items()) if each is not None}
                )
            except BadInput:
                continue
            with self._under(ruleset):
                left = self._mismatch(recorded, results)
            if left is None or (left.field, left.now) != (mismatch.field, mismatch.now):
                return rule
        return (mismatch.suspects or self._changed or [ENGINE])[0]

    @contextmanager
    def _under(self, ruleset: Ruleset) -> Iterator[None]:
        self.fight.start_from(ruleset.rulebook)
        try:
            yield
        finally:
            self.fight.start_from(self._rulebook)

    def _mismatch(self, recorded: RecordedCommand, results: Touched) -> Mismatch | None:
        was: State = {}
        now: State = {}
        try:
            with recorded.trying(self._runner) as step:
                before = {(entity, kind): old for entity, kind, old, _ in reversed(step.changes)}
                for entity, kind in {**before, **results}:
                    unchanged = before.get((entity, kind), entity.get(kind))
                    then, present = results.get((entity, kind), unchanged), entity.get(kind)
                    if then != present:
                        was |= observed(entity.path, then)
                        now |= observed(entity.path, present)
                self._add_derived(recorded, was, now)
                effects = Effects(compared_events(to_wire(step.events)), now)
        except Rejected as rejection:
            effects = Effects([], {}, rejection.reason, rejection.rule)
        except Exception as error:
            effects = Effects([], {}, f"a rule raises {error!r}")
        return self._comparer.first_mismatch(
            recorded.command, Effects(recorded.events, was), effects
        )

    def _add_derived(self, recorded: RecordedCommand, was: State, now: State) -> None:
        everyone = self._runner.fight.scene.owned(COMBATANT)
        changed = {name for stored in recorded.steps for name in stored.derived}
        for name in changed & everyone.keys():
            path = everyone[name].path
            was |= {(path, key): value for key, value in self._derived[name].items()}
            now |= {(path, key): value for key, value in derive(everyone[name]).items()}

    def _keep_what_new_rules_start_with(self, begin: RecordedCommand) -> None:
        """A rule that the recording never had needs the state that it gives each sheet."""
        runner = self._runner
        with begin.trying(runner) as step:
            started = _results(step.changes)
        written = {patch.component for patch in begin.patches}
        for (entity, kind), component in started.items():
            if tag_of(kind) not in written:
                runner.fight.world.write(entity, kind, component)
