"""Plays a scenario many times, to find its odds."""

import pickle
import secrets
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from copy import deepcopy
from functools import lru_cache, partial
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from vambrace.batches.batch import HERE, Progress, Workers, no_progress, run_each
from vambrace.components.commands import EndFight, StartFight
from vambrace.components.conditions import GONE, Conditions
from vambrace.components.creature import LIMB, Creature
from vambrace.components.gear import ARMOR
from vambrace.components.turns import Outcome, Peace, Turn
from vambrace.ecs.errors import BadInput, Rejected
from vambrace.ecs.fight import NoMap
from vambrace.ecs.log import logger, muted
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.scenario.loading import Scenario, load_scenario
from vambrace.encounters.scenario.sources import Source
from vambrace.encounters.tactics.built_in import MAX_ROUNDS, Tactics
from vambrace.encounters.views.visibility import GM
from vambrace.plugins import load_plugins
from vambrace.simulation.comparing import changes_between
from vambrace.simulation.estimates import CONFIDENCE
from vambrace.simulation.odds import Ending, OddsCounter, Simulation
from vambrace.systems.lookup import combatants

AS_WRITTEN = "scenario"
MAX_FIGHTS = 100_000_000
MAX_STEPS_IN_A_TURN = 10_000


def simulate(
    scenario: Scenario | Source,
    n: int = 1000,
    *,
    seed: int | str | None = None,
    against: Source | Sequence[Source] | None = None,
    tactics: Tactics | type[Tactics] = Tactics,
    workers: Workers = HERE,
    progress: Progress = no_progress,
) -> Simulation:
    """The odds over fights 1 to `n`. The same seed gives the same odds, whatever the workers.

    `against` is laid over the rules that the scenario itself names, and each fight is played under
    those too, with the same seed. `"scenario"` stands for those rules as they are written.
    """
    if not 1 <= n <= MAX_FIGHTS:
        raise BadInput(f"expected 1 to {MAX_FIGHTS:,} fights, not {n}", "n")
    load_plugins(workers.plugins)
    loaded = scenario if isinstance(scenario, Scenario) else load_scenario(scenario)
    scenarios = [loaded]
    if against is not None:
        scenarios.append(load_scenario(loaded.declared, () if against == AS_WRITTEN else against))
    seed = secrets.token_hex(4) if seed is None else str(seed)
    everyone = combatants(Encounter(loaded, seed).runner.fight)
    sides = list(dict.fromkeys(creature[Creature].side for creature in everyone))
    own, other, difference = OddsCounter(sides), OddsCounter(sides), OddsCounter(sides, paired=True)
    play = partial(_endings, [_PicklableScenario(each) for each in scenarios], seed, tactics)
    chunk = max(1, min(64, n // (32 * workers.jobs)))
    if log := logger():
        log.info("simulation-started", fights=n, rulesets=len(scenarios), jobs=workers.jobs)
    with closing(run_each(play, range(1, n + 1), workers, chunk)) as results:
        for number, (ending, *rivals) in enumerate(progress(results, total=n, desc="Fights"), 1):
            own.add(number, ending)
            for rival in rivals:
                other.add(number, rival)
                difference.add(number, ending, less=rival)
            if log:
                log.debug("fight-simulated", fight=number, rounds=ending.rounds)
    if log:
        log.info("simulation-finished", fights=n)
    note = _note(tactics, mapped=NoMap not in loaded.blueprint.entities[()])
    result = Simulation(loaded.name, n, seed, CONFIDENCE, note, own.odds())
    if against is None:
        return result
    changes = changes_between(*scenarios)
    return replace(result, against=other.odds(), difference=difference.odds(), changes=changes)


def simulated_fight(
    scenario: Scenario, seed: int | str, number: int, tactics: Tactics | type[Tactics] = Tactics
) -> Encounter:
    """One fight of a simulation, played to its end."""
    return _played(Encounter(scenario, _fight_seed(seed, number)), tactics)


def _fight_seed(seed: int | str, number: int) -> str:
    return f"{seed}/{number}"


def _note(tactics: Tactics | type[Tactics], mapped: bool) -> str:
    kind = tactics if isinstance(tactics, type) else type(tactics)
    if kind is Tactics and not mapped:
        return "The odds reflect the built-in tactics: all in reach, with no cover or flanking."
    if kind is Tactics:
        return "The odds reflect the built-in tactics: close with the nearest foe and attack."
    return f"The odds reflect the tactics {kind.__name__}."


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
    scenarios: list[_PicklableScenario], seed: str, tactics: Tactics | type[Tactics], number: int
) -> list[Ending]:
    own_seed = _fight_seed(seed, number)
    place = f"fight {number} (seed {own_seed})"
    try:
        with muted():
            return [_ending(Encounter(each.scenario, own_seed), tactics) for each in scenarios]
    except Rejected as error:
        raise BadInput(str(error), place) from error
    except Exception as error:
        error.add_note(f"In {place}")
        raise


def _played(fight: Encounter, tactics: Tactics | type[Tactics]) -> Encounter:
    # Stateful tactics would otherwise make a fight depend on the worker's earlier ones.
    fresh = tactics() if isinstance(tactics, type) else deepcopy(tactics)
    scene, current, steps = fight.runner.fight.scene, (0, ""), 0
    if Peace in scene:
        fight.submit(StartFight(), by=GM)
    while not fight.over:
        turn = scene[Turn]
        steps = steps + 1 if current == (turn.round, turn.actor) else 1
        current = (turn.round, turn.actor)
        if steps > MAX_STEPS_IN_A_TURN:
            raise Rejected("endless-turn", f"the tactics never end the turn of {turn.actor}")
        if turn.round > MAX_ROUNDS + 1 and fight.pending is None:
            fight.submit(EndFight("stalemate"), by=GM)
        else:
            fight.auto(fresh)
    return fight


def _ending(fight: Encounter, tactics: Tactics | type[Tactics]) -> Ending:
    before = _losses(fight)
    after = _losses(_played(fight, tactics))
    new = Counter(key[:2] for key, state in after.items() if state != before.get(key))
    scene = fight.runner.fight.scene
    rounds = scene[Peace].rounds if Peace in scene else scene[Turn].round
    return Ending(scene[Outcome].winner, rounds, dict(new))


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
