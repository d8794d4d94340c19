"""Bursts and double taps for anyone who is trained."""

from vambrace.rules.core.firearms.public import BurstFire, DoubleTap
from vambrace.rules.kit.attacks import ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.measures import Positive
from vambrace.rules.modern.rounds.declarations import DECLARABLE, Declarable, with_trait
from vambrace.rules.modern.training.untrained import MANEUVER


class TrainedBurst(BurstFire, frozen=True):
    """With the option `burst`, an `automatic` weapon spends 3 rounds at -4 for two more dice.

    It takes training and no feat. The feat `burst-fire` gives +3.
    """

    id = "modern.burst-fire"
    replaces = ("core.burst-fire",)

    rounds: Positive = 3
    feat_bonus: int = 3

    def qualify(self, strike: Strike) -> None:
        strike.add_traits(MANEUVER)

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable(self.option, fits=with_trait(self.action))]

    @ATTACK_BONUS.adds(when=("burst", MANEUVER), actor="feat:burst-fire")
    def burst_fire_feat(self, strike: Strike) -> int:
        return self.feat_bonus


class TrainedDoubleTap(DoubleTap, frozen=True):
    """With the option `double-tap`, a `semiautomatic` weapon spends 2 rounds at -2 for a die more.

    It takes training and no feat. The feat `double-tap` gives +3.
    """

    id = "modern.double-tap"
    replaces = ("core.double-tap",)
    ruling = (
        "The feat's +3 counts in full, for a net +1. A critical does not multiply the extra die."
    )

    feat_bonus: int = 3
    only_cancels: bool = False
    """The feat gives no more than the penalty takes."""

    def qualify(self, strike: Strike) -> None:
        strike.add_traits(MANEUVER)

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable(self.option, fits=with_trait(self.action))]

    @ATTACK_BONUS.adds(when=("double-tap", MANEUVER), actor="feat:double-tap")
    def double_tap_feat(self, strike: Strike) -> int:
        return min(self.feat_bonus, -self.penalty) if self.only_cancels else self.feat_bonus
