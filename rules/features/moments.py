"""What a trigger can be `on`. One line adds a moment."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from vambrace.rules.kit.attacks import ATTACK_DECLARED, ATTACK_ENDED, Strike
from vambrace.rules.kit.basics import Moment
from vambrace.rules.kit.conditions import CONDITION_ENDED, CONDITION_GAINED, OUT, WOUNDED
from vambrace.rules.kit.damage import Harm
from vambrace.rules.kit.movement import MOVE_ENDED
from vambrace.rules.kit.turns import FIGHT_BEGUN, TURN_ENDED, TURN_STARTING


class MomentName(NamedTuple):
    meaning: str
    hook: Moment[Any]
    only: Callable[[Any], bool] | None = None
    """A test of the situation."""
    when: Hashable = ()
    """The traits that the situation needs, as in a gate."""
    stage: str = ""
    defends: bool = False
    """The bearer is the situation's target."""
    while_down: bool = False
    """It comes to a bearer who is out of the fight, too."""
    follows: str = ""
    """What an effect does that can bring it about again, as `sets_off` names it."""


def _hit(strike: Strike) -> bool:
    return strike.hit and "at-square" not in strike.traits


def _missed(strike: Strike) -> bool:
    return not strike.hit and "at-square" not in strike.traits


def _dropped(strike: Strike) -> bool:
    return _hit(strike) and OUT in strike.target.marks and "target-was-down" not in strike.traits


def _by_another(harm: Harm) -> bool:
    return harm.actor is not harm.target


MOMENTS: dict[str, MomentName] = {
    "attack": MomentName("It is about to roll an attack", ATTACK_DECLARED, follows="attack"),
    "hit": MomentName(
        "Its attack has hit and done its damage", ATTACK_ENDED, _hit, follows="attack"
    ),
    "critical": MomentName("That hit was critical", ATTACK_ENDED, _hit, "critical"),
    "miss": MomentName("Its attack has missed", ATTACK_ENDED, _missed, follows="attack"),
    "drop": MomentName("Its hit has put the target out of the fight", ATTACK_ENDED, _dropped),
    "deal-damage": MomentName(
        "It has damaged another", WOUNDED, _by_another, stage="reaction", follows="damage"
    ),
    "attacked": MomentName(
        "An attack on it is about to be rolled", ATTACK_DECLARED, stage="defender", defends=True
    ),
    "being-hit": MomentName(
        "An attack has hit it", ATTACK_ENDED, _hit, defends=True, while_down=True
    ),
    "being-missed": MomentName("An attack has missed it", ATTACK_ENDED, _missed, defends=True),
    "damaged": MomentName(
        "It has taken damage", WOUNDED, stage="reaction", defends=True, follows="own-damage"
    ),
    "down": MomentName("It is put out of the fight", CONDITION_GAINED, when=OUT, while_down=True),
    "condition-gained": MomentName(
        "It has gained a condition, which is a trait", CONDITION_GAINED, while_down=True
    ),
    "condition-ended": MomentName(
        "One of its conditions has ended, which is a trait", CONDITION_ENDED, while_down=True
    ),
    "moved": MomentName("It has ended a move", MOVE_ENDED),
    "turn-start": MomentName("Its turn has come", TURN_STARTING, while_down=True),
    "turn-end": MomentName("It has finished its turn", TURN_ENDED),
    "fight-start": MomentName("The fight begins, or it joins", FIGHT_BEGUN),
}
