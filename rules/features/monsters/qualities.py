"""Lesser gifts of monsters: ferocity, blindsight, catching rocks, pushing and quickness."""

from vambrace.rules.core.maneuvers.effects import Gambit
from vambrace.rules.core.maneuvers.opposed import MANEUVER_BEGUN
from vambrace.rules.core.wounds.dying import Dying
from vambrace.rules.features.monsters.stated import Stated, announce, using
from vambrace.rules.kit.attacks import HIT_CONTESTED, Strike
from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.checks import save
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    CONDITION_COMING,
    DISABLED,
    DYING,
    NO_DODGE,
    UNCONSCIOUS,
    Imposition,
)
from vambrace.rules.kit.creatures import Creature, size_steps
from vambrace.rules.kit.measures import ROUND
from vambrace.rules.kit.turns import TIMER_DUE, TURN_STARTED, Alarm, Turn, start_timer, timer_of

FEROCITY = Stated("ferocity")
BLINDSIGHT = Stated("blindsight")
ROCK_CATCHING = Stated("rock-catching")
PUSH = Stated("push")
QUICKNESS = Stated("quickness")


class Ferocity(Rule, frozen=True):
    """With `ferocity`, a creature fights on unhindered at 0 hit points and below, until it dies."""

    id = "core.ferocity"
    reads = (FEROCITY.mark,)
    needs = ("core.dying",)
    ruling = "Below 0 it bleeds, a round after its last wound, until it is stable."

    @CONDITION_COMING.reacts(
        when=any_of(DISABLED.name, DYING.name, UNCONSCIOUS.name),
        actor=FEROCITY.mark,
        stage="change",
    )
    def fight_on(self, imposition: Imposition) -> None:
        for ferocity in FEROCITY.borne(imposition.actor)[:1]:
            if imposition.source == Dying.id:
                imposition.refused = True
                announce(ferocity)


class Blindsight(Rule, frozen=True):
    """Within the range of its `blindsight`, concealment gives a creature no miss chance."""

    id = "core.blindsight"
    reads = (BLINDSIGHT.mark,)
    needs = ("core.concealment",)

    @HIT_CONTESTED.reacts(when="concealed", actor=BLINDSIGHT.mark, before="core.concealment")
    def sense(self, strike: Strike) -> None:
        for sense in BLINDSIGHT.borne(strike.actor)[:1]:
            if strike.distance <= sense.number("feet"):
                announce(sense, strike.target)
                strike.concealment = "none"
                strike.drop_traits("concealed")


class RockCatching(Rule, frozen=True):
    """With `rock-catching`, once a round, a Reflex save catches a rock that would have hit."""

    id = "core.rock-catching"
    reads = (ROCK_CATCHING.mark, "trait:rock")
    ruling = "A rock is a weapon with the trait `rock`. A Huge thrower's is Medium, others' Small."

    dc: int = 15
    per_size: int = 5

    @HIT_CONTESTED.reacts(
        when=("ranged", "rock"),
        target=ROCK_CATCHING.mark,
        unless_target=any_of(CANNOT_ACT, NO_DODGE),
        after="core.concealment",
    )
    def catch(self, strike: Strike) -> None:
        catcher = strike.target
        if strike.hit and not timer_of(catcher, self.id):
            start_timer(catcher, self.id, ROUND)
            steps = max(0, size_steps(strike.actor[Creature].size, "large"))
            for hands in ROCK_CATCHING.borne(catcher)[:1]:
                with using(hands):
                    strike.hit = not save(catcher, "reflex", self.dc + self.per_size * steps)

    @TIMER_DUE.entry(id)
    def ready_again(self, alarm: Alarm) -> None:
        """The timer's running is all that it is for."""


class Push(Rule, frozen=True):
    """With `push`, a bull rush gives its target no opening."""

    id = "core.push"
    reads = (PUSH.mark,)
    needs = ("core.bull-rush",)

    @MANEUVER_BEGUN.reacts(when="shove", actor=PUSH.mark)
    def shoulder(self, gambit: Gambit) -> None:
        for push in PUSH.borne(gambit.actor)[:1]:
            announce(push, gambit.target)
            gambit.add_traits("careful")


class Quickness(Rule, frozen=True):
    """With `quickness`, a turn has one more standard action, which may be spent on a move."""

    id = "core.quickness"
    reads = (QUICKNESS.mark,)

    @TURN_STARTED.reacts(when=QUICKNESS.mark)
    def hurry(self, creature: Entity) -> None:
        scene = creature.fight.scene
        if not scene[Turn].single:
            announce(QUICKNESS.borne(creature)[0])
            scene.change(Turn, standard=scene[Turn].standard + 1)
