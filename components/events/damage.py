"""Events of damage and healing."""

from vambrace.ecs.events import Event, Modifier, Summed


class DamageAdjusted(Event, tag="damage-adjusted"):
    before: int
    amount: int
    modifiers: list[Modifier]
    summed = Summed("Damage", "amount", "before")
    told = "For {target}, {before} damage becomes {amount}[ ({modifiers})]."
    public = None


class PoolChanged(Event):
    pool: str
    amount: int
    left: int
    source: str | None = None
    """The rule that caused it, where that is not the one that keeps the pool."""
    public = ("pool",)


class Damaged(PoolChanged, tag="damaged"):
    told = "{target} loses [{amount} ]{pool:words}[, leaving {left}]."
    tone = "harm"
    private_rule = True


class Healed(PoolChanged, tag="healed"):
    told = "{target} regains [{amount} ]{pool:words}[, now {left}]."
    tone = "relief"
    private_rule = True


class PoolSet(Event, tag="pool-set"):
    pool: str
    maximum: int
    told = "{actor} has {maximum} {pool:words}."
    public = None
    story = "untold"


class AbilityChanged(Event, tag="ability-changed"):
    ability: str
    score: int
    told = "{target}'s {ability} is now {score}."
    public = None
