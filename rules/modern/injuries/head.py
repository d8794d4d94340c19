"""Injuries to the head."""

from vambrace.rules.core.wounds.public import kill, knock_out, start_dying
from vambrace.rules.kit.attacks import ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Rule, any_of
from vambrace.rules.kit.checks import Dice, save
from vambrace.rules.kit.conditions import UNCONSCIOUS, set_conditions
from vambrace.rules.kit.creatures import ABILITY_SCORE, Score
from vambrace.rules.modern.injuries.care import NEEDS_SURGERY
from vambrace.rules.modern.injuries.limb_pools import INJURY_CHANGED, Injury, Severity


class HeadInjury(Rule, frozen=True):
    """A disabled head costs 6 on attacks and 4 of each mental ability, and may knock out.

    A crippled one leaves the creature unconscious until surgery, and dying if it fails a save.
    A destroyed one kills beyond revival.
    """

    id = "modern.head-injury"
    rolls_for = ("knock-out",)
    needs = ("modern.limb-pools",)
    ruling = (
        "For every part, the saves of a state are made once, as the part enters it. The knock-out "
        "lasts 1d4 rounds. To be dying is to drop to -1 hit points."
    )

    knock_out_dc: int = 15
    knock_out_rounds: Dice = Dice("1d4")
    until_revived: bool = False
    dying_dc: int = 12
    attack: int = -6
    mental_abilities: int = -4

    @INJURY_CHANGED.reacts(when="head")
    def suffer(self, injury: Injury) -> None:
        creature, head = injury.actor, injury.target
        crippled = injury.severity == Severity.CRIPPLED
        set_conditions(head, [NEEDS_SURGERY] if crippled else [])
        if injury.severity == Severity.DESTROYED:
            kill(creature, beyond_revival=True)
        elif injury.worse and crippled:
            if not save(creature, "fortitude", self.dying_dc):
                start_dying(creature)
        elif injury.worse and not save(creature, "fortitude", self.knock_out_dc):
            knock_out(creature, None if self.until_revived else self.knock_out_rounds)
        set_conditions(creature, [UNCONSCIOUS] if crippled else [], source=head.name)

    @ATTACK_BONUS.adds(actor="injured-head")
    def head_injury(self, strike: Strike) -> int:
        return self.attack

    @ABILITY_SCORE.adds(when=any_of("int", "wis", "cha"), actor="injured-head")
    def concussion(self, score: Score) -> int:
        return self.mental_abilities
