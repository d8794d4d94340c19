"""What a way does for the actor or an ally, found by sparring. One such creature is worth 1."""

from functools import lru_cache
from statistics import fmean

from vambrace.components.commands import Activate, EndTurn
from vambrace.components.conditions import CANNOT_ACT, DYING, GONE, OUT
from vambrace.components.creature import Creature
from vambrace.components.turns import TIMER, Timer, Turn
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.dice import THROWS
from vambrace.encounters.tactics.gains.prowess import POOLS, share_of_life
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Fighter, Match
from vambrace.encounters.tactics.gains.sparring import ACTOR, Sparring
from vambrace.encounters.tactics.gains.valuing import LASTING, Valuer
from vambrace.encounters.tactics.support.patients import Patient
from vambrace.encounters.tactics.support.trials import (
    Result,
    condition_names,
    cost_between,
    is_endless,
    square_of,
)
from vambrace.encounters.tactics.support.ways import Way
from vambrace.formats.measures import ROUND
from vambrace.systems.initiative.budget import fresh_turn

RAISED = 0.5
"""For one who is back in the fight, beyond the life that it has."""
SAVED = 0.35
"""For one who is no longer dying. It wins no fight, but a table cares."""
ANOTHER_ACTION = 0.2
UNMEASURED = 0.04
"""For a feature's boon that shows in no blow's numbers, such as more speed."""
_ALONE = 300
_MOST_REPEATS = 3


@lru_cache(4 * MOST_KEPT)
def help_for(
    rulebook: Rulebook, way: Way, helper: Fighter | None, patient: Patient, feet: int
) -> Result | None:
    """With no `helper` the patient acts on itself. None if the way is refused."""
    if not (patient.is_well or patient.is_out):
        # A boon or a harm is much the same whatever the patient's state, so one trial serves.
        usual = help_for(rulebook, way, helper, patient.well, feet)
        if usual and (usual.life < 0 or (usual.gives and usual.edge > 0 and not usual.life)):
            return usual
    fighter = patient.fighter
    match = Match(rulebook, fighter, helper or fighter, feet if helper else _ALONE)
    with match.begun() as sparring:
        user = sparring.foe if helper else sparring.actor
        patient.put_on(sparring.actor)
        user.change(Creature, side=ACTOR)
        scene = sparring.fight.scene
        scene.set(fresh_turn(user, scene[Turn].round, scene[Turn].index))
        command = way.on(user, sparring.actor, square_of(sparring.actor))
        return _Treatment(sparring, user, command).result()


class _Treatment:
    """The sparring fight's actor is the patient, whose blows are measured against the other."""

    def __init__(self, sparring: Sparring, user: Entity, command: Action) -> None:
        self._sparring, self._user, self._command = sparring, user, command
        self._patient = patient = sparring.actor
        self._turn = sparring.fight.scene[Turn]
        self._marks, self._conditions = patient.marks, condition_names(patient)
        self._timers = {*patient.owned(TIMER)}
        self._life = {each: share_of_life(each) for each in (patient, user)}
        self._valuer: Valuer | None = None
        self._start = sparring.mark

    def result(self) -> Result | None:
        sparring, command = self._sparring, self._command
        with sparring.supposing():
            sparring.dice.start(0)
            if not sparring.accepts(command):
                return None
            cost = cost_between(self._turn, sparring.fight.scene[Turn])
            throws = THROWS if sparring.dice.rolls else 1
            if is_endless(sparring, command, cost) and self._patient.marks == self._marks:
                return None
        if OUT not in self._marks:
            self._valuer = Valuer(sparring)
        tries = [self._throw(each, 1) for each in range(throws)]
        if cost != "free" and not any(each.life or each.edge or each.gives for each in tries):
            # Some things take several actions to show.
            tries = [self._throw(0, _MOST_REPEATS)]
        return Result(
            cost,
            fmean(each.life for each in tries),
            fmean(each.edge for each in tries),
            frozenset().union(*(each.gives for each in tries)),
            max(each.rounds for each in tries),
            self._later() if cost == "full" and self._is_own_wound() else 0,
        )

    def _throw(self, throw: int, repeats: int) -> Result:
        sparring, patient = self._sparring, self._patient
        with sparring.supposing():
            sparring.dice.start(throw)
            times = sum(sparring.accepts(self._command) for _ in range(repeats)) or 1
            life, gives = self._life_gained(), condition_names(patient) - self._conditions
            rounds = self._rounds()
            more = max(0, sparring.fight.scene[Turn].standard - self._turn.standard)
            edge = self._edge(rounds) + ANOTHER_ACTION * more
        if gives and not (life or edge) and isinstance(self._command, Activate):
            edge = UNMEASURED * (OUT not in self._marks)
        return Result("free", life / times, edge / times, gives, rounds)

    def _life_gained(self) -> float:
        patient, user = self._patient, self._user
        was_out, is_out = OUT in self._marks, OUT in patient.marks
        before = 0 if was_out else self._life[patient] + RAISED
        after = 0 if is_out else share_of_life(patient) + RAISED
        saved = DYING.name in self._marks and patient.marks.isdisjoint((DYING.name, GONE))
        paid = 0 if user is patient else max(0, self._life[user] - share_of_life(user))
        return after - before + SAVED * saved - paid

    def _edge(self, rounds: float) -> float:
        """What the patient's blows and defense have gained, whatever else has changed."""
        world, patient = self._sparring.fight.world, self._patient
        if self._valuer is None or OUT in patient.marks:
            return 0
        changes = world.journal[self._start :]
        world.revert([it for it in changes if it[1] in POOLS or it[0].path[:2] != patient.path])
        edge = self._valuer.gain()
        return edge * rounds if edge > 0 else edge

    def _rounds(self) -> float:
        timers, now = self._patient.owned(TIMER), self._patient.fight.now
        ends = [timers[name][Timer].due for name in timers.keys() - self._timers]
        lasting = 1 if CANNOT_ACT in self._marks else LASTING
        return min(lasting, (max(ends) - now) / ROUND) if ends else lasting

    def _is_own_wound(self) -> bool:
        return self._user is self._patient and self._life[self._patient] < 1

    def _later(self) -> float:
        sparring, patient = self._sparring, self._patient

        def life_in_a_round(*commands: Action) -> float:
            with sparring.supposing():
                sparring.dice.start(None)
                for command in commands:
                    sparring.accepts(command)
                life = share_of_life(patient)
                for each in (patient, sparring.foe):
                    sparring.accepts(EndTurn(each.name))
                return share_of_life(patient) - life

        return max(0, life_in_a_round(self._command) - life_in_a_round())
