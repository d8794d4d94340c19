"""The GM's hidden die keeps players from working out a DC."""

from vambrace.rules.kit.basics import Rule, any_of
from vambrace.rules.kit.checks import AFTER_ROLL, Dice, Rolled, Trial, report_roll, table_skips


class SecretDieRolled(Rolled, tag="secret-die-rolled"):
    told = "In secret, for {actor}[: {roll}]."


class SecretDie(Rule, frozen=True):
    """The GM rolls a hidden d12 beside a player's attack or skill check: 12 adds 5, 1 takes 5."""

    id = "fantasy.secret-die"
    rolls_for = ("secret-die",)
    ruling = (
        "Players see their own total and the outcome, but never the die, its modifier or the "
        "adjusted total, nor the DC. A roll to confirm a critical has no secret die."
    )

    die: Dice = Dice("1d12")
    bonus: int = 5
    penalty: int = -5

    @AFTER_ROLL.reacts(
        when=any_of("attack", "skill", "maneuver"), actor="player-character", stage="secret"
    )
    def roll(self, trial: Trial) -> None:
        fight, actor = trial.fight, trial.actor
        if table_skips(actor, "secret-die"):
            return
        roll = fight.roll(self.die, actor, "secret-die", trial.target.name)
        event = SecretDieRolled(self.die.text, roll.faces, [], roll.total, audience=[])
        report_roll(fight, event, roll, actor)
        trial.add_traits("secret-target")
        if roll.total == self.die.maximum:
            trial.add(self.bonus, "secret-die", secret=True)
        elif roll.total == len(self.die.sides) + self.die.bonus:
            trial.add(self.penalty, "secret-die", secret=True)
