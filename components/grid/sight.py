"""What the players' sides cannot see, and the map as they see it and believe it to be."""

from collections.abc import Collection

from vambrace.components.grid.board import LAYOUT, Board, board_with
from vambrace.components.grid.place import DOOR, Door
from vambrace.ecs.caching import cached
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Component

SPECTATORS = ""
"""Stands for the side of those who play nobody. They see what every played side sees."""


class OutOfSight(Component, frozen=True, tag="out-of-sight"):
    """On the scene while a played side misses something."""

    combatants: dict[str, tuple[str, ...]] = {}
    """For each side, the foes that it cannot see."""
    doors: dict[str, tuple[str, ...]] = {}
    """For each side, the doors that were opened or shut since it last saw them."""


class LastSeen(Component, frozen=True, tag="last-seen"):
    """On a combatant that a side has lost sight of: its entry in their view then, as JSON."""

    entries: dict[str, str]

    fleeting = True


def unseen_by(fight: Fight, side: str) -> Collection[str]:
    scene = fight.scene
    return scene[OutOfSight].combatants.get(side, ()) if OutOfSight in scene.marks else ()


def misjudged_by(fight: Fight, side: str) -> Collection[str]:
    """The doors that a side takes for open and are shut, or the reverse."""
    scene = fight.scene
    return scene[OutOfSight].doors.get(side, ()) if OutOfSight in scene.marks else ()


@cached(*LAYOUT)
def sight_board(fight: Fight) -> Board:
    """The map without its windows."""
    doors = (each[Door] for each in fight.scene.owned(DOOR).values())
    return board_with(fight, [door for door in doors if door.kind != "window"])


def believed_doors(fight: Fight, misjudged: Collection[str]) -> dict[str, Door]:
    doors = {name: each[Door] for name, each in fight.scene.owned(DOOR).items()}
    for name, door in doors.items():
        if door.kind == "secret" or name in misjudged:
            is_open = door.kind != "secret" and not door.open
            doors[name] = Door(door.segment, is_open, door.locked, door.kind)
    return doors


def believed_board(fight: Fight, side: str) -> Board:
    """The map on which a player's routes are planned."""
    boards = _believed_boards(fight)
    if side not in boards:
        boards[side] = board_with(fight, believed_doors(fight, misjudged_by(fight, side)).values())
    return boards[side]


@cached(*LAYOUT, OutOfSight)
def _believed_boards(fight: Fight) -> dict[str, Board]:
    return {}
