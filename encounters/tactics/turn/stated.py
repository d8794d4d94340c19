"""The turn with no map, where all are in reach and the greater number flanks."""

from msgspec.structs import replace

from vambrace.components.conditions import CANNOT_ACT, OUT
from vambrace.components.creature import Creature
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.foes import foes_among
from vambrace.encounters.tactics.gains.play import Play
from vambrace.encounters.tactics.gains.plays import plays
from vambrace.encounters.tactics.turn.plans import NEXT_TURN
from vambrace.encounters.tactics.turn.survey import Foe, Survey, arms_of
from vambrace.systems.lookup import combatants


def stated_plays(survey: Survey) -> list[tuple[float, Foe, Play]]:
    """Each with its gain, the best first."""
    actor, turn, found = survey.actor, survey.turn, []
    flanking = survey.modifiers.flanking * bool(survey.style.flanking and _is_spare(actor))
    for foe in survey.foes:
        for play in plays(actor, foe.creature, None):
            fits = play.fits(turn)
            # Nobody has ground to cross, so a charge would be a bonus for nothing.
            if play.moves or play.gain <= 0 or not (fits or play.first):
                continue
            if survey.would_be_spoiled(play):
                continue
            bonus = 0 if play.ranged else flanking
            gain = play.gain_with(bonus) * (1 if fits else NEXT_TURN)
            stated = replace(play, command=replace(play.command, flanking=True)) if bonus else play
            found.append((gain, foe, stated))
    return sorted(found, key=lambda each: -each[1].progress(each[0]))


def _is_spare(actor: Entity) -> bool:
    """Whether its side has a blade for each foe that stands, without this one and those after."""
    everyone, side = combatants(actor.fight), actor[Creature].side
    foes = len(foes_among(everyone, actor))
    ahead = (
        each
        for each in everyone[: everyone.index(actor)]
        if each[Creature].side == side and each.marks.isdisjoint((OUT, CANNOT_ACT))
    )
    return sum(bool(arms_of(each).reach) for each in ahead) >= foes
