"""Two dice in place of a penalty."""

from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, ATTACK_OPTION, Strike
from vambrace.rules.kit.basics import Modifier, Objection, Reason, Rule
from vambrace.rules.kit.checks import BEFORE_ROLL, Dice, Trial


class Disadvantage(Rule, frozen=True):
    """With the option `disadvantage`, a player trades one -4 on an attack for the lower of 2d20."""

    id = "stars.disadvantage"
    ruling = (
        "Only for players' characters, and only one penalty of exactly -4: two of -2 do not do."
    )

    penalty: int = -4

    @ATTACK_OPTION.entry("disadvantage")
    @declares(
        Usage("Take a disadvantage in place of the attack's penalty.", actor="player-character")
    )
    def choose_disadvantage(self, strike: Strike) -> None:
        if "player-character" not in strike.actor.marks:
            strike.fight.reject("bad-option", "only a player's character can take a disadvantage")
        strike.add_traits("trades-penalty")

    @ATTACK_ALLOWED.forbids(when="trades-penalty")
    def nothing_to_trade(self, strike: Strike) -> Objection:
        return (
            None
            if self._has_penalty(strike)
            else Reason("the attack has no penalty of {penalty}", penalty=self.penalty)
        )

    @BEFORE_ROLL.reacts(when="trades-penalty")
    def roll_twice(self, strike: Trial) -> None:
        # An interrupt may have taken the penalty away.
        if isinstance(strike, Strike) and self._has_penalty(strike):
            strike.dice = Dice(f"{len(strike.dice.sides) + 1}d20kl1")
            strike.add(-self.penalty, "disadvantage")

    def _has_penalty(self, strike: Strike) -> bool:
        modifiers: list[Modifier] = []
        ATTACK_BONUS.tally(strike, modifiers)
        return any(each.value == self.penalty for each in modifiers)
