"""Three rounds for a better shot."""

from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_OPTION, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.measures import Positive


class Burst(Rule, frozen=True):
    """With the option `burst`, an `automatic` weapon spends 3 rounds for +2 to hit and damage."""

    id = "core.burst"
    needs = ("core.ammunition",)

    rounds: Positive = 3
    bonus: int = 2

    @ATTACK_OPTION.entry("burst")
    @declares(Usage("Fire a burst at one target.", when=("automatic", "ranged")))
    def switch_to_burst(self, strike: Strike) -> None:
        if not {"automatic", "ranged"} <= strike.traits:
            strike.fight.reject("bad-option", "{weapon} cannot fire a burst", weapon=strike.weapon)
        strike.rounds = self.rounds

    @ATTACK_BONUS.adds(when=("burst", "automatic"))
    @DAMAGE_BONUS.adds(when=("burst", "automatic"))
    def burst(self, strike: Strike) -> int:
        return self.bonus if "burst" in strike.options else 0
