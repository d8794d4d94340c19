"""The best square for a grenade, a shell, a spray of shots or any action that takes `at`."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from msgspec.structs import replace

from vambrace.components.creature import Body
from vambrace.components.gear import WEAPON, Ammunition, Dropped, Weapon
from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import distance
from vambrace.components.grid.place import Position, Square
from vambrace.ecs.commands import Action
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.support.harming import BANDS, barrages_of
from vambrace.encounters.tactics.support.outlook import SPARED, Outlook, Support, less_its_price
from vambrace.encounters.tactics.support.patients import Patient
from vambrace.encounters.tactics.support.placing import best_aim, most_caught, squares_around
from vambrace.encounters.tactics.support.trials import Result
from vambrace.encounters.tactics.support.ways import Way
from vambrace.encounters.tactics.unmapped import number_caught
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.firearms.ammunition import Reload
from vambrace.rules.core.firearms.areas import caught_in
from vambrace.rules.core.gear.weapon_handling import Draw
from vambrace.systems.advice import BLAST_STRAY
from vambrace.systems.hands import ready_weapons
from vambrace.systems.lookup import are_allies
from vambrace.systems.movement.space import can_see, cover_between, diagonals_of
from vambrace.systems.usage import Usage

_DRAWN_FOR = 0.7
"""What is left of the gain of a weapon that must take the place of another."""
_CLEAR_OF_IT = 15
_SPRAYED_WITH_NO_MAP = 2


def barrage_supports(outlook: Outlook) -> Iterator[Support]:
    actor = outlook.actor
    for each in barrages_of(actor) if outlook.turn.standard else ():
        weapon = actor.owned(WEAPON)[each.weapon]
        is_ready = weapon in ready_weapons(actor)
        if Dropped in weapon or not (is_ready or (each.radius and outlook.turn.move)):
            continue
        way, usage, rule, _, user, radius, blind = each
        for support in on_squares(outlook, way, usage, rule, user, radius, weapon, blind):
            gain = less_its_price(support.gain) if weapon[Weapon].thrown else support.gain
            if is_ready:
                yield support._replace(gain=gain)
            else:
                arm = actor[Body].arms[-1:] if weapon[Weapon].thrown else ()
                draw = Draw(actor.name, weapon.name, arm=next(iter(arm), None))
                yield Support(_DRAWN_FOR * gain, "standard", (draw,))


def on_squares(
    outlook: Outlook,
    way: Way,
    usage: Usage,
    rule: object,
    user: Patient,
    radius: int,
    weapon: Entity | None = None,
    only_unseen: bool = False,
) -> Iterator[Support]:
    actor, fight = outlook.actor, outlook.fight
    farthest = usage.most if isinstance(usage.most, int) else BANDS[-1]

    near = [each for each in outlook.foes if outlook.gap(each) <= farthest + radius]
    if only_unseen:
        near = [each for each in near if not can_see(actor, each)]
    if weapon and not near:
        return

    def result_on(foe: Entity) -> Result | None:
        gap = max(outlook.gap(foe), radius + _CLEAR_OF_IT, usage.least)
        band = next((each for each in BANDS if each >= gap), BANDS[-1])
        return outlook.harm(way, user, foe, min(band, farthest))

    @cache
    def of_foe(foe: Entity) -> float:
        return outlook.worth_of_harm(result_on(foe), foe)

    def of_ally(ally: Entity) -> float:
        if weapon is not None:
            return SPARED
        feet = min(farthest, max(usage.least, radius + SQUARE))
        return outlook.worth_of_help(outlook.help(way, ally, feet), ally)

    def worth_at(square: Square) -> float:
        at = Position(*square, board_of(fight).ground(square).elevation)
        if usage.catches:
            caught = list(usage.catches(rule, actor, at))
        else:
            caught = caught_in(fight, at, radius)
        worth = outlook.worth_of_area(caught, of_foe, of_ally)
        if worth <= 0 or not _can_aim_at(actor, at, usage, farthest, weapon):
            return 0
        if not stray:
            return worth
        if any(are_allies(actor, each) for each in caught_in(fight, at, radius + stray)):
            return 0
        # Those at its edge are lost to it about half the time.
        surely = caught_in(fight, at, max(0, radius - stray))
        return (worth + outlook.worth_of_area(surely, of_foe, of_ally)) / 2

    foes = sorted((each for each in near if of_foe(each) > 0), key=of_foe, reverse=True)
    allies = [] if weapon else [each for each in outlook.allies if of_ally(each) > 0]
    results = chain(map(result_on, foes), (outlook.help(way, each) for each in allies[:1]))
    if (result := next(filter(None, results), None)) is None or not outlook.can_afford(result.cost):
        return
    worths = {each: of_foe(each) for each in foes} | {each: of_ally(each) for each in allies}
    if outlook.mapped:
        best = most_caught(worths, max(SQUARE, 2 * radius))
        if not outlook.could_pay(best, result.cost):
            return
        stray = max(BLAST_STRAY.answers(weapon), default=0) if weapon else 0
        squares = squares_around(list(worths), radius)
        worth, square = best_aim(squares, worth_at, best)
        command = way.command(actor, at=square) if square else None
    else:
        most = _SPRAYED_WITH_NO_MAP if usage.catches else number_caught("burst", radius)
        caught = list(worths)[:most]
        worth = sum(worths[each] for each in caught)
        command = way.command(actor, targets=[each.name for each in caught])
    if command:
        yield Support(worth, result.cost, (*_before(outlook, result, weapon), command))


def _can_aim_at(
    actor: Entity, at: Position, usage: Usage, farthest: int, weapon: Entity | None
) -> bool:
    feet = distance(actor[Position], at, diagonals_of(actor.fight))
    # An option that needs no area may need no line either. The fight says if it does.
    may_be_blind = weapon is not None and usage.targets == "square" and not usage.catches
    return usage.least <= feet <= farthest and (may_be_blind or cover_between(actor, at) != "total")


def _before(outlook: Outlook, result: Result, weapon: Entity | None) -> Iterator[Action]:
    name = outlook.actor.name
    if weapon and Ammunition in weapon and weapon[Ammunition].loaded < result.shots:
        yield Reload(name, weapon.name)
    if result.first and not outlook.turn.acted:
        yield replace(result.first, actor=name)
