"""Conditions that hamper the body."""

from vambrace.rules.kit.actions import turn_of
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Entity, Event, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Trial
from vambrace.rules.kit.conditions import (
    CONDITION_GAINED,
    NO_REACTIONS,
    NO_RUN,
    ONE_ACTION,
    ConditionChange,
    declare_condition,
    imposable,
)
from vambrace.rules.kit.creatures import ABILITY_SCORE, Score
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.movement import SPEED
from vambrace.rules.kit.turns import TURN_STARTED, Turn

_ENSNARED = "ensnared"
ENTANGLED = imposable(
    declare_condition(
        "entangled",
        "Slowed, clumsy and worse at attacking. A bind hinders only the weapon or arm that it has.",
        (_ENSNARED, NO_RUN),
        ailment=False,
    )
)
NAUSEATED = imposable(
    declare_condition("nauseated", "Has one move action a turn.", (ONE_ACTION, NO_REACTIONS))
)
SICKENED = imposable(
    declare_condition("sickened", "Takes a penalty on attacks, weapon damage, saves and checks.")
)
ANY_CHECK = any_of("save", "skill", "grapple", "initiative")


class Entangled(Rule, frozen=True):
    """The entangled have half speed, -2 on attacks and -4 Dexterity, and cannot run or charge."""

    id = "core.entangled"

    attack: int = -2
    dexterity: int = -4
    speed_percent: Count = 50

    @ATTACK_BONUS.adds(actor=_ENSNARED)
    def entangled(self, strike: Strike) -> int:
        return self.attack

    @ABILITY_SCORE.adds(when="dex", actor=_ENSNARED)
    def clumsy(self, score: Score) -> int:
        return self.dexterity

    @SPEED.adjusts(when=_ENSNARED, stage="scale")
    def ensnared(self, creature: Entity, speed: int) -> int:
        return speed * self.speed_percent // 100


class Retched(Event, tag="retched"):
    told = "{actor} is too sick to do more than move."


class Nauseated(Rule, frozen=True):
    """The nauseated have a single move action each turn, and cannot attack."""

    id = "core.nauseated"

    @TURN_STARTED.reacts(when=NAUSEATED.name)
    def retch(self, creature: Entity) -> None:
        if turn_of(creature):
            creature.fight.scene.change(Turn, standard=0, swift=0)
            creature.fight.emit(Retched(actor=creature.name))

    @CONDITION_GAINED.reacts(when=NAUSEATED.name)
    def set_in(self, change: ConditionChange) -> None:
        self.retch(change.actor)

    @ATTACK_ALLOWED.forbids(actor=NAUSEATED.name)
    def too_sick(self, strike: Strike) -> Objection:
        return Reason("{actor} is nauseated", actor=strike.actor)


class Sickened(Rule, frozen=True):
    """The sickened take -2 on attacks, weapon damage, saves, and skill and ability checks."""

    id = "core.sickened"

    penalty: int = -2

    @ATTACK_BONUS.adds(actor=SICKENED.name)
    @DAMAGE_BONUS.adds(actor=SICKENED.name, unless="spell")
    @CHECK_BONUS.adds(when=ANY_CHECK, actor=SICKENED.name)
    def sickened(self, trial: Trial) -> int:
        return self.penalty
