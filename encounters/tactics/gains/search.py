"""Finds the plays that pay in one sparring fight. All get a glance, and a few an estimate."""

from collections.abc import Hashable, Iterable, Iterator
from heapq import nlargest
from itertools import starmap

from msgspec.structs import replace

from vambrace.components.commands import Attack, FullAttack
from vambrace.components.conditions import Conditions
from vambrace.components.creature import Hands
from vambrace.components.grid.place import Position
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains import candidates
from vambrace.encounters.tactics.gains.candidates import with_options
from vambrace.encounters.tactics.gains.estimates import Estimate, Estimator, Glance
from vambrace.encounters.tactics.gains.play import Cost, Play
from vambrace.encounters.tactics.gains.sparring import ACTOR, FOE, Sparring
from vambrace.systems.attack.planning import is_ranged
from vambrace.systems.usage import open_usages

FINALISTS = 2
"""How many of each sort of candidate get a full estimate."""


class Search:
    def __init__(self, sparring: Sparring) -> None:
        self._sparring = sparring
        self._actor, self._foe = sparring.actor, sparring.foe
        self._turn = sparring.fight.scene[Turn]
        self._estimator = Estimator(sparring)

    def plain(self, weapon: Entity) -> list[Play]:
        """The attack and the full attack, with nothing added."""
        return [self._play(each, weapon) for each in self._bases(weapon)]

    def attacks(self, weapon: Entity) -> list[Play]:
        """The plain ones, and each way of making them that beats them."""
        found = self._bases(weapon)
        for base in found[:]:
            found += self._improvements(base, weapon)
        return [self._play(each, weapon) for each in found]

    def again(self, weapon: Entity, known: list[Play]) -> list[Play]:
        """Of plays that paid in a like fight, and of the options, those that pay in this one."""
        found = self._bases(weapon)
        options = list(candidates.attack_options(self._actor, self._foe, weapon))
        for base in found[:]:
            command = base.glance.command
            assert isinstance(command, Attack | FullAttack)
            tried = [(each.command, each.first) for each in known]
            tried += [(with_options(command, each), None) for each in options]
            is_full = isinstance(command, FullAttack)
            like = (each for each in tried if isinstance(each[0], FullAttack) == is_full)
            glances = filter(None, starmap(self._estimator.glance, like))
            found += self._winners(_distinct(glances), base)
        return [self._play(each, weapon) for each in found]

    def actions(self, to_beat: float) -> list[Play]:
        """All else that it could do to the foe, such as a maneuver, that may gain this much."""
        glances = self._glances(candidates.actions_on(self._actor, self._foe))
        estimates = map(self._estimator.estimate, _finalists(glances, to_beat))
        return [self._play(each, None) for each in estimates if each.gain > to_beat]

    def cost_of(self, command: Action) -> Cost | None:
        """None if it is not legal."""
        glance = self._estimator.glance(command)
        return self._cost(glance.left) if glance else None

    def _bases(self, weapon: Entity) -> list[Estimate]:
        commands: list[Action] = [Attack(ACTOR, FOE, weapon.name)]
        if open_usages(self._actor, self._sparring.fight.tables[COMMAND].entries[FullAttack]):
            commands.append(FullAttack(ACTOR, FOE, weapon.name))
        return [self._estimator.estimate(each) for each in self._glances(commands)]

    def _improvements(self, base: Estimate, weapon: Entity) -> list[Estimate]:
        """The best variant, and that one improved again for as long as it can be."""
        command, actor, foe = base.glance.command, self._actor, self._foe
        assert isinstance(command, Attack | FullAttack)
        options = list(candidates.attack_options(actor, foe, weapon))
        glances = self._glances(with_options(command, each) for each in options)
        found = self._winners(glances, base)
        if isinstance(command, Attack):
            best = max([base, *found], key=_gain)
            found += self._winners(self._aimed(best.glance, weapon, options), best)
            found += self._winners(self._glances(candidates.other_attacks(command, actor)), base)
            best = max([base, *found], key=_gain)
            found += self._winners(self._prepared(best.glance), best)
        return found

    def _aimed(self, base: Glance, weapon: Entity, known: list[candidates.Options]) -> list[Glance]:
        """At each part, and at the best of them with each option that needs an aim."""
        command = base.command
        assert isinstance(command, Attack)
        glances = self._glances(replace(command, aim=part) for part in candidates.aims(self._foe))
        if not glances:
            return []
        options = candidates.attack_options(self._actor, self._foe, weapon, "aimed")
        further = [each for each in options if each not in known]
        for best in nlargest(FINALISTS, glances, key=_promise):
            assert isinstance(best.command, Attack)
            glances += self._glances(with_options(best.command, each) for each in further)
        return glances

    def _prepared(self, base: Glance) -> list[Glance]:
        firsts = candidates.preparations(self._actor, self._foe)
        glances = (
            self._estimator.glance(base.command, each) for each in firsts if self._after(each)
        )
        return [each for each in glances if each]

    def _after(self, first: Action) -> tuple[frozenset[Hashable], Cost] | None:
        """The marks that it gives the actor, and its cost, if it leaves time for an attack."""
        sparring, actor = self._sparring, self._actor
        mark, marks, hands = sparring.mark, actor.marks, actor[Hands]
        sparring.dice.start(None, luck=0.9)
        found = None
        if sparring.accepts(first) and actor[Hands] == hands:
            turn = sparring.fight.scene[Turn]
            gained = frozenset(actor.marks - marks - {Conditions})
            if turn.actor == ACTOR and turn.standard and (gained or turn != self._turn):
                found = gained, self._cost(turn)
        sparring.go_back(mark)
        return found

    def _glances(self, commands: Iterable[Action]) -> list[Glance]:
        return [each for each in map(self._estimator.glance, commands) if each]

    def _winners(self, glances: list[Glance], base: Estimate) -> list[Estimate]:
        estimates = map(self._estimator.estimate, _finalists(glances, base.glance.promise))
        return [each for each in estimates if each.beats(base)]

    def _cost(self, left: Turn) -> Cost:
        turn = self._turn
        if left.actor != ACTOR:
            return Cost(turn.standard, turn.move, 0)
        # Further attacks, and the steps that an attack rules out, take the rest of the turn.
        move = turn.move if left.attacks > 1 else turn.move - left.move
        swift = 0 if move and not left.standard else turn.swift - left.swift
        return Cost(max(0, turn.standard - left.standard), max(0, move), max(0, swift))

    def _play(self, estimate: Estimate, weapon: Entity | None) -> Play:
        glance = estimate.glance
        prepared, first_cost = (glance.first and self._after(glance.first)) or (frozenset(), Cost())
        whole_turn = isinstance(glance.command, FullAttack) and glance.left.move < self._turn.move
        return Play(
            glance.command,
            estimate.gain,
            Cost(1, 1) if whole_turn else self._cost(glance.left),
            weapon.name if weapon else None,
            glance.first,
            weapon is not None and is_ranged(self._actor, weapon, self._foe[Position]),
            glance.moves,
            glance.chance,
            estimate.if_missed,
            prepared,
            first_cost,
        )


def _finalists(glances: list[Glance], to_beat: float) -> Iterator[Glance]:
    yield from nlargest(FINALISTS, (it for it in glances if it.promise > to_beat), key=_promise)


def _distinct(glances: Iterable[Glance]) -> list[Glance]:
    return list({repr((each.command, each.first)): each for each in glances}.values())


def _promise(glance: Glance) -> float:
    return glance.promise


def _gain(estimate: Estimate) -> float:
    return estimate.gain
