"""Displays of technique, to cow, to entertain or to outdo a rival."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    QuestionWording,
    Usage,
    can_afford,
    combatants,
    declares,
    find_combatant,
    knows_of,
    spend,
)
from vambrace.rules.kit.advice import OPTIONS
from vambrace.rules.kit.attacks import ATTACK_BONUS, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, table
from vambrace.rules.kit.checks import (
    BEFORE_ROLL,
    Dice,
    Trial,
    make_check,
    new_check,
    roll_amount,
    save,
    skill_check,
)
from vambrace.rules.kit.conditions import (
    BLINDED,
    CANNOT_ACT,
    OUT,
    PRONE,
    SHAKEN,
    Condition,
    conditions_of,
    declare_condition,
    impose,
)
from vambrace.rules.kit.measures import DAY, ROUND, Name, Seconds
from vambrace.rules.kit.movement import speed_of
from vambrace.rules.kit.space import can_see, reveal
from vambrace.rules.kit.turns import FIGHT_BEGUN, Outcome, turns_have_begun
from vambrace.rules.modern.hand_to_hand.special_strike import SKILL
from vambrace.rules.modern.training.untrained import require_training
from vambrace.rules.modern.training.weapons import Training, ranks_in

COWED = declare_condition("cowed", "Deals less damage after a foe's display.")
OUTCLASSED = declare_condition(
    "outclassed", "Has a penalty on attack and damage against a better display.", ailment=False
)
"""Its source is the one who did better."""

Names = Annotated[tuple[str, ...], Meta(max_length=1000)]
Synergy = Literal["perform", "intimidate"]


class _BeforeAnAudience(Action, frozen=True, kw_only=True):
    targets: Annotated[list[str], Meta(max_length=1000)] | None = None
    """Its own field, so that it is taken on a map too."""


class Display(_BeforeAnAudience, frozen=True, tag="display"):
    """Show off one's art, to intimidate those whom one names or, with none, to entertain."""

    synergy: Synergy | None = None


class DisplayContest(Action, frozen=True, tag="display-contest"):
    """Challenge rivals to match displays."""

    rivals: Names
    synergy: Synergy | None = None
    refers_to = ("rivals",)


class Performed(Event, tag="performed"):
    grade: str
    told = "{actor}'s display is {grade}."
    public = ("grade",)


class DisplayWon(Event, tag="display-won"):
    winners: list[str]
    told = "The contest goes to {winners}."
    public = ("winners",)
    refers_to = ("winners",)


class ContestDeclined(Event, tag="contest-declined"):
    told = "{actor} declines {target}'s challenge."


class Standoff(Component, frozen=True, tag="standoff"):
    """On everyone in a fight that has a martial artist, until the first attack."""

    fleeting = per_fight = True


def has_from(creature: Entity, condition: Condition, source: Entity) -> bool:
    wanted = (condition.name, source.name)
    return any((each.name, each.source) == wanted for each in conditions_of(creature))


def technique_check(creature: Entity, name: str, synergy: int) -> int:
    check = new_check(creature, "skill", name)
    check.ability = "cha"
    check.add(ranks_in(creature, SKILL), "training")
    if synergy:
        check.add(synergy, "synergy")
    return make_check(check).total


class BeforeCombat(Rule, frozen=True):
    """The base of a rule for what is done before the first attack, or after the fight."""

    needs: ClassVar[tuple[str, ...]] = ("modern.weapon-training",)

    @FIGHT_BEGUN.reacts(when=Training, unless=Standoff)
    def face_off(self, creature: Entity) -> None:
        if ranks_in(creature, SKILL) and not turns_have_begun(creature.fight):
            for each in combatants(creature.fight):
                each.set(Standoff())

    @FIGHT_BEGUN.reacts(unless=Standoff)
    def join_late(self, creature: Entity) -> None:
        if turns_have_begun(creature.fight) and creature.fight.world.having(Standoff):
            creature.set(Standoff())

    @BEFORE_ROLL.reacts(when="attack", actor=Standoff)
    def come_to_blows(self, trial: Trial) -> None:
        for each in trial.fight.world.having(Standoff):
            each.remove(Standoff)

    def audience(self, actor: Entity, names: tuple[str, ...]) -> list[Entity]:
        """Those whom a command names, if the actor may show off to them now."""
        fight = actor.fight
        require_training(actor, SKILL)
        if Standoff not in actor and Outcome not in fight.scene:
            fight.reject("in-combat", "that cannot be done once combat has begun")
        others = list(dict.fromkeys(find_combatant(actor, name) for name in names))
        for other in others:
            if other is actor:
                fight.reject("bad-target", "{actor} cannot be its own target", actor=actor)
            if not can_see(other, actor) or other.marks & {BLINDED.name, OUT}:
                fight.reject("no-line", "{other} cannot see {actor}", other=other, actor=actor)
        return others

    def rivals(self, actor: Entity, names: tuple[str, ...]) -> list[Entity]:
        if not names:
            actor.fight.reject("bad-command", "name at least one of `rivals`")
        return self.audience(actor, names)

    def all_agree(self, actor: Entity, rivals: list[Entity], contest: str) -> bool:
        reveal(actor)
        for rival in rivals:
            if not actor.fight.ask(rival, contest, (True, False), True, actor):
                actor.fight.emit(ContestDeclined(actor=rival.name, target=actor.name))
                return False
            reveal(rival)
        return True

    def announce(self, totals: dict[Entity, int]) -> list[Entity]:
        best = max(totals.values())
        winners = [each for each in totals if totals[each] == best]
        winners[0].fight.emit(DisplayWon([each.name for each in winners]))
        return winners

    def onlookers(self, creature: Entity) -> list[str]:
        return [each.name for each in combatants(creature.fight) if knows_of(creature, each)]


class Displaying(BeforeCombat, frozen=True):
    """The base of the two rules that roll a display."""

    synergy: int = 2
    synergy_dc: int = 12

    def require_room(self, creature: Entity) -> None:
        if creature.marks & {CANNOT_ACT, PRONE.name} or not speed_of(creature):
            creature.fight.reject("cannot-move", "{creature} cannot move freely", creature=creature)

    def display_check(self, creature: Entity, skill: Synergy | None) -> int:
        helped = skill is not None and skill_check(creature, skill, self.synergy_dc)
        return technique_check(creature, "display", self.synergy if helped else 0)


class Displays(Displaying, frozen=True):
    """Before combat, a full-round `display` rolls d20 + `unarmed` ranks + Charisma.

    Targets who fail a Will save against it are shaken, and deal 2 less damage, for 1d4 rounds.
    With no targets it is graded as a performance. A DC 12 Perform or Intimidate check adds 2.
    """

    id = "modern.display"
    rolls_for = ("shaken-rounds", "display")
    needs = ("modern.weapon-training", "core.shaken")
    ruling = (
        "Combat begins with anyone's first attack roll. The -2 to hit is shaken's own, and is not "
        "added to it."
    )

    rounds: Dice = Dice("1d4")
    damage: int = -2
    grades: dict[Name, int] = table(
        {"amateur": 10, "routine": 15, "great": 20, "memorable": 25, "masterful": 30}
    )

    @COMMAND.handles(Display)
    @declares(
        Usage(needs=lambda actor: require_training(actor, SKILL), variants=("targets", "synergy"))
    )
    def display(self, actor: Entity, command: Display) -> None:
        targets = self.audience(actor, tuple(command.targets or ()))
        self.require_room(actor)
        spend(actor, "full")
        reveal(actor)
        total = self.display_check(actor, command.synergy)
        if not targets:
            reached = {dc: grade for grade, dc in self.grades.items() if total >= dc}
            actor.fight.emit(
                Performed(reached[max(reached)] if reached else "poor", actor=actor.name)
            )
        for target in targets:
            if not save(target, "will", total):
                seconds = roll_amount(target, self.rounds, "shaken-rounds") * ROUND
                impose(target, SHAKEN, seconds)
                impose(target, COWED, seconds)

    @DAMAGE_BONUS.adds(actor=COWED.name)
    def cowed(self, strike: Strike) -> int:
        return self.damage

    @OPTIONS.offers(when=Training)
    def displays(self, creature: Entity) -> Iterator[Action]:
        for name in self.onlookers(creature):
            yield Display(creature.name, targets=[name])


class DisplayContests(Displaying, frozen=True):
    """Martial artists who agree to it match displays in a `display-contest`.

    For 24 hours each has -2 on attack and damage against any who rolled higher.
    """

    id = "modern.display-contest"
    asks = {"display-contest": (True, False)}
    questions = {
        "display-contest": QuestionWording(
            "{target} challenges {actor} to a display of skill.",
            "Accept?",
            {True: "Accept", False: "Decline"},
        )
    }
    rolls_for = ("display",)
    ruling = (
        "It is the challenger's full round, and is not spent if a rival declines. All try the "
        "synergy check that the challenger names. The penalty lasts into later fights."
    )

    attack: int = -2
    damage: int = -2
    lasts: Seconds = DAY

    @COMMAND.handles(DisplayContest)
    @declares(
        Usage(needs=lambda actor: require_training(actor, SKILL), variants=("rivals", "synergy"))
    )
    def contest(self, actor: Entity, command: DisplayContest) -> None:
        rivals = self.rivals(actor, command.rivals)
        for each in (actor, *rivals):
            require_training(each, SKILL)
            self.require_room(each)
        if not can_afford(actor, "full"):
            actor.fight.reject("no-action", "{actor} has no full-round action left", actor=actor)
        if not self.all_agree(actor, rivals, "display-contest"):
            return
        spend(actor, "full")
        totals = {each: self.display_check(each, command.synergy) for each in (actor, *rivals)}
        self.announce(totals)
        for loser, total in totals.items():
            for better in (each for each in totals if totals[each] > total):
                impose(loser, OUTCLASSED, self.lasts, source=better.name)

    @ATTACK_BONUS.adds(actor=OUTCLASSED.name)
    def outclassed(self, strike: Strike) -> int:
        return self.attack if has_from(strike.actor, OUTCLASSED, strike.target) else 0

    @DAMAGE_BONUS.adds(actor=OUTCLASSED.name)
    def half_hearted(self, strike: Strike) -> int:
        return self.damage if has_from(strike.actor, OUTCLASSED, strike.target) else 0

    @OPTIONS.offers(when=Training)
    def challenges(self, creature: Entity) -> Iterator[Action]:
        for name in self.onlookers(creature):
            yield DisplayContest(creature.name, (name,))
