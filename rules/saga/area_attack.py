"""Area attacks as splash."""

from vambrace.rules.core.saga_edition.public import AreaAttack, Share
from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.space import Position, has_map, span, statement_of


def _is_at_centre(against: Strike, centre: Position) -> bool:
    if has_map(against.fight):
        return span(centre, against.at) == 0
    return against.target in statement_of(against.fight).targets[:1]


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
        "fires indirectly. With no map, the first of the `targets` is in the centre square."
    )

    def share(self, against: Strike, centre: Position) -> Share:
        if _is_at_centre(against, centre):
            return "full" if against.hit else "half"
        return "half" if against.hit else "none"
