"""Feats that put an attack in the middle of a move."""

from collections.abc import Iterable

from vambrace.rules.core.attacks.opportunity import OPPORTUNITY_ALLOWED
from vambrace.rules.core.feats.uses import is_trained, require_feat, use_up
from vambrace.rules.core.movement.charge import CHARGE_BEGUN, CHARGE_ENDED
from vambrace.rules.core.movement.gaits import is_weighed_down
from vambrace.rules.core.movement.mounts import Mounted
from vambrace.rules.kit.actions import (
    COMMAND,
    EXERTED,
    Action,
    Choice,
    Usage,
    WeaponName,
    are_allies,
    can_afford,
    declares,
    find_combatant,
    knows_of,
    spend,
    turn_of,
)
from vambrace.rules.kit.attacks import ATTACK_DECLARED, ATTACK_PLANNED, Attack, Strike, plan_attack
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, Situation, any_of
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.gear import ready_weapons
from vambrace.rules.kit.measures import SQUARE, Name
from vambrace.rules.kit.movement import Router, new_journey, pay_for, route, speed_of
from vambrace.rules.kit.space import Position, Square, around, has_map, near
from vambrace.rules.kit.turns import TURN_ENDED, Turn

_NO_PART_OF_A_MOVE = any_of("opportunity", "charge")


class SpringAttack(Action, frozen=True, tag="spring-attack"):
    """Move to a square and attack a foe, who gets no opening. The move may then go on."""

    target: str
    to: Square | None = None
    weapon: WeaponName | None = None
    options: list[Name] | dict[Name, Choice] | None = None

    travels = True


class HeroicSurge(Action, frozen=True, tag="heroic-surge"):
    """Gain one more standard or move action in this turn."""


class Surged(Event, tag="surged"):
    told = "{actor} surges, and has one more action."


class PassingBy(Component, frozen=True, tag="passing-by"):
    """On a creature for the rest of a turn in which its moves give one foe no opening."""

    fleeting = True
    refers_to = ("foe",)

    foe: str


def _resume_move(creature: Entity) -> None:
    turn = turn_of(creature)
    if turn and turn.moved and not turn.rooted and not turn.single:
        creature.fight.scene.change(Turn, feet=max(0, speed_of(creature) - turn.moved))


def _squares_beside_foes(actor: Entity) -> Iterable[Square | None]:
    """The nearest free square next to each foe that a move could reach."""
    if not has_map(actor.fight):
        return [None]
    here, router, squares = actor[Position], Router(actor), []
    for foe in near(actor.fight, here, speed_of(actor)):
        if not are_allies(actor, foe) and knows_of(actor, foe):
            free = [
                it
                for it in around(foe[Position], 1)
                if it != (here.x, here.y) and router.can_stop(it)
            ]
            squares += sorted(free, key=lambda it: (it[0] - here.x) ** 2 + (it[1] - here.y) ** 2)[
                :1
            ]
    return dict.fromkeys(squares)


def _note_move(strike: Strike) -> None:
    turn = turn_of(strike.actor)
    if turn and turn.feet and is_trained(strike):
        strike.add_traits("mid-move")


class AttacksOnTheMove(Rule, frozen=True):
    """With `spring-attack` or `shot-on-the-run`, a `move` may go on after one attack.

    The whole is no longer than the speed. A spring attack gives its target no opening, and is not
    for one in heavy armor or under a heavy load. `flyby-attack` lets a flier's move go on after
    any standard action. `heroic-surge` gives one more action in a turn, once a day for each four
    levels begun. After a mounted charge, one with `ride-by-attack` may go on at the gait `ride`,
    to twice the mount's speed in all, and gives the target no opening.
    """

    id = "core.attacks-on-the-move"
    reads = ("feat:heroic-surge",)
    ruling = (
        "`move`, `attack` and `move` will do. The command `spring-attack` joins the first two, so "
        "that the approach gives the target no opening either. A ride-by may turn."
    )

    @COMMAND.handles(SpringAttack)
    @declares(
        Usage(
            targets="foes",
            choices={"to": _squares_beside_foes},
            actor="feat:spring-attack",
            variants=("target", "to", "weapon", "options"),
        )
    )
    def spring(self, actor: Entity, command: SpringAttack) -> None:
        fight, target = actor.fight, find_combatant(actor, command.target)
        require_feat(actor, "spring-attack")
        if command.to is None and has_map(fight):
            fight.reject("bad-command", "give `to`")
        journey, start = new_journey(actor), actor.get(Position)
        journey.feet = SQUARE
        route(journey, [command.to] if command.to else [])
        pay_for(journey)
        if not can_afford(actor, "standard"):
            fight.reject("no-action", "{actor} would have no standard action left", actor=actor)
        # The attack is tried from where the move will end, so that no roll precedes a rejection.
        if command.to:
            actor.change(Position, x=command.to[0], y=command.to[1])
        attack = Attack(actor.name, target.name, command.weapon, options=command.options)
        strike = plan_attack(actor, attack)
        if start:
            actor.set(start)
        if not strike.traits >= {"mid-move", "melee"}:
            fight.reject(
                "forbidden",
                "a spring attack is a melee attack, in no heavy armor, with some of the move left",
            )
        actor.set(PassingBy(target.name))
        fight.settle(journey)
        arrived = journey.arrived and CANNOT_ACT not in actor.marks
        if arrived and strike.weapon in ready_weapons(actor):
            spend(actor, strike.cost, attacks=1)
            fight.settle(strike)

    @ATTACK_PLANNED.reacts(when="melee", actor="feat:spring-attack", unless=_NO_PART_OF_A_MOVE)
    def in_passing(self, strike: Strike) -> None:
        if not is_weighed_down(strike.actor):
            _note_move(strike)

    @ATTACK_PLANNED.reacts(when="ranged", actor="feat:shot-on-the-run", unless=_NO_PART_OF_A_MOVE)
    def on_the_run(self, strike: Strike) -> None:
        _note_move(strike)

    @ATTACK_DECLARED.reacts(when="mid-move")
    def keep_moving(self, strike: Strike) -> None:
        _resume_move(strike.actor)
        if "melee" in strike.traits:
            strike.actor.set(PassingBy(strike.target.name))

    @EXERTED.reacts(when="feat:flyby-attack")
    def fly_on(self, creature: Entity) -> None:
        _resume_move(creature)

    @OPPORTUNITY_ALLOWED.forbids(when="moving", actor=PassingBy)
    def too_quick(self, opening: Situation) -> str | None:
        return "too quick" if opening.actor[PassingBy].foe == opening.target.name else None

    @TURN_ENDED.reacts(when=PassingBy)
    def finish(self, creature: Entity) -> None:
        creature.remove(PassingBy)

    @COMMAND.handles(HeroicSurge)
    @declares(Usage(actor="feat:heroic-surge"))
    def surge(self, actor: Entity, command: HeroicSurge) -> None:
        require_feat(actor, "heroic-surge")
        if not use_up(actor, "heroic-surge", (max(1, actor[Creature].level) + 3) // 4):
            actor.fight.reject("too-soon", "{actor} has no surge left", actor=actor)
        spend(actor, "free", standard=actor.fight.scene[Turn].standard + 1)
        actor.fight.emit(Surged(actor=actor.name))

    @CHARGE_BEGUN.reacts(actor=(Mounted, "feat:ride-by-attack"))
    def ride_at(self, strike: Strike) -> None:
        strike.actor.set(PassingBy(strike.target.name))

    @CHARGE_ENDED.reacts(when=(Mounted, PassingBy))
    def ride_on(self, rider: Entity) -> None:
        rider.fight.scene.change(Turn, rooted=False)
