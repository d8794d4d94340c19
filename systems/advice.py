"""Hook points through which rules tell views, clients and the built-in tactics about themselves."""

from collections.abc import Callable
from typing import NamedTuple

from vambrace.components.grid.areas import Shape
from vambrace.components.grid.place import Position
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.hooks import Poll, Situation
from vambrace.ecs.prompts import Choice, Question
from vambrace.ecs.world import Entity
from vambrace.systems.movement.hooks import Provocation


class Opening(Situation, eq=False):
    """`actor` could attack `target` with `weapon`. Traits: the weapon's, "ranged", "mindless"."""

    weapon: Entity


class Decision(Situation, eq=False):
    """`actor` (the scene, for the GM) is asked `question`, whose kind is the one trait."""

    question: Question


class Aim(Situation, eq=False):
    """`actor` could send `command`, which is legal. Traits: its strike's, or else its type."""

    command: Action
    at: Position | None


class AimedArea(NamedTuple):
    """Where an area would lie, and which of those inside it would catch."""

    shape: Shape
    affects: Callable[[Entity], bool] = lambda creature: True


SHOWN = Poll[Entity, tuple[str, int]]("shown", "Derived numbers for a creature's entry in a view.")
OPTIONS = Poll[Entity, Action](
    "options", "Commands to try for `options`, beyond those that a `Usage` gives."
)
BLAST_RADIUS = Poll[Entity, int](
    "blast-radius", "For a weapon that attacks a square, the feet around it that it catches."
)
BLAST_STRAY = Poll[Entity, int](
    "blast-stray", "For a weapon that attacks a square, the feet by which it may land off it."
)
AREA_AIMED = Poll[Aim, AimedArea](
    "area-aimed", "For a preview, the area of a command, if no radius can say it."
)
OPENING_TAKERS = Poll[Provocation, Entity](
    "opening-takers", "For a preview, the foes who could take an opening."
)
TACTICS = Poll[Entity, Action](
    "tactics",
    "What a creature should do before it looks for a foe. The first legal command is sent.",
    ("compelled", "urgent", "prepare"),
)
ATTACK_TACTICS = Poll[Opening, Action](
    "attack-tactics", "What would be better than a plain attack. The first legal command is sent."
)
APPROACH_TACTICS = Poll[Opening, Action](
    "approach-tactics", "What would be better than walking up to a foe who is out of reach."
)
FOLLOW_UP_TACTICS = Poll[Opening, Action](
    "follow-up-tactics", "What to do to the same foe once the standard action is spent."
)
ANSWER_TACTICS = Poll[Decision, Choice]("answer-tactics", "A better answer than the default.")
