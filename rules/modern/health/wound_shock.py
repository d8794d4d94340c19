"""Lost hit points cost health too."""

from vambrace.rules.core.wounds.public import Health
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.damage import HIT_POINTS_LOST, PoolShift
from vambrace.rules.modern.health.pool import lose_health


class WoundShock(Rule, frozen=True):
    """Each hit point lost costs a point of health too."""

    id = "modern.wound-shock"
    needs = ("modern.health-pool",)
    ruling = "Health still stops at its floor, and the rest does not come back onto hit points."

    @HIT_POINTS_LOST.reacts(actor=Health, after="modern.dying")
    def shock(self, loss: PoolShift) -> None:
        lose_health(loss.actor, loss.amount)
