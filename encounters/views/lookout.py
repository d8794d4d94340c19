"""Watches a command as it runs, and notes on each event what the players' sides saw of it.

It writes to the world only when the command is over, and no rule reads what it writes, so a
fight goes the same way with it as without.
"""

from collections.abc import Iterator

from vambrace.components.creature import COMBATANT
from vambrace.components.events import DoorMoved, Moved, Revealed
from vambrace.components.events.sight import DoorFound, DoorSeen, LostFromSight, Sighted
from vambrace.components.grid.place import DOOR, Door, Position
from vambrace.components.grid.sight import SPECTATORS, LastSeen, OutOfSight, misjudged_by
from vambrace.ecs.events import Event
from vambrace.ecs.fight import Fight
from vambrace.ecs.references import references
from vambrace.encounters.views.state import entry_to_remember
from vambrace.encounters.views.survey import Survey, moment_of, secret_doors, sight_matters, survey
from vambrace.encounters.views.visibility import Roster, Wire
from vambrace.formats.measures import SQUARE
from vambrace.systems.gm.combatants import Joined, Left, Vanished
from vambrace.systems.gm.map_edits import DoorSet
from vambrace.systems.gm.placing import Placed
from vambrace.systems.lookup import hidden_in

Part = Wire | None
"""What a side gets of an event: the fields that differ for it, or None for nothing."""
_CAUSES = (Moved, Placed, DoorMoved, DoorSet)


class Lookout:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._now = self._before = Survey()
        self._moment: object = None

    def start(self, opening: bool = False) -> None:
        """Before a command. At a fight's `opening` nobody has been seen yet."""
        fight = self._fight
        if not (sight_matters(fight) or OutOfSight in fight.scene.marks):
            return
        if opening:
            self._now, self._moment = Survey(), None
        elif self._moment is not moment_of(fight):
            self._now, self._moment = survey(fight, self._now), moment_of(fight)
        self._watch()

    def _watch(self) -> None:
        fight = self._fight
        fight.lookout = self.note
        self._before = self._first = self._now
        self._news: dict[int, tuple[list[Event], list[Event]]] = {}
        """By the `id` of an event: what is told before it, and after it."""
        self._anchors: list[Event] = []
        self._memories: dict[tuple[str, str], str | None] = {}
        self._misjudged = {side: set(misjudged_by(fight, side)) for side in self._now.unseen}
        self._found: list[str] = []
        self._leg: Moved | None = None
        self._trails: dict[str, list[Position]] = {}
        self._whole: set[str] = set()
        self._squares = 0

    def note(self, event: Event) -> None:
        """As an event is emitted, and again for each square that is added to a move."""
        self._before = self._now
        if self._moment is not moment_of(self._fight):
            self._look(event)
        if isinstance(event, Moved):
            parts = self._parts_of_move(event)
        elif isinstance(event, DoorMoved):
            parts = self._parts_of_door(event)
        else:
            parts = {side: self._part(event, side) for side in self._now.unseen}
        event.sight = {side: part for side, part in parts.items() if part != {}} or None

    def finish(self, roster: Roster) -> None:
        """After a command, given the `roster` at its start."""
        fight = self._fight
        if fight.lookout is None:
            if not sight_matters(fight):
                return
            # The command brought the first wall or player. Until then, players saw everyone.
            now, hidden = survey(fight, self._now), set(hidden_in(fight))
            played = {roster.sides[name] for name in roster.players}
            knowing = now.unseen.keys() & {*played, SPECTATORS}
            unseen = {side: now.unseen[side] & hidden for side in sorted(knowing)}
            self._now, self._moment = Survey(now.places, now.outlooks, unseen), None
            self._watch()
            for event in fight.events:
                self.note(event)
        fight.lookout, end = None, Event()
        if self._moment is not moment_of(fight):
            self._look(end)
        if self._news:
            fight.events[:] = [each for each in self._with_news(end) if each is not end]
        if self._now is not self._first:
            self._store()

    def _with_news(self, end: Event) -> Iterator[Event]:
        for event in (*self._fight.events, end):
            before, after = self._news.pop(id(event), ((), ()))
            yield from (*before, event, *after)
        # Their events were folded into a summary.
        for before, after in self._news.values():
            yield from (*before, *after)

    def _look(self, event: Event) -> None:
        fight, before = self._fight, self._now
        now = self._now = survey(fight, before)
        self._moment, hidden = moment_of(fight), hidden_in(fight)
        for side, unseen in now.unseen.items():
            missed = before.unseen.get(side)
            if missed is None and SPECTATORS in before.outlooks:
                # The first side to be played starts from what the spectators knew.
                missed = before.unseen[SPECTATORS]
                self._misjudged[side] = set(self._misjudged.get(SPECTATORS, ()))
            if missed is None:
                continue
            changed = (unseen ^ missed) & before.places.keys()
            # In the world's order, which lists the disguised by their covers.
            for name in filter(changed.__contains__, now.places if changed else ()):
                if name in missed:
                    self._sight(name, side, event)
                elif name not in hidden:
                    at = before.places[name]
                    self._memories[name, side] = entry_to_remember(fight, name, at, unseen)
                    self._tell(LostFromSight(actor=name), side, event)
        self._look_at_doors(event)

    def _sight(self, name: str, side: str, event: Event) -> None:
        self._memories[name, side] = None
        if isinstance(event, Revealed | Joined) and event.actor == name:
            return
        at = self._now.places[name]
        leads = name in (event.actor, event.target) and not isinstance(event, DoorMoved)
        # Within one leg of a move, it may have been lost a moment ago.
        for news in self._news.get(id(event), ((), ()))[1] if leads else ():
            is_loss = type(news) is LostFromSight and news.actor == name
            if is_loss and news.sight is not None and side not in news.sight:
                news.sight[side] = None
                return
        self._tell(Sighted([at.x, at.y], actor=name), side, event, leads)

    def _look_at_doors(self, event: Event) -> None:
        doors = self._fight.scene.owned(DOOR)
        for name in sorted(
            doors.keys() & set(secret_doors(self._fight)).union(*self._misjudged.values())
        ):
            door = doors[name][Door]
            if door.kind == "secret" and door.open and self._is_found(name, door, event):
                continue
            for side, misjudged in self._misjudged.items():
                if name in misjudged and self._sees_door(side, door):
                    misjudged.remove(name)
                    if not (isinstance(event, DoorMoved) and event.door == name):
                        self._tell(DoorSeen(name, "open" if door.open else "closed"), side, event)
                elif isinstance(event, DoorSet) and event.door == name and event.audience is None:
                    # The GM's word on a door reaches everyone.
                    misjudged.discard(name)

    def _is_found(self, name: str, door: Door, event: Event) -> bool:
        if name not in self._found:
            if not any(each.sees_door(door.segment) for each in self._now.outlooks.values()):
                return False
            self._found.append(name)
            self._beside(event, leads=not isinstance(event, Moved)).append(DoorFound(name))
        return True

    def _sees_door(self, side: str, door: Door) -> bool:
        now = self._now
        return side not in now.unseen or all(
            each.sees_door(door.segment) for each in now.outlooks_of(side)
        )

    def _tell(self, news: Event, side: str, event: Event, leads: bool = False) -> None:
        """Put `news` beside `event`, for one side. Sides that get the same share one event."""
        # All but its cause follow it, so that it keeps its place when a prompt is answered.
        told = self._beside(event, leads or not isinstance(event, _CAUSES))
        for each in told:
            news.sight = each.sight
            if each == news and each.sight and side in each.sight:
                del each.sight[side]
                return
        news.sight = {other: None for other in self._now.unseen if other != side}
        told.append(news)

    def _beside(self, event: Event, leads: bool) -> list[Event]:
        # Held, so that no later event gets its `id`.
        self._anchors.append(event)
        return self._news.setdefault(id(event), ([], []))[not leads]

    def _part(self, event: Event, side: str) -> Part:
        unseen = self._now.unseen[side]
        if isinstance(event, Vanished):
            return {} if self._sees(side, Position(event.position[0], event.position[1])) else None
        if not unseen:
            return {}
        if isinstance(event, Left):
            leaver = self._fight.scene.owned(COMBATANT).get(event.actor or "")
            if leaver and LastSeen in leaver and side in leaver[LastSeen].entries:
                return {}
        if event.target in unseen:
            return None
        part: Wire = {}
        if event.actor in unseen:
            if not self._is_felt(event, side):
                return None
            part["actor"] = None
        if event.refers_to and not unseen.isdisjoint(references(event)):
            for field in event.refers_to:
                value = getattr(event, field)
                if isinstance(value, str):
                    part |= {field: None} if value in unseen else {}
                elif value:
                    part[field] = [name for name in value if name not in unseen] or None
        return part

    def _is_felt(self, event: Event, side: str) -> bool:
        """Whether a side would know of it without seeing who did it."""
        if event.target is not None:
            befalls = event.tone in ("harm", "relief", "setback")
            return bool(event.felt or befalls or event.locates or event.for_target)
        at = getattr(event, "at", None) if event.felt else None
        return bool(at and self._sees(side, Position(at[0], at[1])))

    def _sees(self, side: str, at: Position) -> bool:
        return all(each.sees(at) for each in self._now.outlooks_of(side))

    def _parts_of_move(self, move: Moved) -> dict[str, Part]:
        now, name = self._now, move.actor or ""
        if name not in now.places:
            return {}
        if move is not self._leg:
            self._leg, self._squares = move, 0
            self._trails = {side: [] for side in now.unseen}
            self._whole = {side for side, each in self._before.unseen.items() if name not in each}
        here, parts = now.places[name], dict[str, Part]()
        added = [Position(x, y, move.elevation, here.width) for x, y in move.path[self._squares :]]
        self._squares = len(move.path)
        for side, trail in self._trails.items():
            in_sight = name not in now.unseen[side]
            passed = [at for at in added[:-1] if self._sees(side, at)]
            trail += passed + added[-1:] if in_sight else passed
            if not (side in self._whole and in_sight and len(trail) == len(move.path)):
                parts[side] = _visible_part(trail)
        return parts

    def _parts_of_door(self, event: DoorMoved) -> dict[str, Part]:
        door, parts = self._fight.scene.owned(DOOR)[event.door][Door], dict[str, Part]()
        is_secret = door.kind == "secret" and event.door not in self._found
        for side, unseen in self._now.unseen.items():
            sees_actor = event.actor not in unseen & self._before.unseen.get(side, unseen)
            if is_secret:
                parts[side] = None
            elif sees_actor or self._sees_door(side, door):
                self._misjudged.get(side, set()).discard(event.door)
                parts[side] = {} if sees_actor else {"actor": None}
            else:
                self._misjudged.setdefault(side, set()).symmetric_difference_update([event.door])
                parts[side] = None
        return parts

    def _store(self) -> None:
        scene, watchers = self._fight.scene, self._now.unseen
        doors, everyone = scene.owned(DOOR), scene.owned(COMBATANT)
        for name in self._found:
            doors[name].change(Door, kind="door")
        for (name, side), entry in self._memories.items():
            if name in everyone:
                earlier = last.entries if (last := everyone[name].get(LastSeen)) else {}
                entries = {key: value for key, value in earlier.items() if key != side}
                entries |= {side: entry} if entry else {}
                if not entries:
                    everyone[name].remove(LastSeen)
                elif entries != earlier:
                    everyone[name].set(LastSeen(dict(sorted(entries.items()))))
        misjudged = {side: self._misjudged.get(side, set()) & doors.keys() for side in watchers}
        missed = OutOfSight(
            {side: tuple(sorted(names)) for side, names in sorted(watchers.items()) if names},
            {side: tuple(sorted(names)) for side, names in sorted(misjudged.items()) if names},
        )
        if missed == OutOfSight():
            scene.remove(OutOfSight)
        elif missed != scene.get(OutOfSight):
            scene.set(missed)


def _visible_part(trail: list[Position]) -> Part:
    """Its length counts squares, since the true feet would tell of the way that was not seen."""
    if not trail:
        return None
    path = [[at.x, at.y] for at in trail]
    return {"path": path, "feet": SQUARE * len(path), "elevation": trail[-1].elevation or None}
