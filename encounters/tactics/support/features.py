"""The best use of each feature that has an action."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from vambrace.components.commands import Activate
from vambrace.components.creature import Creature
from vambrace.components.grid.geometry import STEPS
from vambrace.components.grid.place import Position
from vambrace.ecs.errors import Rejected
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.styles import style_of
from vambrace.encounters.tactics.support.eligible import seems_caught, seems_eligible
from vambrace.encounters.tactics.support.outlook import Outlook, Support, less_its_price
from vambrace.encounters.tactics.support.patients import patient_of
from vambrace.encounters.tactics.support.placing import best_aim, most_caught, squares_around
from vambrace.encounters.tactics.support.ways import Way
from vambrace.encounters.tactics.unmapped import number_caught
from vambrace.formats.measures import SQUARE
from vambrace.rules.features.actions.activation import actions_of, why_unusable
from vambrace.rules.features.actions.aiming import area_aimed, most_targets, targets_named
from vambrace.rules.features.actions.casting import provokes
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.limits import uses_left
from vambrace.rules.features.effects.reach import may_affect
from vambrace.systems.lookup import are_allies
from vambrace.systems.movement.planning import speed_of
from vambrace.systems.movement.space import feet_between

SURE_CASTER = 5
"""The ranks in Concentration with which casting defensively is the better risk."""
AFTER_A_MOVE = 0.9
_TRIED_AT = 30
_KINDLY = ("heal", "temporary_hit_points", "lift")
_EITHER = ("condition",)


def feature_supports(outlook: Outlook) -> Iterator[Support]:
    kept = outlook.fight.world.entity_caches.setdefault(outlook.actor.path, {})
    if actions_of not in kept:
        kept[actions_of] = sorted(actions_of(outlook.actor).items())
    for _, borne in kept[actions_of]:
        feature = borne.definition
        if not outlook.can_afford(feature.action) or why_unusable(borne):
            continue
        is_limited = uses_left(borne, feature) is not None
        # A free action with no limit could be taken for ever.
        if feature.action != "free" or is_limited or feature.recharge:
            yield from _Use(outlook, borne, is_limited).supports()


class _Use:
    def __init__(self, outlook: Outlook, borne: Borne, is_limited: bool) -> None:
        self._outlook, self._borne, self._is_limited = outlook, borne, is_limited
        self._actor, self._feature = borne.creature, borne.definition
        feature, area = borne.definition, borne.definition.area
        self._size = borne.number(area.size) if area else 0
        self._reach = borne.number(feature.reaches) if feature.reaches else self._size
        is_aimed = bool(feature.reaches or (area and not area.burst))
        self._way = Way(Activate, (("feature", borne.name),), aimed=is_aimed)
        self._command = Activate(self._actor.name, borne.name)
        kinds = {each.kind for each in feature.all_effects() if each.to == "target"}
        is_resisted = bool(feature.attack or feature.save or feature.affects == "foes")
        self._may_help = not is_resisted and kinds.issubset(_KINDLY + _EITHER)
        self._may_help |= not kinds.isdisjoint(_KINDLY)
        self._may_harm = bool(self._reach) and not kinds.issubset(_KINDLY)
        self._only_mends = kinds.issubset(("heal", "lift"))
        self.worth = cache(self._worth)

    def _worth(self, other: Entity) -> float:
        outlook, borne, feature = self._outlook, self._borne, self._feature
        if not may_affect(self._actor, feature, other):
            return 0
        if are_allies(self._actor, other):
            is_idle = self._only_mends and patient_of(other).is_well
            if is_idle or not borne.holds(feature.only, other):
                return 0
            return outlook.worth_of_help(outlook.help(self._way, other), other)
        if not (self._may_harm and seems_eligible(borne, other)):
            return 0
        user = patient_of(self._actor)
        if feature.when is None:
            user = user.well
        # From where the user is clear of its own burst, and of the foe's reach.
        feet = min(self._reach, self._size + _TRIED_AT) if feature.range else self._reach // 2
        feet = max(SQUARE, feet - feet % SQUARE)
        return outlook.worth_of_harm(outlook.harm(self._way, user, other, feet), other)

    def supports(self) -> Iterator[Support]:
        outlook, feature = self._outlook, self._feature
        others = [self._actor]
        if self._reach:
            farthest = self._reach + self._size + speed_of(self._actor) * outlook.may_move
            others = (outlook.allies if self._may_help else []) + outlook.foes
            others = [each for each in others if outlook.gap(each) <= farthest]
        wanted = sorted((it for it in others if self.worth(it) > 0), key=self.worth, reverse=True)
        if not wanted:
            return
        most = sum(map(self.worth, wanted))
        if feature.area and outlook.mapped:
            most = most_caught({each: self.worth(each) for each in wanted}, 2 * self._size)
        if not outlook.could_pay(self._gain(most), feature.action or "free"):
            return
        if not feature.area:
            worth, command = self._on_targets(wanted)
        elif outlook.mapped:
            worth, command = best_aim(self._aims(wanted), self._worth_of_area, most)
        else:
            caught = wanted[: number_caught(feature.area.shape, self._size)]
            worth = sum(map(self.worth, caught))
            command = replace(self._command, targets=[each.name for each in caught])
        if command:
            yield self._from_here(worth, command)
        if self._reach and outlook.may_move and feature.action != "full":
            yield from self._after_a_move(wanted)

    def _gain(self, worth: float) -> float:
        gain = worth * style_of(self._actor).features
        return less_its_price(gain) if self._is_limited else gain

    def _from_here(self, worth: float, command: Activate) -> Support:
        at_risk = provokes(self._borne) and self._outlook.is_threatened
        if at_risk and self._feature.spell:
            is_sure = self._actor[Creature].skills.get("concentration", 0) >= SURE_CASTER
            command = replace(command, defensively=is_sure)
        cost = self._feature.action or "free"
        return Support(self._gain(worth), cost, (command,), None, self._reach, at_risk)

    def _after_a_move(self, wanted: list[Entity]) -> Iterator[Support]:
        actor, reach = self._actor, self._reach
        for target in wanted:
            if reach < feet_between(actor, target) <= reach + speed_of(actor):
                around = (it for it in wanted if feet_between(target, it) <= self._size // 2)
                gain = self._gain(AFTER_A_MOVE * sum(map(self.worth, around)))
                # Diagonals make a range shorter than the squares that an approach counts.
                yield Support(gain, "standard", (), target, max(SQUARE, reach * 2 // 3))
                return

    def _on_targets(self, wanted: list[Entity]) -> tuple[float, Activate | None]:
        # A trial has all the missiles of one that is split fly at its one target.
        most = 1 if self._feature.split else most_targets(self._borne)
        chosen: list[Entity] = []
        for each in wanted:
            if len(chosen) < most and self._can_target(each):
                chosen.append(each)
        worth, names = sum(map(self.worth, chosen)), [each.name for each in chosen]
        if len(names) > 1:
            return worth, replace(self._command, targets=names)
        return worth, replace(self._command, target=names[0]) if names else None

    def _can_target(self, target: Entity) -> bool:
        try:
            targets_named(self._borne, replace(self._command, target=target.name))
        except Rejected:
            return False
        return True

    def _worth_of_area(self, command: Activate) -> float:
        try:
            caught = seems_caught(self._borne, area_aimed(self._borne, command))
        except Rejected:
            return 0
        return self._outlook.worth_of_area(caught, self.worth, self.worth)

    def _aims(self, wanted: list[Entity]) -> Iterator[Activate]:
        area, command = self._feature.area, self._command
        assert area is not None
        if not area.burst:
            yield from (replace(command, target=each.name) for each in wanted)
            here = self._actor[Position]
            for across, down in STEPS if area.cone else ():
                yield replace(
                    command, at=(here.x + across * here.width, here.y + down * here.width)
                )
        elif self._feature.range is None:
            yield command
        else:
            yield from (replace(command, at=each) for each in squares_around(wanted, self._size))
