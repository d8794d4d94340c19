"""One use of a feature, as it works on one creature."""

from collections.abc import Hashable

from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.names import Working
from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.basics import Entity, Event, Moment, Situation, declare_traits

declare_traits(
    "attack",
    {
        "from-feature": "It comes from a feature's action or trigger, and not from a weapon.",
        "spell": "It comes from a spell.",
        "area": "It fills a feature's area.",
        ("reflex-half", "fortitude-half", "will-half"): "Passing that save halves the damage.",
        "later-ray": "A ray or missile after the first of one use.",
        "saved": "The target has passed its save against it.",
        "extra-attack": "A feature has granted it, and it costs no action.",
    },
)


class NoEffect(Event, tag="no-effect"):
    feature: str
    told = "{target} is not affected by {feature:words}."
    public = ("feature",)


class Use(Working, eq=False):
    """`actor` uses a feature on `target`. Traits: the feature's own, and "spell" or "area"."""

    borne: Borne
    other: Entity | None
    """Whom formulas mean by `target`."""
    rolled: dict[Hashable, int]
    """The rolls that all its targets share."""
    about: Situation | None = None
    """What set it off, if it is a trigger."""
    strike: Strike | None = None
    own_strike: bool = False
    """The strike is its own attack roll."""
    unmodified: list[Strike] = []
    """That strike, until the first damage of its hit has taken the modifiers on `damage`."""
    save: str | None = None
    dc: int = 0
    caster_level: int | None = None
    """If spell resistance applies."""
    halved: bool = False
    stopped: bool = False

    @property
    def name(self) -> str:
        return self.borne.name

    @property
    def rule(self) -> str:
        return self.borne.rule

    def number(self, formula: str) -> int:
        own = self.strike if self.own_strike else None
        return self.borne.number(formula, self.other, self.about or own or self)

    def holds(self, formula: str | None) -> bool:
        return formula is None or bool(self.number(formula))


FEATURE_REACHED = Moment[Use](
    "feature-reached", "A feature has hit, before any save. Set `stopped` to spare the target."
)
