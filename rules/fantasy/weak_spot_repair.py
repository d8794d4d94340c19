"""Mending weak spots."""

from collections.abc import Iterator
from typing import Annotated

from vambrace.rules.fantasy.weak_spots import WeakSpots, weak_spots_in
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    ArmorName,
    Usage,
    choose,
    declares,
    find_combatant,
    find_owned,
    holds,
    knows_of,
    owned,
    require_peace,
)
from vambrace.rules.kit.advice import OPTIONS
from vambrace.rules.kit.basics import Entity, Event, Rule
from vambrace.rules.kit.checks import attempt, make_check
from vambrace.rules.kit.gear import ARMOR, Armor
from vambrace.rules.kit.measures import Name
from vambrace.rules.kit.space import require_touch


class MendWeakSpot(Action, frozen=True, tag="mend-weak-spot"):
    """Out of combat, mend a weak spot (the oldest, by default) in one's own or another's armor."""

    armor: ArmorName
    part: Annotated[Name, holds("limb")] | None = None
    target: str | None = None
    options: list[Name] | None = None

    needs_turn = False


class WeakSpotMended(Event, tag="weak-spot-mended"):
    armor: str
    part: str
    told = "{actor} mends the weak spot at the {part} of {target}'s {armor}."
    public = ("armor", "part")


class WeakSpotRepair(Rule, frozen=True):
    """A Craft check against 10 plus the armor bonus mends one weak spot."""

    id = "fantasy.weak-spot-repair"
    needs = ("fantasy.weak-spots",)
    ruling = (
        "It is done outside combat, within reach of the wearer, and may be tried again. The bonus "
        "that counts is that of the undamaged piece."
    )

    dc: int = 10
    skill: Name = "craft"

    @COMMAND.handles(MendWeakSpot)
    @declares(
        Usage(
            most="touch",
            needs=require_peace,
            choices={"armor": owned(ARMOR)},
            variants=("target", "part", "options"),
        )
    )
    def mend(self, actor: Entity, command: MendWeakSpot) -> None:
        fight = actor.fight
        require_peace(actor)
        wearer = actor if command.target is None else find_combatant(actor, command.target)
        require_touch(actor, wearer)
        piece = find_owned(wearer, ARMOR, command.armor)
        spots = weak_spots_in(piece)
        if not spots:
            fight.reject("no-weak-spot", "{piece} has no weak spot", piece=piece)
        part = choose(command.part or spots[0], spots, "weak spot")
        dc = self.dc + piece[Armor].ac
        if not make_check(attempt(actor, self.skill, dc, wearer, command.options or ())).passed:
            return
        if left := tuple(each for each in spots if each != part):
            piece.set(WeakSpots(left))
        else:
            piece.remove(WeakSpots)
        fight.emit(WeakSpotMended(piece.name, part, actor=actor.name, target=wearer.name))

    @OPTIONS.offers()
    def spots_to_mend(self, creature: Entity) -> Iterator[Action]:
        for piece in creature.fight.world.having(WeakSpots):
            if knows_of(creature, piece.owner):
                for part in piece[WeakSpots].parts:
                    yield MendWeakSpot(creature.name, piece.name, part, piece.owner.name)
