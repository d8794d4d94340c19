"""What must come before an attack, given what the actor holds and has done."""

from collections.abc import Iterator

from msgspec.structs import replace

from vambrace.ecs.commands import Action
from vambrace.encounters.tactics.gains.play import Cost, Play
from vambrace.encounters.tactics.gains.remembered import cost_to_draw, cost_to_reload
from vambrace.encounters.tactics.gains.repertoire.arms import Armed, profile_of
from vambrace.encounters.tactics.gains.sparring import ACTOR
from vambrace.encounters.tactics.gains.stance import Stance
from vambrace.rules.core.firearms.ammunition import Reload
from vambrace.rules.core.gear.weapon_handling import Draw


def readied(stance: Stance, armed: Armed, plays: list[Play]) -> Iterator[Play]:
    """The plays with what must come first: a draw, a reload, or a preparation not yet made."""
    steps = list(_steps(stance, armed))
    costs = [cost for _, cost in steps if cost is not None]
    for play in plays if len(costs) == len(steps) else ():
        if steps:
            yield replace(play, first=steps[0][0], cost=play.cost.plus(*costs))
        elif play.preparation and play.preparation.marks and play.preparation.marks <= stance.marks:
            yield play.once_prepared()
        else:
            yield play


def _steps(stance: Stance, armed: Armed) -> Iterator[tuple[Action, Cost | None]]:
    """What readies the weapon, each with its cost, or with None if it cannot be done."""
    weapon, rulebook, holding = armed.weapon, armed.match.rulebook, armed.match.actor
    if holding.grip and holding.grip != stance.fighter.grip:
        hands = holding.grip.count(weapon)
        draw = Draw(ACTOR, weapon, None if hands == profile_of(holding, weapon).hands else hands)
        yield draw, cost_to_draw(rulebook, stance.fighter, weapon, hands)
    if weapon in stance.empty:
        yield Reload(ACTOR, weapon), cost_to_reload(rulebook, holding, weapon)
