"""Whether a fighter's feats count with a weapon."""

from vambrace.rules.kit.basics import NO_MARKS, Entity, Rejected, Situation, Veto
from vambrace.rules.kit.gear import Weapon


class Drill(Situation, eq=False):
    """`actor` is about to do something that takes training in `skill`. Traits: the weapon's."""

    skill: str


TRAINING_NEEDED = Veto[Drill]("training-needed", "Refuses what takes training in a weapon's skill.")


def lack_of_training(actor: Entity, skill: str, weapon: Entity | None = None) -> Rejected | None:
    """The refusal, if a rule says that the actor lacks the training for this."""
    traits = NO_MARKS if weapon is None else weapon.marks
    return TRAINING_NEEDED.objection(Drill(actor.fight, actor, actor, traits, skill))


def can_use_feat(actor: Entity, feat: str, weapon: Entity) -> bool:
    return f"feat:{feat}" in actor.marks and not lack_of_training(
        actor, weapon[Weapon].skill, weapon
    )
