"""A hit on the arm can knock a weapon or shield from it."""

from vambrace.rules.kit.attacks import ATTACK_HIT, Strike
from vambrace.rules.kit.basics import Rule, any_of
from vambrace.rules.kit.checks import save
from vambrace.rules.kit.creatures import Hands, Limb
from vambrace.rules.kit.gear import borne_shields, drop_from
from vambrace.rules.modern.injuries.shields import drop_shields, shield_arm


class ArmHitDrops(Rule, frozen=True):
    """One who is hit in an arm or hand makes a Reflex save or drops what it holds there."""

    id = "modern.arm-hit-drops"
    rolls_for = ("reflex",)
    ruling = (
        "Any hit that lands there counts, aimed or not, even if armor stops the damage. An empty "
        "hand makes no save, and a weapon in both hands falls from both. A shield comes off too, "
        "until `put-on`."
    )

    dc: int = 14

    @ATTACK_HIT.reacts(unless=any_of("harmless", "at-square"), stage="effect")
    def jar(self, strike: Strike) -> None:
        part, victim = strike.part, strike.target
        if part is None or part.marks.isdisjoint(("arm", "hand")):
            return
        arm = part.name if "arm" in part.marks else part[Limb].within or part.name
        shielded = borne_shields(victim) and arm == shield_arm(victim)
        if (shielded or arm in victim[Hands].held) and not save(victim, "reflex", self.dc):
            if shielded:
                drop_shields(victim)
            drop_from(victim, arm)
