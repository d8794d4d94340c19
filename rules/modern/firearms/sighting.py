"""Looking through optics, or keeping the head up."""

from vambrace.rules.core.firearms.public import RANGE_INCREMENT
from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, spend
from vambrace.rules.kit.attacks import DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Event, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.measures import Positive
from vambrace.rules.kit.turns import TURN_ENDED
from vambrace.rules.modern.firearms.shouldering import (
    SIGHTING,
    Shouldered,
    is_shouldered,
    shouldered_weapon,
)
from vambrace.rules.modern.rounds.declarations import (
    DECLARABLE,
    Declarable,
    Declared,
    move_initiative,
    require_declared,
    with_trait,
)


class Sight(Action, frozen=True, tag="sight"):
    """Look through the shouldered weapon's scope, for free."""


class HeadsUp(Action, frozen=True, tag="heads-up"):
    """Look up from the scope, for free."""


class SightingChanged(Event, tag="sighting-changed"):
    optics: bool
    told = "{actor} {optics?looks through the scope|goes heads up}."
    public = ("optics",)


class Sighting(Rule, frozen=True):
    """`sight` uses a shouldered weapon's `scope`, for a range increment half as long again.

    Until `heads-up` it costs 2 on initiative, Spot and Reflex, and 1 defense. The switch to the
    scope costs 2 initiative more.
    """

    id = "modern.sighting"
    reads = ("trait:scope",)
    needs = ("modern.shouldering",)
    ruling = (
        "The penalties apply only while the optics are in use. Both switches are free, and are "
        "made on one's own turn. Where initiative is rolled once, each turn that ends at the "
        "scope costs the 2 in the next round."
    )

    increment_percent: Positive = 150
    initiative: int = -2
    switch_initiative: int = -2
    defense: int = -1
    spot: int = -2
    reflex: int = -2

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable("sight", self.switch_initiative, fits=with_trait("scope"))]

    @COMMAND.handles(Sight)
    @declares(Usage(actor=Shouldered))
    def sight(self, actor: Entity, command: Sight) -> None:
        weapon = shouldered_weapon(actor)
        if weapon is None or "scope" not in weapon.marks:
            actor.fight.reject(
                "no-optics", "{actor} has no weapon with a scope shouldered", actor=actor
            )
        if SIGHTING in actor.marks:
            actor.fight.reject("no-change", "{actor} is sighting already", actor=actor)
        require_declared(actor, "sight")
        self._switch(actor, optics=True)
        move_initiative(actor, "sight", self.switch_initiative)

    @COMMAND.handles(HeadsUp)
    @declares(Usage(actor=SIGHTING))
    def heads_up(self, actor: Entity, command: HeadsUp) -> None:
        if SIGHTING not in actor.marks:
            actor.fight.reject("no-change", "{actor} is not sighting", actor=actor)
        self._switch(actor, optics=False)

    def _switch(self, actor: Entity, *, optics: bool) -> None:
        spend(actor, "free")
        actor.change(Shouldered, optics=optics)
        actor.fight.emit(SightingChanged(optics, actor=actor.name))

    @RANGE_INCREMENT.adjusts(actor=SIGHTING)
    def scope(self, strike: Strike, feet: int) -> int:
        return feet * self.increment_percent // 100 if is_shouldered(strike) else feet

    @DEFENSE.adds(target=SIGHTING, stage="bonus")
    def no_side_vision(self, strike: Strike) -> int:
        return self.defense if shouldered_weapon(strike.target) else 0

    @CHECK_BONUS.adds(when=any_of("spot", "reflex", "initiative"), actor=SIGHTING)
    def tunnel_vision(self, check: Check) -> int:
        penalties = {"spot": self.spot, "reflex": self.reflex, "initiative": self.initiative}
        return penalties.get(check.name, 0) if shouldered_weapon(check.actor) else 0

    @TURN_ENDED.reacts(when=SIGHTING, unless=Declared)
    def lag(self, creature: Entity) -> None:
        if shouldered_weapon(creature):
            move_initiative(creature, SIGHTING, self.initiative)
