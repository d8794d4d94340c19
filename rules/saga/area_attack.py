"""Area attacks as splash."""

from vambrace.rules.core.saga_edition.public import AreaAttack, Share
from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.space import Position, span


class SplashAttack(AreaAttack, frozen=True):
    """An area attack is aimed at a square, and splashes as far as the weapon's `radius`.

    One roll meets each defense. In the centre square a hit deals full damage and a miss half.
    Elsewhere a hit deals half and a miss none.
    """

    id = "saga.area-attack"
    replaces = (
        *("core.area-attack", "core.area-saves", "core.explosives", "core.raking-fire"),
        *("modern.indirect-fire", "modern.spotter"),
    )
    brings = ("core.autofire",)
    ruling = (
        "A roll below 10 harms nobody, and none is a critical hit. Walls stop the splash, and "
        "cover is judged from its centre. Autofire splashes over the rest of its area. "
        "Damage is rolled once. A thrown weapon is used up. "
        "It holds for all area attacks, so in another book's game nobody saves against one or "
        "fires indirectly."
    )

    def share(self, against: Strike, centre: Position) -> Share:
        if span(centre, against.at) == 0:
            return "full" if against.hit else "half"
        return "half" if against.hit else "none"
