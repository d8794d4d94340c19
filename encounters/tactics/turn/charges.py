"""A charge, as a play to set beside walking up."""

from collections.abc import Sequence
from functools import lru_cache

from vambrace.components.commands import Attack
from vambrace.components.conditions import NO_RUN
from vambrace.components.grid.place import Square
from vambrace.encounters.tactics.gains.estimates import Estimator
from vambrace.encounters.tactics.gains.play import Cost, Play
from vambrace.encounters.tactics.gains.remembered import MOST_KEPT, Match
from vambrace.encounters.tactics.gains.sparring import ACTOR, FOE
from vambrace.encounters.tactics.gains.stance import fighter_of, stance_of
from vambrace.encounters.tactics.knowledge import stand_in
from vambrace.encounters.tactics.turn.ground import SHARE_FOR_A_POINT, Ground
from vambrace.encounters.tactics.turn.squares import to_reach
from vambrace.encounters.tactics.turn.survey import Foe, Survey
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.movement.charge import Charge
from vambrace.rules.features.rule import borne_by
from vambrace.systems.initiative.budget import after_spending
from vambrace.systems.movement.lines import feet_along, straight_line

RUN_UP = 3 * SQUARE


def charging_range(survey: Survey, speed: int) -> range:
    """The feet that it could charge now."""
    rule, turn = survey.modifiers.charging, survey.turn
    if not rule or turn.rooted or survey.is_pressed or NO_RUN in survey.actor.marks:
        return range(0)
    if turn.single and not turn.acted:
        return range(rule.least, speed + 1)
    is_affordable = after_spending(turn, rule.cost)
    return range(rule.least, speed * rule.speed_percent // 100 + 1 if is_affordable else 0)


def lane_to(ground: Ground, foe: Foe, reach: int, feet: int) -> list[Square] | None:
    """A straight run over easy ground that ends with the foe in reach."""
    router, width = ground.router, ground.survey.here.width
    rule = ground.survey.modifiers.charging
    for end in to_reach(ground, foe, reach, feet):
        line = straight_line(router.start[0], end)
        if rule and rule.needs_open_lane and not all(map(router.can_stop, line)):
            continue
        is_easy = not any(ground.board.footing(*each, width).difficult for each in line)
        if is_easy and feet_along(router, line) is not None:
            return line
    return None


def charge_at(survey: Survey, foe: Foe, reach: int, blows: Sequence[Play]) -> Play | None:
    """With the weapon of its best single blow, of those that it has at `reach`."""
    actor, rule = survey.actor, survey.modifiers.charging
    blow = next(filter(_could_end_a_charge, blows), None)
    if rule is None or blow is None or not isinstance(attack := blow.command, Attack):
        return None
    gain = blow.gain_with(rule.attack) + SHARE_FOR_A_POINT * rule.defense * foe.threat
    # Only a feature or a host's rule makes more of a charge than its two modifiers.
    if (rulebook := actor.fight.rulebook).has_plugins or any(borne_by(actor)):
        other = fighter_of(rulebook, stand_in(actor, foe.creature))._replace(conditions=None)
        match = Match(rulebook, stance_of(actor).fighter, other, reach + RUN_UP)
        gain = max(gain, _sparred(match, blow.weapon))
    command = Charge(actor.name, foe.creature.name, blow.weapon, attack.options)
    return Play(command, gain, Cost(1), blow.weapon, blow.first, moves=True)


def _could_end_a_charge(play: Play) -> bool:
    command = play.command
    is_plain = type(command) is Attack and command.aim is None
    return is_plain and not play.ranged and play.cost == Cost(1) and not play.preparation


@lru_cache(MOST_KEPT)
def _sparred(match: Match, weapon: str | None) -> float:
    with match.begun() as sparring:
        estimator = Estimator(sparring)
        glance = estimator.glance(Charge(ACTOR, FOE, weapon))
        return estimator.estimate(glance).gain if glance else 0
