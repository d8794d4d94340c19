"""What a change in a sparring fight is worth to the actor. Taking a fresh foe out is worth 1.

A condition, a lost weapon or a crippled limb counts by what it does to the blows of each side.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from vambrace.components.conditions import GONE, OUT
from vambrace.components.creature import Hands
from vambrace.components.events import AttackRolled
from vambrace.components.gear import WEAPON, Dropped, Weapon
from vambrace.components.turns import TIMER, Timer, Turn
from vambrace.ecs.catalog import required_fields
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.world import Change, Entity
from vambrace.encounters.tactics.gains.prowess import POOLS, life_of, prowess
from vambrace.encounters.tactics.gains.sparring import ACTOR, FOE, Sparring
from vambrace.formats.measures import ROUND, SQUARE
from vambrace.rules.core.gear.weapon_handling import PickUp
from vambrace.rules.features.effects.limits import UsesLeft
from vambrace.systems.condition.states import is_in_the_fight
from vambrace.systems.hands import carried_weapons, held_weapons
from vambrace.systems.initiative.budget import fresh_turn
from vambrace.systems.usage import usage_of

LASTING = 3
"""The most rounds for which a change is counted on."""
PASSING = 0.5
"""Rounds, for what its bearer can undo with an action, such as by standing up."""
_LEAST_PROWESS = 0.1
_MOST_SHORT_OF_OUT = 0.8
_USUALLY_LEFT = 0.55
"""Of a foe, over the blows of a fight. A knockout wastes the wounds that came before it."""


class Blows(NamedTuple):
    dealt: float
    taken: float


class Valuer:
    """Values the fight against its state when this was made."""

    def __init__(self, sparring: Sparring) -> None:
        self._sparring = sparring
        self._start = sparring.mark
        actor, foe = sparring.actor, sparring.foe
        self._life = {each: max(1, life_of(each)) for each in (actor, foe)}
        self._before = {each: (each.marks, each[Hands]) for each in (actor, foe)}
        self._timers = {each: {*each.owned(TIMER)} for each in (actor, foe)}
        self._blows = Blows(*(max(_LEAST_PROWESS, each) for each in self._measure()))
        self._edges: dict[Hashable, float] = {}
        dealt, taken = self._blows.dealt / self._life[foe], self._blows.taken / self._life[actor]
        # A fighter's worth goes as the root of its blows times its life (Lanchester's square law).
        self._own_worth = min(2.0, max(0.5, sqrt(dealt / taken)))
        self._round = Blows(min(1, dealt), min(1, taken) * self._own_worth)

    def gain(self) -> float:
        actor, foe = self._sparring.actor, self._sparring.foe
        cost, harm = self._own_worth * self._share_lost(actor), self._share_lost(foe)
        if OUT in foe.marks or OUT in actor.marks:
            return harm - cost
        left = 1 - harm
        return harm - cost + left * min(self._edge(), _MOST_SHORT_OF_OUT)

    def has_spent_a_use(self) -> bool:
        """Of what the actor has only a few of, such as action points."""
        sparring = self._sparring
        return any(
            entity.path[:2] == sparring.actor.path and (kind.runs_out or kind is UsesLeft)
            for entity, kind, *_ in sparring.fight.world.journal[self._start :]
        )

    def _share_lost(self, creature: Entity) -> float:
        lost = 1 - life_of(creature) / self._life[creature]
        was_out = OUT in self._before[creature][0] and GONE not in creature.marks
        if OUT not in creature.marks or was_out:
            return min(lost, 0.95)
        rest = _MOST_SHORT_OF_OUT if is_in_the_fight(creature) else 1
        return min(1, lost + (1 - lost) * rest * (_USUALLY_LEFT if lost > 0 else 1))

    def _edge(self) -> float:
        """What the blows of the coming rounds have gained by all changes but lost life."""
        changes = self._sparring.fight.world.journal[self._start :]
        key = frozenset(filter(None, map(_sign, changes)))
        if key not in self._edges:
            self._edges[key] = self._measure_edge(changes) if key else 0
        return self._edges[key]

    def _measure_edge(self, changes: list[Change]) -> float:
        sparring = self._sparring
        with sparring.supposing():
            sparring.fight.world.revert([each for each in changes if each[1] in POOLS])
            dealt, taken = self._measure()
            if sparring.actor[Hands] != self._before[sparring.actor][1]:
                # A throw that frees its hand for a better weapon gains nothing by that.
                dealt = min(dealt, self._blows.dealt)
            opening = self._opening()
            # What the actor has done to itself is no help or hindrance to its allies.
            own = [each for each in changes if each[0].path[:2] == sparring.actor.path]
            sparring.fight.world.revert(own)
            theirs = self._blow(sparring.actor) / self._blows.dealt if sparring.helpers else 1
        edge = self._round.dealt * (dealt / self._blows.dealt - 1)
        edge -= self._round.taken * (taken / self._blows.taken - 1)
        if edge:
            edge *= self._rounds_on(sparring.foe if edge > 0 else sparring.actor)
        if theirs != 1:
            rounds = self._rounds_on(sparring.foe)
            edge += sparring.helpers * self._round.dealt * (theirs - 1) * rounds
        blows = dealt / self._blows.dealt + sparring.helpers * theirs
        return edge + opening * self._round.dealt * blows

    def _opening(self) -> bool:
        """Whether the foe draws a blow by undoing what has befallen it, as by standing up."""
        sparring, foe = self._sparring, self._sparring.foe
        for remedy in self._remedies():
            with sparring.supposing(), sparring.dice.aside():
                scene = sparring.fight.scene
                scene.set(fresh_turn(foe, scene[Turn].round, 0))
                if sparring.accepts(remedy):
                    events = sparring.fight.events
                    return any(type(it) is AttackRolled and it.actor == ACTOR for it in events)
        return False

    def _remedies(self) -> Iterator[Action]:
        foe = self._sparring.foe
        gained = foe.marks - self._before[foe][0]
        for kind, mark in _opened_by_a_mark(foe.fight.rulebook):
            if mark in gained and {"actor"}.issuperset(required_fields(kind)):
                yield kind(FOE)
        yield from (PickUp(FOE, name) for name, it in foe.owned(WEAPON).items() if Dropped in it)

    def _measure(self) -> Blows:
        """Each one's blow at the other, as if its turn had come and it had closed in."""
        sparring = self._sparring
        with sparring.supposing():
            return Blows(self._blow(sparring.actor), self._blow(sparring.foe))

    def _blow(self, attacker: Entity) -> float:
        sparring = self._sparring
        scene, held = sparring.fight.scene, held_weapons(attacker)
        scene.set(fresh_turn(attacker, scene[Turn].round, 0))
        sparring.stand_apart(SQUARE + (held[0][Weapon].reach if held else 0))
        return prowess(attacker, sparring.actor if attacker.name == FOE else sparring.foe)

    def _rounds_on(self, bearer: Entity) -> float:
        """How long what has befallen it is likely to last."""
        marks, hands = self._before[bearer]
        if bearer[Hands] != hands:
            armed = any(not each[Weapon].natural for each in carried_weapons(bearer))
            return PASSING if armed or bearer.name == FOE else LASTING
        gained = bearer.marks - marks
        if any(mark in gained for _, mark in _opened_by_a_mark(bearer.fight.rulebook)):
            return PASSING
        timers = bearer.owned(TIMER)
        ends = [timers[name][Timer].due for name in timers.keys() - self._timers[bearer]]
        if ends:
            return min(LASTING, (min(ends) - bearer.fight.now) / ROUND)
        # An actor's own stance, and a hold, end when someone wills it. A wound stays.
        return LASTING if life_of(bearer) < self._life[bearer] else 1


@lru_cache(32)
def _opened_by_a_mark(rulebook: Rulebook) -> list[tuple[type[Action], Hashable]]:
    """The actions that ask something of their user, each with what it asks."""
    entries = rulebook.tables[COMMAND].entries.items()
    asked = ((kind, usage_of(each).actor) for kind, each in entries if issubclass(kind, Action))
    return [(kind, mark) for kind, mark in asked if mark]


def _sign(change: Change) -> Hashable:
    """What tells this change from others that a rule could heed, if anything does."""
    entity, kind, old, new = change
    if not entity.path or kind in POOLS or kind is Timer:
        return None
    if kind.has_marks or kind is Hands:
        return entity.path, repr(new)
    return (entity.path, kind) if old is None or new is None else None
