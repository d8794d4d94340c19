"""The charge."""

from collections.abc import Iterable

from vambrace.rules.core.movement.gaits import require_legs, require_sight, set_move_cost
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Choice,
    Cost,
    Usage,
    WeaponName,
    any_ready_weapon,
    declares,
    find_combatant,
    spend,
)
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    DEFENSE,
    Attack,
    Strike,
    plan_attack,
    weapon_for,
)
from vambrace.rules.kit.basics import Entity, Moment, Rule
from vambrace.rules.kit.conditions import declare_condition, impose
from vambrace.rules.kit.gear import Weapon, ready_weapons
from vambrace.rules.kit.measures import ROUND, SQUARE, Feet, Name, Positive
from vambrace.rules.kit.movement import Journey, Router, new_journey, route
from vambrace.rules.kit.space import (
    Position,
    Square,
    around,
    diagonals_of,
    distance,
    feet_along,
    has_map,
    reach_of,
    span,
    straight_line,
)
from vambrace.rules.kit.turns import Turn

CHARGING = declare_condition(
    "charging", "Has charged, and has less defense until its next turn.", ailment=False
)

CHARGE_BEGUN = Moment[Strike]("charge-begun", "A charger is about to set off, with this attack.")
CHARGE_ARRIVED = Moment[Strike](
    "charge-arrived", "A charger is about to attack. Set `cancelled` to do something else instead."
)
CHARGE_ENDED = Moment[Entity]("charge-ended", "A charge is over, whatever came of it.")


def _weapon_of_each_reach(actor: Entity) -> Iterable[str | None]:
    """Weapons of one reach make the same run, so the first stands for the others."""
    names: dict[int, str | None] = {}
    for name in any_ready_weapon(actor):
        if not (weapon := weapon_for(actor, name))[Weapon].ranged:
            names.setdefault(reach_of(actor, weapon), name)
    return names.values()


class Charge(Action, frozen=True, tag="charge"):
    """Rush straight at a foe and make one melee attack."""

    target: str
    weapon: WeaponName | None = None
    options: list[Name] | dict[Name, Choice] | None = None

    travels = True


class Charging(Rule, frozen=True):
    """A full round covers 10 ft to twice the speed and ends in one melee attack at +2.

    The charger's defense is 2 lower until its next turn. One who has a single action charges
    as far as its speed.
    """

    id = "core.charge"
    ruling = (
        "It follows a straight line to the nearest square within reach that has a clear one. "
        "A rise, a foe or difficult ground bars the line."
    )

    attack: int = 2
    defense: int = -2
    least: Feet = 10
    speed_percent: Positive = 200
    cost: Cost = "full"
    ends_turn: bool = False
    """No action may follow it, as in Saga Edition."""
    needs_open_lane: bool = False
    """As in d20 3.5: allies bar the line, only the closest squares will do, and it takes sight."""

    @COMMAND.handles(Charge)
    @declares(
        Usage(
            targets="others",
            choices={"weapon": _weapon_of_each_reach},
            variants=("weapon", "options"),
        )
    )
    def charge(self, actor: Entity, command: Charge) -> None:
        fight = actor.fight
        target, weapon = find_combatant(actor, command.target), weapon_for(actor, command.weapon)
        if weapon[Weapon].ranged:
            fight.reject("wrong-weapon", "a charge takes a melee weapon")
        journey = new_journey(actor)
        journey.gait, journey.rule = "charge", self.id
        set_move_cost(journey, self.cost, self.speed_percent)
        journey.add_traits("charge")
        require_legs(journey)
        if self.needs_open_lane:
            require_sight(journey)
        attack = Attack(actor.name, target.name, weapon.name, options=command.options)
        if has_map(fight):
            route(journey, self._line(journey, target, reach_of(actor, weapon)))
            start = actor[Position]
            # The attack is tried from where the charge ends, so that no roll precedes a rejection.
            actor.change(Position, x=journey.path[-1][0], y=journey.path[-1][1])
            strike = plan_attack(actor, attack, "charge")
            actor.set(start)
        else:
            journey.feet = max(self.least, SQUARE)
            route(journey, [])
            if journey.feet < self.least:
                fight.reject("no-route", "a charge covers at least {least} ft", least=self.least)
            strike = plan_attack(actor, attack, "charge")
        spend(actor, journey.cost or self.cost, attacks=1)
        impose(actor, CHARGING, ROUND)
        CHARGE_BEGUN.fire(strike)
        fight.settle(journey)
        fight.scene.change(Turn, rooted=True)
        if self.ends_turn:
            fight.scene.change(Turn, standard=0, move=0, swift=0)
        # An attack of opportunity may have stopped or disarmed the charger.
        if journey.arrived and weapon in ready_weapons(actor):
            CHARGE_ARRIVED.fire(strike)
            if not strike.cancelled:
                fight.settle(strike)
        CHARGE_ENDED.fire(actor)

    def _ends(
        self, journey: Journey, router: Router, at: Position, reach: int
    ) -> list[tuple[int, int, int, int]]:
        """The squares from which the target can be struck, each after its feet, nearest first."""
        start, diagonals = router.position, diagonals_of(journey.fight)
        origin, least_step = Position(start.x, start.y), min(SQUARE, *diagonals)

        def reaches(x: int, y: int) -> bool:
            end = Position(x, y, start.elevation, start.width)
            return span(end, at) <= reach and router.board.cover(end, at, False) != "total"

        if self.least > 0 and reaches(start.x, start.y):
            # The nearest is where it stands, which is too near.
            return []
        # Of the squares that are as many feet away, the one that is truly nearest is dead ahead.
        return sorted(
            (
                distance(origin, Position(x, y), diagonals),
                (x - start.x) ** 2 + (y - start.y) ** 2,
                x,
                y,
            )
            for x, y in around(at, reach // SQUARE + start.width - 1)
            if abs(x - start.x) * least_step <= journey.allowance
            and abs(y - start.y) * least_step <= journey.allowance
            and reaches(x, y)
        )

    def _line(self, journey: Journey, target: Entity, reach: int) -> list[Square]:
        router = Router(journey.actor)
        start, ends = router.position, self._ends(journey, router, target[Position], reach)
        for feet, _, x, y in ends:
            too_far = feet > (ends[0][0] if self.needs_open_lane else journey.allowance)
            if too_far or not self.least <= feet <= journey.allowance:
                break
            line = straight_line((start.x, start.y), (x, y))
            if self._is_clear(router, line, feet):
                return line
        journey.fight.reject(
            "no-route",
            "a charge needs a clear line of {least} to {allowance} ft",
            least=self.least,
            allowance=journey.allowance,
        )

    def _is_clear(self, router: Router, line: list[Square], feet: int) -> bool:
        """Whether nothing bars the line, or makes it longer than the `feet` of open ground."""
        length = feet_along(router, line)
        must_be_free = line if self.needs_open_lane else line[-1:]
        return length is not None and length <= feet and all(map(router.can_stop, must_be_free))

    @ATTACK_BONUS.adds(when="charge")
    def momentum(self, strike: Strike) -> int:
        return self.attack

    @DEFENSE.adds(target=CHARGING.name, stage="bonus")
    def charging(self, strike: Strike) -> int:
        return self.defense
