"""Plays a scenario many times, to find its odds."""

import pickle
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from copy import deepcopy
from functools import lru_cache, partial
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from vambrace.batches.batch import HERE, Progress, Workers, no_progress, run_each
from vambrace.components.commands import Begin, EndFight, StartFight, Undo
from vambrace.components.conditions import GONE, Conditions
from vambrace.components.creature import LIMB, Creature
from vambrace.components.gear import ARMOR
from vambrace.components.turns import Outcome, Peace, Turn
from vambrace.ecs.errors import BadInput, Rejected
from vambrace.ecs.fight import NoMap
from vambrace.ecs.log import logger, muted
from vambrace.ecs.prompts import take_default
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.play.steps import Step
from vambrace.encounters.scenario.loading import Scenario, as_scenario, load_scenario
from vambrace.encounters.scenario.sources import Source
from vambrace.encounters.tactics.built_in import MAX_ROUNDS, Tactics
from vambrace.encounters.views.visibility import GM
from vambrace.plugins import load_plugins
from vambrace.simulation.comparing import changes_between, compared_rules
from vambrace.simulation.estimates import CONFIDENCE
from vambrace.simulation.firing import FiringCounter
from vambrace.simulation.ledger import Ledger
from vambrace.simulation.odds import Ending, OddsCounter, Simulation
from vambrace.simulation.precision import DEFAULT_CAP, Precision, most_fights, require_precision
from vambrace.systems.lookup import combatants

AS_WRITTEN = "scenario"
DEFAULT_FIGHTS = 1000
MAX_FIGHTS = 100_000_000
MAX_STEPS_IN_A_TURN = 10_000


def simulate(
    scenario: Scenario | Source,
    n: int | None = None,
    *,
    precision: float | None = None,
    seed: int | str | None = None,
    against: Source | Sequence[Source] | None = None,
    watch: Iterable[str] = (),
    tactics: Tactics | type[Tactics] = Tactics,
    workers: Workers = HERE,
    progress: Progress = no_progress,
) -> Simulation:
    """The odds over fights 1 to `n`. The same seed gives the same odds, whatever the workers.

    `against` is laid over the rules that the scenario itself names, and each fight is played under
    those too, with the same seed. `"scenario"` stands for those rules as they are written.

    `n` is 1,000 if not given. With `precision`, such as 0.02, it is only the cap: play stops once
    the wins and draws, or their differences, have intervals of at most that half-width.

    The rules in `watch`, like those that are compared, count as fired even if no event names them.
    """
    n = fights_allowed(n, precision)
    if precision is not None:
        require_precision(precision)
    if not 1 <= n <= MAX_FIGHTS:
        raise BadInput(f"expected 1 to {MAX_FIGHTS:,} fights, not {n}", "n")
    load_plugins(workers.plugins)
    loaded = as_scenario(scenario)
    scenarios = [loaded]
    if against is not None:
        scenarios.append(load_scenario(loaded.declared, () if against == AS_WRITTEN else against))
    seed = secrets.token_hex(4) if seed is None else str(seed)
    everyone = combatants(Encounter(loaded, seed).runner.fight)
    sides = list(dict.fromkeys(creature[Creature].side for creature in everyone))
    own, other, difference = OddsCounter(sides), OddsCounter(sides), OddsCounter(sides, paired=True)
    compared = frozenset() if against is None else compared_rules(*scenarios)
    firing, judged = FiringCounter(scenarios, compared), own if against is None else difference
    portable = [_PicklableScenario(each) for each in scenarios]
    play = partial(_endings, portable, seed, tactics, compared.union(watch))
    most = n if precision is None else min(n, most_fights(precision, against is not None))
    chunk = max(1, min(64, most // (32 * (workers.jobs or 1))))
    if log := logger():
        log.info("simulation-started", fights=most, rulesets=len(scenarios), jobs=workers.jobs)
    number, settled = 0, False
    with closing(run_each(play, range(1, n + 1), workers, chunk, most)) as results:
        for number, endings in enumerate(progress(results, total=most, desc="Fights"), 1):
            ending, *rivals = endings
            own.add(number, ending)
            for rival in rivals:
                other.add(number, rival)
                difference.add(number, ending, less=rival)
            firing.add([each.fired for each in endings], endings[-1].differs)
            if log:
                log.debug("fight-simulated", fight=number, rounds=ending.rounds)
            if settled := precision is not None and judged.is_settled(precision):
                break
    if log:
        log.info("simulation-finished", fights=number)
    note = _note(tactics, mapped=NoMap not in loaded.blueprint.entities[()])
    stopped, fired = precision is not None, firing.fired()
    result = Simulation(
        loaded.name, number, seed, CONFIDENCE, note, own.odds(stopped), fired=fired[0]
    )
    if against is not None:
        result = replace(
            result,
            against=other.odds(stopped),
            difference=difference.odds(stopped),
            changes=changes_between(*scenarios),
            fired_against=fired[1],
            compared=sorted(compared),
            unused=firing.unused(),
            differing=firing.differing,
        )
    if precision is None:
        return result
    reached = (result.difference or result.odds).half_width
    return replace(result, precision=Precision(precision, reached, settled, n))


def fights_allowed(n: int | None, precision: float | None) -> int:
    if n is not None:
        return n
    return DEFAULT_FIGHTS if precision is None else DEFAULT_CAP


def simulated_fight(
    scenario: Scenario, seed: int | str, number: int, tactics: Tactics | type[Tactics] = Tactics
) -> Encounter:
    """One fight of a simulation, played to its end."""
    fight = Encounter(scenario, _fight_seed(seed, number))
    for _ in _steps_to_the_end(fight, tactics):
        pass
    return fight


def _fight_seed(seed: int | str, number: int) -> str:
    return f"{seed}/{number}"


def _note(tactics: Tactics | type[Tactics], mapped: bool) -> str:
    kind = tactics if isinstance(tactics, type) else type(tactics)
    if kind is not Tactics:
        return f"The odds reflect the tactics {kind.__name__}."
    note = (
        "The odds reflect the built-in tactics: each does what it expects to gain most by, "
        "unless its sheet's `tactics` says otherwise"
    )
    return f"{note}." if mapped else f"{note}; all in reach, with no cover."


class _PicklableScenario(Struct, frozen=True):
    """A scenario that is pickled as its source, and compiled once in each worker."""

    scenario: Scenario

    def __reduce__(self) -> tuple[Any, ...]:
        written = (self.scenario.declared, to_builtins(self.scenario.changes))
        return _compiled, (pickle.dumps(written),)


@lru_cache(maxsize=4)
def _compiled(written: bytes) -> _PicklableScenario:
    return _PicklableScenario(load_scenario(*pickle.loads(written)))


def _endings(
    scenarios: list[_PicklableScenario],
    seed: str,
    tactics: Tactics | type[Tactics],
    watched: frozenset[str],
    number: int,
) -> list[Ending]:
    own_seed = _fight_seed(seed, number)
    place = f"fight {number} (seed {own_seed})"
    try:
        with muted():
            key = own_seed.encode(errors="surrogateescape")
            fights = [Encounter.unstarted(each.scenario, key) for each in scenarios]
            endings = [_ending(fight, tactics, watched) for fight in fights]
    except Rejected as error:
        raise BadInput(str(error), place) from error
    except Exception as error:
        error.add_note(f"In {place}")
        raise
    if len(fights) > 1 and _course(fights[0]) != _course(fights[1]):
        endings[1] = replace(endings[1], differs=True)
    return endings


def _course(fight: Encounter) -> list[tuple[object, object]]:
    return [(step.command, step.events) for step in fight.steps]


def _steps_to_the_end(fight: Encounter, tactics: Tactics | type[Tactics]) -> Iterator[Step]:
    # Stateful tactics would otherwise make a fight depend on the worker's earlier ones.
    fresh = tactics() if isinstance(tactics, type) else deepcopy(tactics)
    scene, current, steps = fight.runner.fight.scene, (0, ""), 0
    if Peace in scene:
        yield fight.submit(StartFight(), by=GM)
    while not fight.over:
        turn = scene[Turn]
        steps = steps + 1 if current == (turn.round, turn.actor) else 1
        current = (turn.round, turn.actor)
        if steps > MAX_STEPS_IN_A_TURN:
            raise Rejected("endless-turn", f"the tactics never end the turn of {turn.actor}")
        if turn.round > MAX_ROUNDS + 1 and fight.pending is None:
            yield fight.submit(EndFight("stalemate"), by=GM)
        else:
            yield fight.auto(fresh)


def _ending(fight: Encounter, tactics: Tactics | type[Tactics], watched: frozenset[str]) -> Ending:
    """The fight is begun here, so that the ledger sees the rules set up the sheets."""
    ledger = Ledger(fight.runner.fight, watched)
    fight.runner.run(Begin(), GM, responder=take_default)
    ledger.read()
    before = _losses(fight)
    for step in _steps_to_the_end(fight, tactics):
        # A paused command is run again from its start, and is read then.
        if step.pause is None and type(step.command) is not Undo:
            ledger.read()
    after = _losses(fight)
    new = Counter(key[:2] for key, state in after.items() if state != before.get(key))
    scene = fight.runner.fight.scene
    rounds = scene[Peace].rounds if Peace in scene else scene[Turn].round
    return Ending(scene[Outcome].winner, rounds, dict(new), ledger.fates(), ledger.rules_fired())


def _losses(fight: Encounter) -> dict[tuple[str, str, str, str], list[str]]:
    """What is dead, injured or broken now, by kind, side, combatant and part."""
    found: dict[tuple[str, str, str, str], list[str]] = {}
    for creature in combatants(fight.runner.fight):
        side = creature[Creature].side
        if GONE in creature.marks:
            found["deaths", side, creature.name, ""] = []
        for name, limb in creature.owned(LIMB).items():
            if Conditions in limb and (names := limb[Conditions].names):
                found["injuries", side, creature.name, name] = names
        for name, piece in creature.owned(ARMOR).items():
            if "broken" in piece.marks:
                found["broken_armor", side, creature.name, name] = []
    return found
