"""One socket's place in a fight, and the messages that wait for it."""

import asyncio
from collections.abc import Iterable

from msgspec import Raw, Struct
from msgspec.json import encode

from vambrace.ecs.errors import Rejected
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.views.legend import legend_of
from vambrace.encounters.views.names import marked_names
from vambrace.encounters.views.rejections import known_to
from vambrace.encounters.views.visibility import GM, Viewer, Wire, roster_of
from vambrace.viewer.lines import log_lines


class Update(Struct, frozen=True):
    revision: int
    view: bytes | None
    message: bytes


class Watcher:
    def __init__(
        self, viewer: Viewer, cursor: int | None, views: bool, backlog: int, lines: bool = False
    ) -> None:
        self.viewer, self.cursor, self.views = viewer, cursor, views
        self.lines = lines
        self.view: bytes | None = None
        self.welcomed = False
        self.must_recheck_seat = False
        """A seat was revoked, so this one must prove itself before it is sent any more."""
        self._bytes_free = backlog
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.ended: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()

    def tell(self, update: Update) -> None:
        self.cursor, self.view, self.welcomed = update.revision, update.view, True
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
    views: dict[Viewer, bytes] = {}
    news = []
    for watcher in watchers:
        viewer, view = watcher.viewer, None
        if watcher.views:
            view = views[viewer] = views.get(viewer) or fight.view_json(viewer)
        cursor = fight.revision(viewer) if watcher.cursor is None else watcher.cursor
        message: Wire = {"type": "update", **fight.since(cursor, viewer)}
        if not watcher.welcomed:
            message.update(type="welcome", player=None if viewer is GM else viewer)
            message.update(name=fight.scenario.name)
            if watcher.lines:
                rules = {rule.id: rule for rule in fight.runner.rulebook.rules}
                # The defined conditions would tell a player what the foes can do.
                message["legend"] = legend_of(rules if viewer is GM else list(rules))
        elif message["revision"] == cursor and view == watcher.view:
            continue
        if view is not None:
            message["view"] = Raw(view)
        if watcher.lines:
            names = {
                each.id or id: each.name
                for id, each in known_to(fight.runner.fight, viewer).items()
            }
            message["lines"] = log_lines(message["events"], Narrator(names))
            if marked := marked_names(names):
                message["names"] = marked
            if viewer is not GM:
                players = roster_of(fight.runner.fight).players
                message["own"] = [id for id in players if viewer in players[id]]
        news.append((watcher, Update(message["revision"], view, encode(message))))
    return news
