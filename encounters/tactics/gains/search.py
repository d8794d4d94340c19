"""Finds the plays that pay in one sparring fight. All get a glance, and a few an estimate."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from vambrace.components.commands import Attack, FullAttack
from vambrace.components.gear import Weapon
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains import candidates
from vambrace.encounters.tactics.gains.candidates import with_options
from vambrace.encounters.tactics.gains.costs import cost_of, play_of, preparation
from vambrace.encounters.tactics.gains.estimates import Estimate, Estimator, Glance
from vambrace.encounters.tactics.gains.play import Play
from vambrace.encounters.tactics.gains.sparring import ACTOR, FOE, Sparring
from vambrace.systems.usage import open_usages

FINALISTS = 2
"""How many of each sort of candidate get an estimate."""

_GAIN, _PROMISE = attrgetter("gain"), attrgetter("promise")


class Findings(NamedTuple):
    plays: list[Play]
    estimates: list[Estimate]
    """Those of the plays, and of the finalists that lost."""


class Search:
    def __init__(self, sparring: Sparring, known: Sequence[Estimate] = ()) -> None:
        """`known` are estimates that have been made of the same fight."""
        self._sparring = sparring
        self._actor, self._foe = sparring.actor, sparring.foe
        self._estimator = Estimator(sparring)
        self._estimates = list(known)
        self._legal: list[Action] = []

    def plain(self, weapon: Entity) -> Findings:
        """The attack and the full attack, with nothing added."""
        commands: list[Action] = [Attack(ACTOR, FOE, weapon.name)]
        if open_usages(self._actor, self._sparring.fight.tables[COMMAND].entries[FullAttack]):
            commands.append(FullAttack(ACTOR, FOE, weapon.name))
        found: list[Estimate] = []
        for glance in self._glances(commands):
            if found and glance.is_one_blow:
                self._estimates.append(found[0]._replace(glance=glance))
            else:
                self._estimate(glance)
            found.append(self._estimates[-1])
        return self._findings(found, weapon)

    def attacks(self, weapon: Entity, preparations: Sequence[Action]) -> Findings:
        """The known plain ones, and the ways of making them that beat them."""
        found = self._with_options(weapon)
        if best := _best_single(found):
            attack = best.glance.command
            assert isinstance(attack, Attack)
            others = self._glances(candidates.other_attacks(attack, self._actor))
            found += self._winners([*self._aimed(attack, weapon), *others], best)
        if best := _best_single(found):
            found += self._winners(self._prepared(best.glance.command, weapon, preparations), best)
        return self._findings(found, weapon)

    def attacks_again(self, weapon: Entity, shortlist: Sequence[Estimate]) -> Findings:
        """As `attacks`, with no aims or preparations but those of a like fight's `shortlist`."""
        found = self._with_options(weapon)
        if best := _best_single(found):
            listed = (each.glance for each in shortlist if _is_single(each))
            fresh = (each for each in listed if each.first or each.command not in self._legal)
            glances = (self._estimator.glance(each.command, each.first) for each in fresh)
            found += self._winners([each for each in glances if each], best)
        return self._findings(found, weapon)

    def useful_preparations(self, weapon: Entity) -> list[Action]:
        """Those after which an attack has more promise."""
        plain = Attack(ACTOR, FOE, weapon.name)
        options = candidates.attack_options(self._actor, self._foe, weapon)
        glances = self._glances([plain, *(with_options(plain, each) for each in options)])
        firsts = list(candidates.preparations(self._actor, self._foe)) if glances else []
        # Nothing of ours that takes a whole turn makes one blow worth two.
        if not (self._sparring.fight.rulebook.has_plugins or weapon[Weapon].ranged):
            firsts = [each for each in firsts if self._leaves_time(each)]
        prepared = self._prepared(plain, weapon, firsts)
        useful = [each.first for each in prepared if each.promise > glances[0].promise]
        return [each for each in firsts if each in useful]

    def actions(self, to_beat: float) -> Findings:
        """All else that it could do to the foe, such as a maneuver, that may beat this gain."""
        glances = self._glances(candidates.actions_on(self._actor, self._foe))
        estimates = map(self._estimate, _finalists(glances, to_beat))
        ahead = [self._estimator.confirmed(each) for each in estimates if each.gain > to_beat]
        return self._findings(ahead, None)

    def _leaves_time(self, first: Action) -> bool:
        cost = cost_of(self._sparring, first)
        return cost is not None and not cost.standard

    def _with_options(self, weapon: Entity) -> list[Estimate]:
        """The known plain attacks, and each with the options that pay."""
        found = self._estimates[:]
        self._legal += [each.glance.command for each in found]
        options = list(candidates.attack_options(self._actor, self._foe, weapon))
        for base in found[:]:
            command = base.glance.command
            assert isinstance(command, Attack | FullAttack)
            found += self._winners(self._glances(with_options(command, it) for it in options), base)
        return found

    def _aimed(self, attack: Attack, weapon: Entity) -> list[Glance]:
        """At each part, and at the best of them with each option that needs an aim."""
        aims = candidates.aims(self._foe)
        glances = self._glances(replace(attack, aim=part) for part in aims)
        options = candidates.aiming_options(self._actor, self._foe, weapon) if glances else []
        for best in nlargest(FINALISTS, glances, key=_PROMISE):
            assert isinstance(best.command, Attack)
            further = self._glances(with_options(best.command, each) for each in options)
            glances += [each for each in further if each.promise > best.promise]
        return glances

    def _prepared(self, attack: Action, weapon: Entity, firsts: Iterable[Action]) -> list[Glance]:
        """After each preparation: the attack, and each option that only it opens."""
        glances = []
        for first in firsts:
            if done := preparation(self._sparring, first):
                opened = [] if done.takes_a_turn else self._opened_by(first, weapon)
                glances += [self._estimator.glance(each, first) for each in (attack, *opened)]
        return [each for each in glances if each]

    def _opened_by(self, first: Action, weapon: Entity) -> list[Action]:
        sparring, plain = self._sparring, Attack(ACTOR, FOE, weapon.name)
        with sparring.supposing():
            sparring.accepts(first)
            options = candidates.attack_options(self._actor, self._foe, weapon)
            attacks = (with_options(plain, each) for each in options)
            return [it for it in attacks if it not in self._legal and cost_of(sparring, it)]

    def _glances(self, commands: Iterable[Action]) -> list[Glance]:
        glances = [each for each in map(self._estimator.glance, commands) if each]
        self._legal += [each.command for each in glances]
        return glances

    def _estimate(self, glance: Glance) -> Estimate:
        self._estimates.append(self._estimator.estimate(glance))
        return self._estimates[-1]

    def _winners(self, glances: list[Glance], base: Estimate) -> list[Estimate]:
        estimates = map(self._estimate, _finalists(glances, base.glance.promise))
        ahead = (self._estimator.confirmed(each) for each in estimates if each.beats(base))
        doubted = (each.against(base) for each in ahead)
        return [each for each in doubted if each.beats(base)]

    def _findings(self, found: list[Estimate], weapon: Entity | None) -> Findings:
        return Findings([play_of(self._sparring, each, weapon) for each in found], self._estimates)


def _finalists(glances: list[Glance], to_beat: float) -> list[Glance]:
    return nlargest(FINALISTS, (it for it in glances if it.promise > to_beat), key=_PROMISE)


def _is_single(estimate: Estimate) -> bool:
    return isinstance(estimate.glance.command, Attack)


def _best_single(estimates: list[Estimate]) -> Estimate | None:
    return max(filter(_is_single, estimates), key=_GAIN, default=None)
