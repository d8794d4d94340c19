"""A private fight between two likenesses on bare ground, where a command is tried and undone."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from vambrace.components.commands import Begin, EndTurn
from vambrace.components.creature import COMBATANT, WIDTHS, Body, Creature, Hands, HitPoints
from vambrace.components.gear import WEAPON, Ammunition, Armor, Protection, Weapon
from vambrace.components.grid.place import MAX_SIDE, Position, Terrain
from vambrace.components.turns import LastHarm, Turn
from vambrace.ecs.commands import Command
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.errors import Rejected
from vambrace.ecs.fight import Clock, Fight
from vambrace.ecs.prompts import Asker, take_default
from vambrace.ecs.world import Blueprint, Component, Entity, Path
from vambrace.encounters.tactics.gains.dice import EvenDice
from vambrace.encounters.tactics.gains.likeness import Likeness
from vambrace.encounters.views.visibility import TableRules
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.wounds.health import Health
from vambrace.rules.modern.rounds.declarations import Declared
from vambrace.systems.engine import SCHEDULE, carry_out

ACTOR, FOE = "actor", "foe"
Grip = tuple[str, ...]
"""The weapon in each arm, the main one first. An empty arm has an empty name."""

_MARGIN = 10
"""Squares of room around the two, for a shove."""
_MOST_TURNS = 8


class Sparring:
    """It is the actor's turn, in a round after the first."""

    helpers = 0
    """The allies who are supposed to have the foe in reach. Each strikes as the actor does."""

    def __init__(
        self, rulebook: Rulebook, actor: Likeness, grip: Grip, foe: Likeness, foe_grip: Grip
    ) -> None:
        scene = [Clock(), LastHarm(), TableRules(), Terrain(MAX_SIDE, 3 * _MARGIN)]
        rows = {(): scene, **_rows(ACTOR, actor, grip, 0), **_rows(FOE, foe, foe_grip, _MARGIN)}
        self.fight = fight = Fight(Blueprint(rows), rulebook, SCHEDULE, b"")
        self.dice = fight.dice = EvenDice(ACTOR)
        self.actor, self.foe = fight.scene.owned(COMBATANT).values()
        self.run(Begin())
        if not self.can_attack:
            self.await_next_turn()
        self.await_next_turn()
        # What must be declared a round ahead is tried as if it had been.
        self.actor.remove(Declared)
        # What was copied has been through the rules once, and must not be sized or rolled again.
        for name, who in ((ACTOR, actor), (FOE, foe)):
            for path, row in who.rows.items():
                for each in row:
                    if isinstance(each, Weapon | HitPoints | Health):
                        fight.world.at((COMBATANT, name, *path)).set(each)

    @property
    def can_attack(self) -> bool:
        turn = self.fight.scene[Turn]
        return turn.actor == ACTOR and turn.standard > 0

    def await_next_turn(self) -> None:
        """The foe lets its own go by."""
        scene = self.fight.scene
        for _ in range(_MOST_TURNS):
            if not self.accepts(EndTurn(scene[Turn].actor)) or scene[Turn].actor == ACTOR:
                return

    @property
    def rounds_loaded(self) -> int:
        weapons = self.actor.owned(WEAPON).values()
        return sum(each[Ammunition].loaded for each in weapons if Ammunition in each)

    def stand_apart(self, feet: int) -> None:
        here = self.actor[Position]
        x = here.x + here.width - 1 + max(1, feet // SQUARE)
        self.foe.change(Position, x=min(x, MAX_SIDE - 2 * _MARGIN), y=here.y)

    def run(self, command: Command) -> None:
        """Prompts get their default answers. A rejected command leaves writes to be undone."""
        self.fight.begin(Asker((), take_default), True)
        try:
            carry_out(self.fight, command)
        except Rejected:
            self.fight.abandon()
            raise

    def accepts(self, command: Command) -> bool:
        """Run it, and say whether it was legal."""
        with suppress(Rejected):
            self.run(command)
            return True
        return False

    @property
    def mark(self) -> int:
        """The present state, for `go_back`."""
        return len(self.fight.world.journal)

    def go_back(self, mark: int) -> None:
        world = self.fight.world
        world.revert(world.journal[mark:])
        del world.journal[mark:]

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """All that is done in the block is undone."""
        mark = self.mark
        yield
        self.go_back(mark)


def grip_of(creature: Entity) -> Grip:
    held = creature[Hands].held
    return tuple([held.get(arm, "") for arm in creature[Body].arms]) if held else ()


def _rows(name: str, who: Likeness, grip: Grip, x: int) -> dict[Path, list[Component]]:
    rows = {path: [*row, *_protection(row)] for path, row in who.rows.items()}
    sheet, body = who.part(Creature), who.part(Body)
    held = {arm: each for arm, each in zip(body.arms, grip, strict=False) if (WEAPON, each) in rows}
    place = Position(_MARGIN + x, _MARGIN, width=WIDTHS.get(sheet.size, 1))
    rows[()] += [replace(sheet, side=name), Hands(held), place]
    return {(COMBATANT, name, *path): row for path, row in rows.items()}


def _protection(row: tuple[Component, ...]) -> list[Component]:
    return [Protection(each.ac, each.dr) for each in row if isinstance(each, Armor)]
