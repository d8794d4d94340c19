"""The commands that a combatant may send now, each with the `info` that a button needs."""

from collections.abc import Iterator
from itertools import product

from vambrace.components.commands import Attack
from vambrace.components.gear import ARMOR, ITEM, WEAPON
from vambrace.components.grid.place import DOOR, Position
from vambrace.ecs.catalog import required_fields
from vambrace.ecs.commands import Action
from vambrace.ecs.world import Entity
from vambrace.encounters.options.destinations import moves
from vambrace.encounters.options.forecasts import Forecaster
from vambrace.encounters.options.rehearsal import Rehearsal
from vambrace.encounters.options.sifting import OWN_LACK, Sieve
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.views.visibility import Viewer, Wire
from vambrace.formats.wire import to_json_ready
from vambrace.systems.advice import OPTIONS
from vambrace.systems.attack.hooks import ATTACK_OPTION
from vambrace.systems.hands import ready_weapons
from vambrace.systems.initiative.budget import turn_of
from vambrace.systems.lookup import are_allies, combatants, knows_of


def options_of(runner: Runner, actor: Entity, by: Viewer) -> list[Wire]:
    rehearsal = Rehearsal(runner, actor, by)
    forecaster = Forecaster(rehearsal)
    known = [each for each in combatants(actor.fight) if knows_of(actor, each)]
    sieve, own_turn = Sieve(actor, known, forecaster.describe), turn_of(actor) is not None
    found: list[tuple[Action, Wire]] = []
    for command, targets in _candidates(runner, actor):
        if own_turn or not command.needs_turn:
            found += sieve.legal(command, targets)
    if own_turn:
        found += _area_attacks(actor, known, forecaster)
        found += moves(rehearsal)
    commands, infos = to_json_ready(list(zip(*found, strict=True))) or ((), ())
    return [command | {"info": info} for command, info in zip(commands, infos, strict=True)]


def _candidates(runner: Runner, actor: Entity) -> Iterator[tuple[Action, bool]]:
    """Each command worth trying, and whether it stands for one against each known combatant."""
    fight = actor.fight
    domains = {
        "actor": [actor.name],
        "target": [actor.name],
        "door": list(fight.scene.owned(DOOR)),
        **{group: list(actor.owned(group)) for group in (WEAPON, ARMOR, ITEM)},
    }
    for kind in runner.rulebook.commands.values():
        required = required_fields(kind)
        if issubclass(kind, Attack):
            for weapon, options in product(ready_weapons(actor), _option_lists(actor)):
                yield kind(actor.name, actor.name, weapon.name, options=options), True
        elif issubclass(kind, Action) and domains.keys() >= set(required):
            for values in product(*(domains[name] for name in required)):
                yield kind(*values), "target" in required
    for command in OPTIONS.answers(actor):
        if type(command) is not Attack or command.at is None:
            yield command, False


def _option_lists(actor: Entity) -> list[list[str] | None]:
    return [None, *([name] for name in ATTACK_OPTION.names(actor.fight))]


def _area_attacks(
    actor: Entity, known: list[Entity], forecaster: Forecaster
) -> Iterator[tuple[Action, Wire]]:
    """For each way to attack a square, one at the nearest foe's, or else at the actor's own."""
    here = actor[Position]
    foes = [each[Position] for each in known if not are_allies(actor, each)]
    foes.sort(key=lambda at: max(abs(at.x - here.x), abs(at.y - here.y)))
    squares = [(at.x, at.y) for at in (*foes[:3], *foes[3:][-1:], here)]
    for weapon, options in product(ready_weapons(actor), _option_lists(actor)):
        for square in squares:
            command = Attack(actor.name, None, weapon.name, options=options, at=square)
            verdict = forecaster.describe(command)
            if isinstance(verdict, dict):
                yield command, verdict
            if isinstance(verdict, dict) or verdict.code in ("bad-option", *OWN_LACK):
                break
