"""Ability scores as they stand now, and their modifiers."""

from vambrace.components.creature import ABILITY_NAMES, NO_SCORE, Ability, Creature
from vambrace.components.events import AbilityChanged
from vambrace.ecs.dispatch.hooks import Formula, Situation, Tally
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.world import Entity

USUAL_SCORE = 10


class Score(Situation, eq=False):
    """One ability of `actor`. Its short name, such as "dex", is the one trait."""

    ability: Ability


ABILITY_SCORE = Tally[Score](
    "ability-score", "Changes to an ability score.", stages=("shift", "limit")
)
ABILITY_MODIFIER = Formula("ability-modifier", "Turns a score into a modifier.")

_TRAITS = {name: combined(NO_MARKS, name) for name in ABILITY_NAMES}


def ability_score(creature: Entity, ability: Ability) -> int:
    """The score as it stands, with what rules add to it. One that it lacks counts as 10."""
    score = creature[Creature].abilities.get(ability, USUAL_SCORE)
    if score == NO_SCORE:
        return USUAL_SCORE
    if ABILITY_SCORE.concerns(creature):
        asked = Score(creature.fight, creature, creature, _TRAITS[ability], ability)
        return max(0, ABILITY_SCORE.tally(asked, [], score))
    return score


def ability_modifier(creature: Entity, ability: Ability, shift: int = 0) -> int:
    """The modifier of the score as it stands now, or as it would if `shift` were added."""
    if shift and creature[Creature].abilities.get(ability) == NO_SCORE:
        shift = 0
    return ABILITY_MODIFIER.apply(creature.fight, ability_score(creature, ability) + shift)


def shift_ability(creature: Entity, ability: Ability, by: int) -> None:
    """Change the score on the sheet itself, to no less than 0."""
    scores = creature[Creature].abilities
    before = scores.get(ability, USUAL_SCORE)
    # One with no Constitution takes no ability damage at all.
    if before == NO_SCORE or (by < 0 and scores.get("con") == NO_SCORE):
        return
    score = max(0, before + by)
    creature.change(Creature, abilities={**scores, ability: score})
    creature.fight.emit(AbilityChanged(ABILITY_NAMES[ability], score, target=creature.name))
