"""Plays a recording back from its effects, with no rule running."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Change, Entity
from vambrace.encounters.play.steps import Step
from vambrace.encounters.scenario.stored_state import fight_without_rules
from vambrace.encounters.views.state import Derived, entry_of, view_of
from vambrace.encounters.views.visibility import Viewer, Wire
from vambrace.formats.wire import to_json_ready
from vambrace.replays.format.records import Header, StoredStep
from vambrace.replays.format.restoring import Restorer, at_step, reporting_malformed
from vambrace.replays.format.validation import require_valid_changes

if TYPE_CHECKING:
    from vambrace import types


class Playback:
    """Stands after step 0 at first. Iterate over it, or `seek` either way, and `view` it."""

    def __init__(self, header: Header, stored: Sequence[StoredStep]) -> None:
        self._stored = stored
        self._restorer = Restorer(header)
        self._fight = fight_without_rules(self._restorer.blueprint)
        self._steps: list[Step] = []
        self._derived: dict[str, Derived] = {}
        self._overwritten: list[dict[str, Derived]] = []
        self._unsettled: list[Change] = []
        self.position = -1
        self.seek(0)

    def __len__(self) -> int:
        return len(self._stored)

    def __iter__(self) -> Iterator[Step]:
        return map(self.seek, range(len(self)))

    @property
    def fight(self) -> Fight:
        """The world at this point, with every secret and no rules. Only read it."""
        return self._fight

    @property
    def unread(self) -> list[str]:
        """Plugins' components that the views so far leave out, since no loaded class fits them."""
        return sorted(self._restorer.unread)

    @property
    def players(self) -> list[str]:
        """Everyone who controls a combatant at some point of the fight."""
        position = self.position
        rosters = {id(step.roster): step.roster for step in self}.values()
        self.seek(position)
        seats = (name for each in rosters for names in each.players.values() for name in names)
        return list(dict.fromkeys(seats))

    def seek(self, number: int) -> Step:
        """Go to just after a step, and return it. -1 is the last."""
        number = range(len(self))[number]
        world = self._fight.world
        while self.position > number:
            world.revert(self._steps[self.position].changes)
            world.commit()
            self._derived.update(self._overwritten.pop())
            self.position -= 1
        while self.position < number:
            self._forward()
        return self._steps[number]

    def view(self, viewer: Viewer) -> types.View:
        """What `Encounter.view` gave at this point."""
        view: types.View = to_json_ready(self.shared_view(viewer))
        return view

    def shared_view(self, viewer: Viewer) -> Wire:
        """The view for `changes_between`. It shares with others what is the same: only read it."""
        pause = self._stored[self.position].pause
        prompt = pause.prompt if pause else None
        with reporting_malformed(f"step {self.position}"):
            return view_of(self._fight, viewer, prompt, self._entry)

    def shared_views(self, viewer: Viewer) -> Iterator[tuple[Step, Wire]]:
        return ((step, self.shared_view(viewer)) for step in self)

    def _entry(self, creature: Entity, insider: bool) -> Wire:
        return entry_of(creature, insider, lambda each: self._derived[each.name])

    def _checked(self, step: Step) -> Step:
        """Raises `BadInput` if the step leaves a state that no fight can have."""
        self._unsettled += step.changes
        # Without a plugin's components, a sound state may look incomplete.
        if not self._restorer.unread:
            with reporting_malformed(f"step {step.number}"), at_step(step.number):
                require_valid_changes(self._unsettled, paused=step.pause is not None)
        if not step.pause:
            self._unsettled.clear()
        return step

    def _forward(self) -> None:
        number, world = self.position + 1, self._fight.world
        stored = self._stored[number]
        if number == len(self._steps):
            self._steps.append(self._checked(self._restorer.apply(self._fight, number, stored)))
        else:
            world.reapply(self._steps[number].changes)
            world.commit()
        self._overwritten.append({name: self._derived.get(name, {}) for name in stored.derived})
        self._derived.update(stored.derived)
        self.position = number
