"""The attacks that a combatant may make: each ready weapon, plain and with each single option."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace

from vambrace.components.commands import Attack
from vambrace.components.gear import Weapon
from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.dispatch.handlers import is_met
from vambrace.ecs.dispatch.marks import combined
from vambrace.ecs.world import Entity
from vambrace.encounters.options.forecasts import Forecaster
from vambrace.encounters.options.nearest import nearest
from vambrace.encounters.options.rehearsal import Offer, Rehearsal
from vambrace.encounters.options.squares import on_a_square
from vambrace.formats.measures import SQUARE
from vambrace.systems.advice import BLAST_RADIUS
from vambrace.systems.attack.hooks import ATTACK_OPTION
from vambrace.systems.attack.planning import is_ranged
from vambrace.systems.hands import ready_weapons
from vambrace.systems.movement.space import reach_of
from vambrace.systems.usage import Usage, open_usages, rule_of


class Option(NamedTuple):
    given: Any
    """As a command's `options`."""
    usage: Usage
    rule: object = None


class Attacks:
    def __init__(self, rehearsal: Rehearsal, forecaster: Forecaster, known: list[Entity]) -> None:
        self._rehearsal = rehearsal
        self._forecaster = forecaster
        self._actor = rehearsal.actor
        self._known = known
        # A host's rule may lengthen a reach, or let a weapon attack a square, and not declare it.
        self._has_plugins = rehearsal.actor.fight.rulebook.has_plugins

    @cached_property
    def _options(self) -> list[Option]:
        actor, options = self._actor, []
        with self._rehearsal.runner.supposing(self._rehearsal.by) as fight:
            for name, handler in fight.tables[ATTACK_OPTION].entries.items():
                for usage in open_usages(actor, handler):
                    for value in usage.values(actor)[name] if usage.choices else [True]:
                        given = [name] if value is True else {name: value}
                        options.append(Option(given, usage, rule_of(handler)))
        return options

    def offers(self, kind: type[Attack], usage: Usage) -> Iterator[Offer]:
        admitted = [each for each in self._known if usage.admits(self._actor, each)]
        targets = nearest(self._actor, admitted)
        options = [Option(None, Usage(usage.does)), *self._options]
        on_creatures = self._on_creatures if has_map(self._actor.fight) else self._at_any_distance
        for weapon in ready_weapons(self._actor):
            yield from on_creatures(kind, usage, weapon, options, targets)
            yield from self._on_squares(kind, weapon, options)

    def _on_creatures(
        self,
        kind: type[Attack],
        usage: Usage,
        weapon: Entity,
        options: list[Option],
        targets: list[Entity],
    ) -> Iterator[Offer]:
        actor = self._actor
        here, reach = actor[Position], reach_of(actor, weapon)
        ranged = [each for each in targets if is_ranged(actor, weapon, each[Position])]
        melee = [each for each in targets if each not in ranged]
        within_reach = [
            each
            for each in melee
            if usage.most != "weapon"
            or span(here, each[Position]) <= reach
            or (self._has_plugins and self._is_legal(kind(actor.name, each.name, weapon.name)))
        ]
        for manner, near, everyone in (("melee", within_reach, melee), ("ranged", ranged, ranged)):
            traits = combined(weapon.marks, "attack", manner)
            for given, way, rule in options if everyone else ():
                if way.when and not is_met(way.when, traits):
                    continue
                for target in near if way.most in (None, "weapon") else everyone:
                    if way.admits(actor, target):
                        command = kind(actor.name, target.name, weapon.name, options=given)
                        most = way.amount(rule, actor, weapon) if way.amount else 0
                        if isinstance(info := self._forecaster.describe(command, way, most), dict):
                            yield command, info

    def _at_any_distance(
        self,
        kind: type[Attack],
        usage: Usage,
        weapon: Entity,
        options: list[Option],
        targets: list[Entity],
    ) -> Iterator[Offer]:
        """With no map. It states a distance only if it must: to shoot point blank, or to throw."""
        actor, profile = self._actor, weapon[Weapon]
        tries: list[tuple[int | None, str]] = [(None, "ranged" if profile.ranged else "melee")]
        if profile.range:
            tries.append((SQUARE if profile.ranged else reach_of(actor, weapon) + SQUARE, "ranged"))
        for (given, way, rule), target in product(options, targets):
            for feet, manner in tries if way.admits(actor, target) else ():
                if way.when and not is_met(way.when, combined(weapon.marks, "attack", manner)):
                    continue
                far = way.least or feet
                command = kind(actor.name, target.name, weapon.name, options=given, distance=far)
                most = way.amount(rule, actor, weapon) if way.amount else 0
                if isinstance(info := self._forecaster.describe(command, way, most), dict):
                    yield command, info
                    break

    def _is_legal(self, command: Attack) -> bool:
        return isinstance(self._rehearsal.run(command), dict)

    def _on_squares(
        self, kind: type[Attack], weapon: Entity, options: list[Option]
    ) -> Iterator[Offer]:
        actor = self._actor
        radius = max(BLAST_RADIUS.answers(weapon), default=0)
        blasts = BLAST_RADIUS.is_heard(weapon)
        manner = "ranged" if weapon[Weapon].range else "melee"
        traits = combined(weapon.marks, "attack", manner, "at-square")
        for given, way, _ in options:
            declared = way.targets == "square" or (blasts and given is None)
            if (declared or blasts or (self._has_plugins and given is None)) and (
                not way.when or is_met(way.when, traits)
            ):
                command = partial(kind, actor.name, None, weapon.name, options=given)
                search = declared and manner == "ranged"
                usage = replace(way, radius=way.radius or radius)
                yield from on_a_square(command, usage, self._forecaster, self._known, search)
