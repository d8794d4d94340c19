"""Cover as a penalty on the attack roll."""

from vambrace.rules.kit.attacks import ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Rule, any_of, table
from vambrace.rules.kit.conditions import PRONE
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.space import Degree, Position, span


class CoverPenalties(Rule, frozen=True):
    """An attack takes -2 for half cover and -4 for near-full cover.

    A prone target is at +2 from next to it and -2 from farther, which does not add to cover.
    """

    id = "core.cover-penalties"
    reads = ("zone.cover", "zone.concealment")
    replaces = ("core.cover", "core.concealment")
    ruling = "Three quarters counts as half, and a quarter as none. Concealment counts as cover."

    penalties: dict[Degree, int] = table(
        {"half": -2, "three-quarters": -2, "nine-tenths": -4, "total": -4}
    )
    prone_near: int = 2
    prone_far: int = -2

    @ATTACK_BONUS.adds(when=any_of("cover", "concealed"))
    def cover(self, strike: Strike) -> int:
        return min(self.penalties.get(strike.cover, 0), self.penalties.get(strike.concealment, 0))

    @ATTACK_BONUS.adds(target=PRONE.name)
    def prone_target(self, strike: Strike) -> int:
        if span(strike.actor[Position], strike.at) <= SQUARE:
            return self.prone_near
        return min(0, self.prone_far - self.cover(strike))
