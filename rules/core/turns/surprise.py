"""Being caught unready as a fight begins."""

from vambrace.rules.kit.basics import Component, Entity, Event, Rule
from vambrace.rules.kit.conditions import FLAT_FOOTED, ConditionEnded, ConditionGained, impose, lift
from vambrace.rules.kit.creatures import COMBATANT, SheetFields
from vambrace.rules.kit.turns import (
    CAUGHT_UNAWARE,
    FIGHT_BEGUN,
    PEACE_BEGUN,
    ROUND_STARTING,
    TURN_STARTED,
    NewRound,
    Turn,
    turns_have_begun,
)


class FlatFooted(Rule, frozen=True):
    """Until its first turn a creature has no Dexterity bonus to defense, and cannot react."""

    id = "core.flat-footed"
    # Everyone starts so, and the rolls say all that matters.
    untold = (ConditionGained, ConditionEnded)

    @FIGHT_BEGUN.reacts()
    def catch(self, creature: Entity) -> None:
        impose(creature, FLAT_FOOTED)

    @PEACE_BEGUN.reacts(when=FLAT_FOOTED.name)
    @TURN_STARTED.reacts(when=FLAT_FOOTED.name)
    def recover(self, creature: Entity) -> None:
        lift(creature, FLAT_FOOTED, self.id)


class Surprised(SheetFields, frozen=True, tag="surprised"):
    fleeting = per_fight = True

    surprised: bool


class InSurpriseRound(Component, frozen=True, tag="in-surprise-round"):
    """On each creature from the start of a surprise round to its first whole turn."""

    fleeting = per_fight = True


class Surprise(Rule, frozen=True):
    """If some sheets say `surprised`, the others first get round 0, with one action each."""

    id = "core.surprise"
    reads = ("sheet.surprised",)

    @CAUGHT_UNAWARE.reacts()
    def note(self, creature: Entity) -> None:
        creature.set(Surprised(True))

    @ROUND_STARTING.reacts()
    def hold_surprise_round(self, new_round: NewRound) -> None:
        if turns_have_begun(new_round.fight):
            return
        everyone = new_round.fight.scene.owned(COMBATANT)
        aware = [name for name in new_round.order if not is_surprised(everyone[name])]
        if aware and len(aware) < len(new_round.order):
            new_round.number = 0
            for name in new_round.order:
                everyone[name].set(InSurpriseRound())
                if name not in aware:
                    new_round.fight.emit(CaughtUnaware(target=name))
            new_round.order = aware

    @TURN_STARTED.reacts(when=InSurpriseRound)
    def allow_one_action(self, creature: Entity) -> None:
        scene = creature.fight.scene
        if scene[Turn].round == 0:
            scene.change(Turn, single=True)
        else:
            creature.remove(InSurpriseRound)


class CaughtUnaware(Event, tag="surprised"):
    told = "{target} is caught by surprise."


def is_surprised(creature: Entity) -> bool:
    return Surprised in creature and creature[Surprised].surprised
