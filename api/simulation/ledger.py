"""Follows one fight, command by command, for what befalls each combatant and which rules fire."""

from msgspec import Struct

from vambrace.components.conditions import (
    DECLARED_CONDITIONS,
    FLED,
    GONE,
    OUT,
    SURRENDERED,
    WITHDRAWN,
)
from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.events import ConditionGained, Damaged
from vambrace.ecs.fight import Fight
from vambrace.ecs.witness import Witness
from vambrace.ecs.world import Entity
from vambrace.simulation.supplies import Supplies, supplies_of
from vambrace.simulation.watching import formula_owners, rules_named_by, watched_tables


class Fate(Struct):
    """One combatant's fight."""

    side: str
    start: Supplies
    left: Supplies = {}
    dropped: bool = False
    died: bool = False
    fled: bool = False
    surrendered: bool = False
    damage_dealt: int = 0
    damage_taken: int = 0
    nonlethal_taken: int = 0


class Ledger:
    """The `watched` rules count as fired when they act, even if no event names them."""

    def __init__(self, fight: Fight, watched: frozenset[str] = frozenset()) -> None:
        self._fight, self._watched = fight, watched
        self._witness = fight.witness = Witness()
        self._fates: dict[str, Fate] = {}
        self._living: set[str] = set()
        self._fired = self._witness.fired
        if watched:
            self._fired |= formula_owners(fight.rulebook) & watched
        self._watch()

    def read(self) -> None:
        """Take in the command that has just finished."""
        fight = self._fight
        self._fired |= rules_named_by(fight.events) | self._witness.acted
        everyone = fight.scene.owned(COMBATANT)
        self._count_damage()
        for event in fight.events:
            if type(event) is ConditionGained and event.part is None:
                self._count_condition(everyone.get(event.target or ""), event.condition)
        # Last, since what a sheet does to a combatant as it is set up is no part of the fight.
        if not everyone.keys() <= self._fates.keys():
            for name in everyone.keys() - self._fates.keys():
                self._welcome(everyone[name])
        self._watch()

    def rules_fired(self) -> frozenset[str]:
        return frozenset(self._fired)

    def fates(self) -> dict[str, Fate]:
        for name, creature in self._fight.scene.owned(COMBATANT).items():
            fate = self._fates[name]
            fate.left = supplies_of(creature)
            fate.died = name in self._living and GONE in creature.marks
        return dict(sorted(self._fates.items()))

    def _watch(self) -> None:
        # The fight takes up plain tables again whenever its rules change.
        if self._watched and self._fight.tables is self._fight.rulebook.tables:
            self._fight.tables = watched_tables(self._fight.rulebook, self._watched)

    def _welcome(self, creature: Entity) -> None:
        start = {key: amount for key, amount in supplies_of(creature).items() if amount}
        self._fates[creature.name] = Fate(creature[Creature].side, start)
        if GONE not in creature.marks:
            self._living.add(creature.name)

    def _count_condition(self, creature: Entity | None, condition: str) -> None:
        if creature is None or (fate := self._fates.get(creature.name)) is None:
            return
        if condition == FLED.name:
            fate.fled = True
        elif condition == SURRENDERED.name:
            fate.surrendered = True
        elif declared := DECLARED_CONDITIONS.get(condition):
            fate.dropped |= declared.down
        else:
            fate.dropped |= OUT in creature.marks and WITHDRAWN not in creature.marks

    def _count_damage(self) -> None:
        harms = self._witness.harms
        for harm in harms:
            if harm.nonlethal and harm.target in self._fates:
                self._fates[harm.target].nonlethal_taken += harm.nonlethal
                self._book(harm.dealer, harm.target, harm.nonlethal)
        for at, event in enumerate(self._fight.events):
            if type(event) is Damaged and (target := event.target) in self._fates:
                causes = (each for each in harms if each.start <= at < each.end)
                dealer = next((each.dealer for each in causes if each.target == target), target)
                self._book(dealer, target, event.amount)

    def _book(self, dealer: str, target: str, amount: int) -> None:
        dealt, taken = self._fates.get(dealer), self._fates[target]
        taken.damage_taken += amount
        if dealt and dealt.side != taken.side:
            dealt.damage_dealt += amount
