"""Running over smaller foes."""

from collections.abc import Iterator

from vambrace.rules.core.movement.gaits import require_legs, set_move_cost
from vambrace.rules.features.monsters.stated import Stated, dc_of, using, wound
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    are_allies,
    declares,
    find_combatant,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, Strike
from vambrace.rules.kit.basics import Component, Entity, Rule, Situation
from vambrace.rules.kit.checks import save
from vambrace.rules.kit.conditions import GONE
from vambrace.rules.kit.creatures import SHEET_ALLOWED, sizes_above
from vambrace.rules.kit.measures import SQUARE, Positive
from vambrace.rules.kit.movement import PASSAGE, SQUARE_ENTERED, Journey, new_journey, route
from vambrace.rules.kit.space import Position, Square, has_map, near, side_of, statement_of

TRAMPLE = Stated("trample")


class Trample(Action, frozen=True, tag="trample"):
    """Run over a smaller foe, and any other that is in the way."""

    target: str
    to: Square | None = None
    """Where the move ends, if not just beyond the target."""

    travels = True


class Trampling(Component, frozen=True, tag="trampling"):
    """On a creature while it runs, with those whom it has run over."""

    fleeting = True
    refers_to = ("trampled",)

    trampled: tuple[str, ...] = ()


def _is_small_enough(foe: Entity, actor: Entity) -> bool:
    return sizes_above(foe, actor) <= TRAMPLE.borne(actor)[0].number("larger_by")


def _covers(at: Position, foe: Position) -> bool:
    return set(foe.squares) <= set(at.squares)


def _way_over(at: Position, foe: Position) -> tuple[Square, Square]:
    """The nearest place that covers the foe, and the first that is clear of it beyond."""
    spare = max(0, at.width - foe.width)
    x, y = min(max(at.x, foe.x - spare), foe.x), min(max(at.y, foe.y - spare), foe.y)
    across, down = side_of(foe, at)
    return (x, y), (x + across * at.width, y + down * at.width)


def _underfoot(actor: Entity) -> list[Entity]:
    fight, at, said = actor.fight, actor[Position], statement_of(actor.fight)
    covered = (
        [each for each in near(fight, at, SQUARE) if _covers(at, each[Position])]
        if has_map(fight)
        else dict.fromkeys((*said.subjects, *said.targets))
    )
    return [
        each
        for each in covered
        if not are_allies(actor, each) and GONE not in each.marks and _is_small_enough(each, actor)
    ]


class Trampler(Rule, frozen=True):
    """With `trample`, a full round moves up to twice the speed, over smaller foes.

    Each whose space it covers takes the damage once, or half with a Reflex save.
    """

    id = "core.trample"
    reads = (TRAMPLE.mark,)
    ruling = (
        "Those who are small enough to be trampled save, and make no attack of opportunity. With "
        "no map it covers the `target` and the `targets`."
    )

    speed_percent: Positive = 200

    @COMMAND.handles(Trample)
    @declares(Usage(targets="foes", actor=TRAMPLE.mark, variants=("to",)))
    def trample(self, actor: Entity, command: Trample) -> None:
        fight, target = actor.fight, find_combatant(actor, command.target)
        if not TRAMPLE.borne(actor):
            fight.reject("forbidden", "{actor} lacks the feature `trample`", actor=actor)
        if are_allies(actor, target) or not _is_small_enough(target, actor):
            fight.reject(
                "bad-target", "{target} is no foe that is small enough to trample", target=target
            )
        journey = new_journey(actor)
        journey.gait, journey.rule = "trample", self.id
        set_move_cost(journey, "full", self.speed_percent)
        require_legs(journey)
        actor.set(Trampling())
        if has_map(fight):
            over, beyond = _way_over(actor[Position], target[Position])
            route(journey, [over, command.to or beyond])
        else:
            journey.feet = SQUARE
            route(journey, [])
        spend(actor, journey.cost or "full")
        fight.settle(journey)
        actor.remove(Trampling)

    @SHEET_ALLOWED.forbids(when=TRAMPLE.mark)
    def unreadable(self, creature: Entity) -> str | None:
        return TRAMPLE.bad_dice(creature)

    @PASSAGE.offers(actor=Trampling)
    def over(self, meeting: Situation) -> Iterator[bool]:
        yield _is_small_enough(meeting.target, meeting.actor)

    @ATTACK_ALLOWED.forbids(when="opportunity", target=Trampling)
    def dives_aside(self, strike: Strike) -> str | None:
        return "it is being trampled" if _is_small_enough(strike.actor, strike.target) else None

    @SQUARE_ENTERED.reacts(actor=Trampling)
    def crush(self, journey: Journey) -> None:
        actor = journey.actor
        for foe in _underfoot(actor):
            if foe.name not in (trampled := actor[Trampling].trampled):
                actor.set(Trampling((*trampled, foe.name)))
                with using(feet := TRAMPLE.borne(actor)[0], foe):
                    wound(feet, foe, "bludgeoning", save(foe, "reflex", dc_of(feet)))
