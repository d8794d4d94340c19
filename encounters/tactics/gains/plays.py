"""A combatant's plays against a foe as its side knows it, and the threat that the foe is."""

from functools import lru_cache

from msgspec.structs import replace

from vambrace.components.conditions import HELPLESS, Conditions
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.marks import NO_MARKS
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.play import Play
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Fighter
from vambrace.encounters.tactics.gains.repertoire.gathering import (
    plain_gain,
    repertoire,
    with_helpers,
)
from vambrace.encounters.tactics.gains.sparring import ACTOR, FOE
from vambrace.encounters.tactics.gains.stance import Stance, fighter_of, stance_of
from vambrace.encounters.tactics.knowledge import StandIn, stand_in

MOST_HELPERS = 2
_BAND = 15


def banded(feet: int) -> int:
    """Past two bands, distances are rounded up to a whole number of them."""
    return feet if feet <= 2 * _BAND else -(-feet // _BAND) * _BAND


def plays(actor: Entity, foe: Entity, feet: int | None, helpers: int = 0) -> tuple[Play, ...]:
    """What it could do from this far off, the best first. With no map `feet` is None.

    `helpers` are the allies who have the foe in reach.
    The turn may not have the actions for all of them, and the fight may still refuse one.
    """
    rulebook, stance = actor.fight.rulebook, stance_of(actor)
    feet, helpers = feet and banded(feet), 0 if HELPLESS in foe.marks else helpers
    against = stand_in(actor, foe), feet, min(helpers, MOST_HELPERS), actor.name, foe.name
    found = _named(rulebook, stance, *against)
    if made := [it.preparation.marks & actor.marks for it in found if it.preparation]:
        found = _named(rulebook, stance._replace(marks=NO_MARKS.union(*made)), *against)
    if Conditions in foe.marks:
        return tuple([it for it in found if not (it.inflicts and it.inflicts <= foe.marks)])
    return found


def best_gain(actor: Entity, foe: Entity, feet: int | None) -> float:
    found = plays(actor, foe, feet)
    return found[0].gain if found else 0


def threat(foe: Entity, actor: Entity, feet: int | None, full: bool = True) -> float:
    """The share of the actor that the foe's attacks are expected to take out, from where it is.

    That is over a full round or, without `full`, in one action.
    """
    return _threat(actor.fight.rulebook, stand_in(actor, foe), stance_of(actor).fighter, feet, full)


@lru_cache(MOST_KEPT)
def _threat(
    rulebook: Rulebook, foe: StandIn, actor: Fighter, feet: int | None, full: bool
) -> float:
    attacker = fighter_of(rulebook, foe)._replace(conditions=None)
    return plain_gain(rulebook, attacker, actor, feet, full)


@lru_cache(4 * MOST_KEPT)
def _named(
    rulebook: Rulebook,
    stance: Stance,
    known: StandIn,
    feet: int | None,
    helpers: int,
    actor: str,
    foe: str,
) -> tuple[Play, ...]:
    def named(command: Action) -> Action:
        names = {ACTOR: actor, FOE: foe}
        fields = {each: getattr(command, each) for each in _references(type(command))}
        return replace(
            command, **{key: names[it] for key, it in fields.items() if it in (ACTOR, FOE)}
        )

    target = fighter_of(rulebook, known)
    found = (
        with_helpers(rulebook, stance, target, feet, helpers)
        if feet and helpers
        else repertoire(rulebook, stance, target, feet)
    )
    return tuple(
        replace(each, command=named(each.command), first=each.first and named(each.first))
        for each in found
    )


@lru_cache(MOST_KEPT)
def _references(kind: type[Action]) -> tuple[str, ...]:
    return kind.all_references()
