"""Taking 10 and taking 20."""

from vambrace.rules.core.saga_edition.heroes import is_trained_in
from vambrace.rules.kit.actions import Usage, declares, require_peace
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import CHECK_OPTION, Check
from vambrace.rules.kit.creatures import ABILITY_NAMES
from vambrace.rules.kit.measures import Count, Name

TAKEN = "taken"
"""The trait of a check that takes either. To forbid that, gate a `CHECK_ALLOWED` handler on it."""


class TakeTenOrTwenty(Rule, frozen=True):
    """Outside a fight, a skill check with the option `take-10` or `take-20` uses that for its die.

    Nobody can take 20 where failing has a price.
    """

    id = "core.take-10-and-20"
    ruling = (
        "Everyone counts as threatened until the fight is over. Taking 20 is twenty times as slow; "
        "a check has no set length, so the GM passes that time."
    )

    routine: Count = 10
    thorough: Count = 20
    risky: tuple[Name, ...] = (
        *("balance", "bluff", "climb", "demolitions", "diplomacy", "disable-device", "drive"),
        *("hide", "intimidate", "jump", "move-silently", "pilot", "ride", "sleight-of-hand"),
        *("acrobatics", "deception", "persuasion", "stealth", "swim", "tumble"),
    )
    """The skills in which failing has a price."""
    trained_only: bool = False
    """Taking 10 needs the skill among the sheet's `trained`. A plain ability check does not."""

    @CHECK_OPTION.entry("take-10")
    @declares(Usage("Take a routine result in place of the roll."))
    def take_ten(self, check: Check) -> None:
        self._take(check, self.routine, "take-10")
        needs_training = self.trained_only and check.name not in ABILITY_NAMES.values()
        if needs_training and not is_trained_in(check.actor, check.name):
            check.fight.reject(
                "forbidden", "only those trained in {check} can take 10", check=check.name
            )

    @CHECK_OPTION.entry("take-20")
    @declares(Usage("Keep trying until the best result comes."))
    def take_twenty(self, check: Check) -> None:
        if check.name in self.risky:
            check.fight.reject("forbidden", "failing at {check} has a price", check=check.name)
        self._take(check, self.thorough, "take-20")

    def _take(self, check: Check, face: int, name: str) -> None:
        if check.taken is not None:
            check.fight.reject("bad-option", "take either 10 or 20")
        if "skill" not in check.traits or 20 not in check.dice.sides:
            check.fight.reject("bad-option", "{name} is only for a skill check on a d20", name=name)
        require_peace(check.actor)
        check.taken = face
        check.add_traits(TAKEN)
        check.add(0, name)
