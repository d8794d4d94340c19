"""Finds the openings that a table let pass. With no map, only blows show who is within reach."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from vambrace.components.creature import COMBATANT
from vambrace.components.events import AttackRolled
from vambrace.components.gear import WEAPON, Weapon
from vambrace.ecs.commands import Action
from vambrace.ecs.errors import Rejected
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.play.steps import Step
from vambrace.formats.measures import SQUARE
from vambrace.replays.logs.audit.drafts import Draft
from vambrace.replays.logs.audit.entries import name_of
from vambrace.rules.core.attacks.opportunity import OpportunityTaken
from vambrace.systems.lookup import are_allies


class Melee:
    """Who has traded blows with whom, and has not moved since."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._foes: dict[str, set[str]] = defaultdict(set)

    def follow(self, step: Step) -> None:
        command, everyone = step.command, self._runner.fight.scene.owned(COMBATANT)
        if isinstance(command, Action) and command.travels:
            for foe in self._foes.pop(command.actor, ()):
                self._foes[foe].discard(command.actor)
        for each in step.events:
            if (
                isinstance(each, AttackRolled)
                and each.target
                and each.actor
                and each.actor in everyone
            ):
                weapon = everyone[each.actor].owned(WEAPON).get(each.weapon)
                if each.cause == "action" and weapon is not None and not weapon[Weapon].range:
                    self._foes[each.actor].add(each.target)
                    self._foes[each.target].add(each.actor)

    def passed_up(self, action: Action) -> Iterator[str]:
        """Each opening that the action would give, and that nobody takes."""
        fight = self._runner.fight
        everyone, near = fight.scene.owned(COMBATANT), set(self._foes[action.actor])
        target, feet = getattr(action, "target", None), action.distance
        if target and isinstance(feet, int) and not action.travels:
            near = near | {target} if feet <= SQUARE else near - {target}
        near = (near & everyone.keys()) - set(action.openings or ())
        foes = sorted(foe for foe in near if not are_allies(everyone[foe], everyone[action.actor]))
        for foe in foes:
            with suppress(Rejected):
                for each in Draft(self._runner, replace(action, openings=[foe])).outcome.events:
                    if isinstance(each, OpportunityTaken) and each.actor == foe:
                        taker, giver = name_of(fight, foe), name_of(fight, action.actor)
                        yield f"{taker} did not take the opening that {giver} left ({each.reason})"
