"""The light side and the dark."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from vambrace.rules.kit.actions import COMMAND, Command, QuestionWording, find_combatant
from vambrace.rules.kit.basics import Component, Entity, Event, Modifier, Moment, Rule
from vambrace.rules.kit.checks import Dice, Rolled, report_roll
from vambrace.rules.kit.creatures import (
    ABILITY_NAMES,
    SHEET,
    SheetFields,
    ability_score,
    shift_ability,
)
from vambrace.rules.kit.measures import Count, Positive
from vambrace.rules.kit.turns import SESSION_ENDED

MAX_POINTS = 100
"""Of either side, for one character in one game session."""

Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]

ALIGNMENT_MOVED = Moment[Entity]("alignment-moved", "A creature has moved along the spectrum.")


class Alignment(SheetFields, frozen=True, tag="alignment"):
    alignment: int
    """Above 0 is the light side, below it the dark."""

    def shown(self) -> Mapping[str, object]:
        return {"alignment": self.alignment}


class Deeds(Component, frozen=True, tag="deeds"):
    """The points gained in this game session."""

    light: int = 0
    dark: int = 0

    def shown(self) -> Mapping[str, object]:
        return {"light_side_points": self.light, "dark_side_points": self.dark}


class AwardAlignment(Command, frozen=True, tag="award-alignment"):
    """Give a combatant light side or dark side points, which count when the session ends."""

    target: str
    light: Points = 0
    dark: Points = 0


class AlignmentAwarded(Event, tag="alignment-awarded"):
    light: int
    dark: int
    told = "{target} has gained {light} light side and {dark#dark side point} this session."
    public = None


class AlignmentRolled(Rolled, tag="alignment-rolled"):
    moved: bool
    alignment: int
    told = "{actor} rolls for alignment: {roll} → it {moved?moves to|stays at} {alignment:+}."
    public = None


class AlignmentRoll(Rule, frozen=True):
    """When a game session ends, a d100 says whether its light and dark points move a character.

    Light less dark is the bonus. A positive one is added to the sheet's `alignment` on 50 or
    more, a negative one on 49 or less.
    """

    id = "saga.alignment"
    rolls_for = ("alignment",)
    reads = ("sheet.alignment",)
    ruling = (
        "The bonus is added to the d100 before it is compared. With a bonus of 0 nothing is "
        "rolled. The session's points are spent either way."
    )

    die: Dice = Dice("1d100")
    light_from: int = 50

    @COMMAND.handles(AwardAlignment)
    def award(self, scene: Entity, command: AwardAlignment) -> None:
        target = find_combatant(scene, command.target)
        before = target.get(Deeds) or Deeds()
        deeds = Deeds(before.light + command.light, before.dark + command.dark)
        if deeds == before:
            scene.fight.reject("bad-command", "give `light` or `dark` points")
        if max(deeds.light, deeds.dark) > MAX_POINTS:
            scene.fight.reject(
                "bad-command", "a session has at most {limit} of either", limit=MAX_POINTS
            )
        target.set(deeds)
        scene.fight.emit(AlignmentAwarded(deeds.light, deeds.dark, target=target.name))

    @SESSION_ENDED.reacts(when=Deeds)
    def reckon(self, creature: Entity) -> None:
        bonus = creature[Deeds].light - creature[Deeds].dark
        creature.remove(Deeds)
        if not bonus:
            return
        roll = creature.fight.roll(self.die, creature, "alignment")
        total = roll.total + bonus
        moved = (total >= self.light_from) == (bonus > 0)
        before = creature[Alignment].alignment if Alignment in creature else 0
        now = before + bonus if moved else before
        modifiers = [Modifier(self.id, "light-side" if bonus > 0 else "dark-side", bonus)]
        event = AlignmentRolled(self.die.text, roll.faces, modifiers, total, moved, now)
        report_roll(creature.fight, event, roll, creature)
        if moved:
            creature.set(Alignment(now))
            ALIGNMENT_MOVED.fire(creature)


class Milestones(Component, frozen=True, tag="alignment-milestones"):
    """How many multiples a creature has ever reached on each side."""

    light: int = 0
    dark: int = 0


class AlignmentAttributes(Rule, frozen=True):
    """Each 5 of alignment, light or dark, adds 2 to an ability of the character's choice."""

    id = "saga.alignment-attributes"
    asks = {"attribute": tuple(ABILITY_NAMES)}
    questions = {
        "attribute": QuestionWording(
            "{actor} has reached a milestone of alignment.",
            "Which ability rises?",
            {ability: name.capitalize() for ability, name in ABILITY_NAMES.items()},
        )
    }
    needs = ("saga.alignment",)
    ruling = (
        "Each multiple on each side counts once, and is kept on turning back. The abilities on a "
        "sheet already include what its stated alignment has earned."
    )

    every: Positive = 5
    points: Count = 2

    @SHEET.reacts(when=Alignment)
    def note_earned(self, creature: Entity) -> None:
        creature.set(self._reached(creature))

    @ALIGNMENT_MOVED.reacts()
    def reward(self, creature: Entity) -> None:
        before, now = creature.get(Milestones) or Milestones(), self._reached(creature)
        creature.set(now)
        for _ in range(now.light + now.dark - before.light - before.dark):
            best = max(ABILITY_NAMES, key=lambda ability: ability_score(creature, ability))
            chosen = creature.fight.ask(creature, "attribute", list(ABILITY_NAMES), best)
            shift_ability(creature, chosen, self.points)

    def _reached(self, creature: Entity) -> Milestones:
        alignment, before = creature[Alignment].alignment, creature.get(Milestones) or Milestones()
        light, dark = alignment // self.every, -alignment // self.every
        return Milestones(max(before.light, light), max(before.dark, dark))
