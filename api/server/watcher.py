"""One socket's place in a fight, and the messages that wait for it."""

import asyncio
from collections.abc import Iterable

from msgspec import Struct

from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.errors import Rejected
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.views.legend import Legend, legend_of
from vambrace.encounters.views.names import marked_names
from vambrace.encounters.views.rejections import names_shown
from vambrace.encounters.views.state import entry_of, view_of
from vambrace.encounters.views.visibility import GM, Viewer, Wire, roster_of
from vambrace.formats.wire import to_json
from vambrace.replays.playback.frames import changes_between
from vambrace.viewer.ground import ground_of
from vambrace.viewer.live import lines_since, question_for


class Wording(Struct, frozen=True):
    """The legend that a watcher has, and the rules that it was made for."""

    rulebook: Rulebook
    legend: Legend


class Update(Struct, frozen=True):
    revision: int
    view: Wire | None
    """It shares with the views before and after it all that is the same in them."""
    message: bytes
    wording: Wording | None = None


class Watcher:
    def __init__(
        self,
        viewer: Viewer,
        cursor: int | None,
        views: bool,
        backlog: int,
        lines: bool = False,
        ground: bool = False,
        changes: bool = False,
        events: bool = True,
    ) -> None:
        self.viewer, self.cursor, self.views = viewer, cursor, views
        self.lines, self.ground, self.changes = lines, ground, changes
        self.events = events
        self.view: Wire | None = None
        self.wording: Wording | None = None
        self.welcomed = False
        self.must_recheck_seat = False
        """A seat was revoked, so this one must prove itself before it is sent any more."""
        self._bytes_free = backlog
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.ended: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()

    def tell(self, update: Update) -> None:
        self.cursor, self.view, self.welcomed = update.revision, update.view, True
        self.wording = update.wording
        self.send(update.message)

    def send(self, message: bytes) -> None:
        if self._bytes_free < 0:
            self.end(Rejected("too-slow", "you fell behind; connect again with your cursor"))
        else:
            self._bytes_free -= len(message)
            self._outbox.put_nowait(message)

    def recheck_seat(self) -> None:
        self.must_recheck_seat = True
        self._outbox.put_nowait(b"")

    def end(self, why: Exception) -> None:
        if not self.ended.done():
            self.ended.set_result(why)

    async def next_message(self) -> bytes:
        """It is empty if it only serves to wake the sender."""
        message = await self._outbox.get()
        self._bytes_free += len(message)
        return message


def updates(fight: Encounter, watchers: Iterable[Watcher]) -> list[tuple[Watcher, Update]]:
    """What is new to each watcher. One for whom nothing has changed is told nothing."""
    views: dict[Viewer, Wire] = {}
    news = []
    for watcher in watchers:
        viewer, view = watcher.viewer, None
        if watcher.views:
            if viewer not in views:
                views[viewer] = view_of(fight.runner.fight, viewer, fight.pending, entry_of)
            view = views[viewer]
        cursor = fight.revision(viewer) if watcher.cursor is None else watcher.cursor
        message: Wire = {"type": "update"}
        if watcher.events:
            message.update(fight.since(cursor, viewer))
        else:
            message["revision"] = fight.runner.history.revision_after(cursor, viewer)
        wording = _wording(fight, watcher) if watcher.lines else None
        if wording and (not watcher.wording or wording.legend != watcher.wording.legend):
            message["legend"] = wording.legend
        changes = [] if watcher.view is None else list(changes_between(watcher.view, view))
        if not watcher.welcomed:
            message.update(type="welcome", player=None if viewer is GM else viewer)
            message.update(name=fight.scenario.name)
        elif message["revision"] == cursor and not changes and "legend" not in message:
            continue
        if watcher.changes and watcher.view is not None:
            message["changes"] = changes
        elif view is not None:
            message["view"] = view
        if watcher.ground:
            message["ground"] = ground_of(fight.runner.fight, viewer)
        if watcher.lines:
            names = names_shown(fight.runner.fight, viewer)
            narrator = Narrator(names)
            message["lines"] = lines_since(fight, cursor, viewer, narrator)
            if question := question_for(fight, viewer, narrator):
                message["question"] = question
            if marked := marked_names(names):
                message["names"] = marked
            if viewer is not GM:
                players = roster_of(fight.runner.fight).players
                message["own"] = [id for id in players if viewer in players[id]]
        news.append((watcher, Update(message["revision"], view, to_json(message), wording)))
    return news


def _wording(fight: Encounter, watcher: Watcher) -> Wording:
    rulebook = fight.runner.rulebook
    if watcher.wording and watcher.wording.rulebook is rulebook:
        return watcher.wording
    rules = {rule.id: rule for rule in rulebook.rules}
    # The defined conditions would tell a player what the foes can do.
    return Wording(rulebook, legend_of(rules if watcher.viewer is GM else list(rules)))
