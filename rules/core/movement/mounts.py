"""Fighting from the saddle."""

from vambrace.rules.core.movement.charge import CHARGING
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    are_allies,
    declares,
    find_combatant,
    spend,
    turn_of,
)
from vambrace.rules.kit.advice import SHEET_EDITED
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import (
    Component,
    Entity,
    Event,
    Objection,
    Reason,
    Rule,
    any_of,
    quoted,
)
from vambrace.rules.kit.checks import Dice, roll_amount, skill_check
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    CONDITION_GAINED,
    IMMOBILE,
    LEAVING,
    OUT,
    PRONE,
    SHARES_SPACE,
    ConditionChange,
    conditions_of,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import (
    COMBATANT,
    SHEET_ALLOWED,
    WIDTHS,
    Creature,
    SheetFields,
    sizes_above,
)
from vambrace.rules.kit.damage import hurt
from vambrace.rules.kit.measures import SQUARE, Name
from vambrace.rules.kit.movement import (
    GAIT,
    MOVE_ALLOWED,
    MOVE_ENDED,
    SPEED,
    SQUARE_ENTERED,
    TAKEN_ALONG,
    Journey,
    Router,
)
from vambrace.rules.kit.space import (
    Position,
    around,
    board_of,
    has_map,
    require_touch,
    square_shown,
)
from vambrace.rules.kit.turns import FIGHT_BEGUN, PEACE_BEGUN, Turn

RIDDEN = declare_condition(
    "ridden", "Bears a rider, who moves it.", (IMMOBILE, SHARES_SPACE), ailment=False
)
RUN_FACTOR = 4
_FALL = Dice("1d6")


class StatedMount(SheetFields, frozen=True, tag="stated-mount"):
    fleeting = True
    refers_to = ("riding",)

    riding: Name


class Mounted(Component, frozen=True, tag="mounted"):
    """On a rider, whose space is its mount's."""

    fleeting = True
    in_plain_sight = True
    refers_to = ("on",)

    on: str


class Mount(Action, frozen=True, tag="mount"):
    """Climb onto a larger ally within reach."""

    target: str


class Dismount(Action, frozen=True, tag="dismount"):
    """Get down beside one's mount."""


class SeatChanged(Event, tag="seat-changed"):
    mounted: bool
    at: list[int]
    told = "{actor} {mounted?mounts|comes down from} {target}[, at {at:square}]."
    public = ("mounted", "at")


def mount_of(rider: Entity) -> Entity | None:
    return rider.fight.scene.owned(COMBATANT).get(rider[Mounted].on) if Mounted in rider else None


def rider_of(mount: Entity) -> Entity | None:
    riders = mount.fight.world.having(Mounted)
    return next((each for each in riders if each[Mounted].on == mount.name), None)


def _can_bear(mount: Entity, rider: Entity) -> bool:
    fit = mount.marks.isdisjoint((RIDDEN.name, Mounted, CANNOT_ACT, PRONE.name, "body:vehicle"))
    afoot = rider.marks.isdisjoint((RIDDEN.name, Mounted, PRONE.name, IMMOBILE))
    return fit and afoot and are_allies(rider, mount) and sizes_above(mount, rider) > 0


def _seat(rider: Entity, mount: Entity) -> None:
    rider.set(Mounted(mount.name))
    if at := mount.get(Position):
        rider.set(at)
    rider.fight.emit(SeatChanged(True, square_shown(rider), actor=rider.name, target=mount.name))
    impose(mount, RIDDEN, source=rider.name)


def _unseat(rider: Entity) -> None:
    mount, at = mount_of(rider), rider.get(Position)
    rider.remove(Mounted)
    if at:
        rider.change(Position, width=WIDTHS.get(rider[Creature].size, 1))
    if mount is None:
        return
    lift(mount, RIDDEN)
    if at:
        _step_down(rider, at)
    rider.fight.emit(SeatChanged(False, square_shown(rider), actor=rider.name, target=mount.name))


def _step_down(rider: Entity, at: Position) -> None:
    """Put the rider in the first free square beside its mount, or else leave it where it is."""
    board, width = board_of(rider.fight), rider[Position].width
    router = Router(rider)
    for square in around(at, width):
        if board.holds(*square, width) and router.can_stop(square):
            place = Position(*square, at.elevation, width)
            if board.cover(at, place, False) != "total":
                rider.set(place)
                break


def _feet_ridden(rider: Entity) -> int:
    turn = turn_of(rider)
    return turn.moved if turn else 0


def _pace(rider: Entity) -> int:
    mount = mount_of(rider) or rider
    held = any(
        IMMOBILE in each.implies and each.name != RIDDEN.name for each in conditions_of(mount)
    )
    return 0 if held else max(0, SPEED.tally(mount, [], mount[Creature].speed))


def shooting_penalty(strike: Strike, double_move: int, running: int) -> int:
    """One of the two, as far as the shooter's mount has gone this turn."""
    feet, pace = _feet_ridden(strike.actor), _pace(strike.actor)
    return 0 if feet <= pace else double_move if feet <= 2 * pace else running


class Mounts(Rule, frozen=True):
    """A rider shares its mount's space and moves at its speed. A sheet may state `riding`.

    To `mount` or `dismount` is a move action. The gaits `ride` (twice the speed) and `gallop`
    (four times, straight) cost the rider no action, but put -4 and -8 on its shots. A rider has +1
    in melee against a foe on foot who is smaller than the mount, and only one blow after a move of
    over 5 ft. A charge with a weapon that has the trait `lance` deals double damage, and the feat
    `spirited-charge` adds one more multiple with any weapon.
    """

    id = "core.mounts"
    reads = ("trait:lance", "feat:spirited-charge", "feat:mounted-archery")
    rolls_for = ("ride", "falling", "saddle")
    ruling = (
        "Every mount is trained for war. It moves in its rider's turn, where only the rider "
        "provokes, and attacks in its own. If it falls, the rider takes 1d6 without a Ride check "
        "of 15. A rider who drops falls off for 1d6 half of the time. One who has attacked rides "
        "on only up to the mount's speed. `mounted-archery` halves the penalty on shots."
    )

    higher_ground: int = 1
    double_move: int = -4
    running: int = -8
    soft_fall_dc: int = 15

    @SHEET_ALLOWED.forbids(when=StatedMount)
    def no_such_mount(self, rider: Entity) -> str | None:
        name = rider[StatedMount].riding
        mount = rider.fight.scene.owned(COMBATANT).get(name)
        if Mounted in rider or (mount is not None and _can_bear(mount, rider)):
            return None
        return f"`riding` names a larger ally that can bear a rider, not {quoted(name)}"

    @FIGHT_BEGUN.reacts(when=StatedMount)
    @SHEET_EDITED.reacts(when=StatedMount)
    @PEACE_BEGUN.reacts(when=StatedMount)
    def start_mounted(self, rider: Entity) -> None:
        mount = rider.fight.scene.owned(COMBATANT).get(rider[StatedMount].riding)
        rider.remove(StatedMount)
        if mount is not None and _can_bear(mount, rider):
            _seat(rider, mount)

    @COMMAND.handles(Mount)
    @declares(Usage(targets="allies", most="touch"))
    def mount(self, actor: Entity, command: Mount) -> None:
        mount = find_combatant(actor, command.target)
        if not _can_bear(mount, actor):
            actor.fight.reject(
                "bad-target", "{actor} cannot ride {mount}", actor=actor, mount=mount
            )
        require_touch(actor, mount)
        spend(actor, "move")
        _seat(actor, mount)

    @COMMAND.handles(Dismount)
    @declares(Usage(actor=Mounted))
    def dismount(self, actor: Entity, command: Dismount) -> None:
        if Mounted not in actor:
            actor.fight.reject("no-change", "{actor} is not mounted", actor=actor)
        spend(actor, "move")
        _unseat(actor)

    @SPEED.adjusts(when=Mounted, stage="limit")
    def mounted(self, rider: Entity, speed: int) -> int:
        return _pace(rider) if mount_of(rider) else speed

    @GAIT.entry("ride")
    @GAIT.entry("gallop")
    @declares(Usage("Let the mount move, at no action.", targets="square", actor=Mounted))
    def give_rein(self, journey: Journey) -> None:
        if Mounted not in journey.actor:
            journey.fight.reject("cannot-move", "{actor} is not mounted", actor=journey.actor)
        journey.cost, journey.straight = "free", journey.gait == "gallop"
        most = journey.speed * (RUN_FACTOR if journey.straight else 2)
        journey.allowance = max(0, most - _feet_ridden(journey.actor))

    @MOVE_ALLOWED.forbids(actor=Mounted)
    def too_far(self, journey: Journey) -> Objection:
        turn = journey.fight.scene[Turn]
        factor = RUN_FACTOR if journey.gait in ("gallop", "run") else 2
        if turn.attacks:
            factor = 2 if CHARGING.name in journey.actor.marks else 1
        if turn.moved + journey.feet > factor * journey.speed:
            return Reason(
                "the mount can go only {speed} ft this turn", speed=factor * journey.speed
            )
        return None

    @SQUARE_ENTERED.reacts(actor=Mounted)
    @MOVE_ENDED.reacts(actor=Mounted)
    def carry(self, journey: Journey) -> None:
        mount = mount_of(journey.actor)
        if mount and mount.get(Position) != journey.actor.get(Position):
            mount.set(journey.actor[Position])

    @MOVE_ENDED.reacts(actor=RIDDEN.name)
    def be_carried(self, journey: Journey) -> None:
        if has_map(journey.fight) and (rider := rider_of(journey.actor)):
            rider.set(journey.actor[Position])

    @ATTACK_BONUS.adds(when="melee", actor=Mounted, unless_target=Mounted)
    def in_the_saddle(self, strike: Strike) -> int:
        mount = mount_of(strike.actor)
        towers = mount and Creature in strike.target and sizes_above(mount, strike.target) > 0
        return self.higher_ground if towers else 0

    @ATTACK_BONUS.adds(when="ranged", actor=Mounted)
    def on_the_move(self, strike: Strike) -> int:
        penalty = shooting_penalty(strike, self.double_move, self.running)
        return penalty // 2 if "feat:mounted-archery" in strike.actor.marks else penalty

    @ATTACK_ALLOWED.forbids(when=("melee", "iterative"), actor=Mounted)
    def one_blow(self, strike: Strike) -> str | None:
        return "the mount has moved too far" if _feet_ridden(strike.actor) > SQUARE else None

    @DAMAGE_BONUS.adjusts(when="charge", actor=Mounted, stage="scale")
    def mounted_charge(self, strike: Strike, total: int) -> int:
        more = ("lance" in strike.traits) + ("feat:spirited-charge" in strike.actor.marks)
        # Multiples add, so one more is a share of what a critical has already multiplied.
        return total + more * (total - strike.extra_rolled) // strike.multiplier

    @CONDITION_GAINED.reacts(when=any_of(OUT, PRONE.name), actor=RIDDEN.name)
    def go_down(self, change: ConditionChange) -> None:
        if change.target is change.actor and (rider := rider_of(change.actor)):
            _unseat(rider)
            if CANNOT_ACT in rider.marks or not skill_check(rider, "ride", self.soft_fall_dc):
                hurt(rider, roll_amount(rider, _FALL, "falling"), "falling")

    @CONDITION_GAINED.reacts(when=PRONE.name, actor=Mounted)
    def fall_off(self, change: ConditionChange) -> None:
        rider = change.actor
        if OUT not in rider.marks:
            _unseat(rider)
        elif roll_amount(rider, Dice("1d2"), "saddle") == 1:
            _unseat(rider)
            hurt(rider, roll_amount(rider, _FALL, "falling"), "falling")

    @TAKEN_ALONG.offers(when=Mounted)
    def ride_off(self, rider: Entity) -> list[Entity]:
        return [mount] if (mount := mount_of(rider)) else []

    @LEAVING.reacts(when=any_of(Mounted, RIDDEN.name))
    def leave(self, creature: Entity) -> None:
        _unseat(rider_of(creature) or creature)
