"""What a viewer can ask of a table, the same by HTTP and on a socket."""

from time import thread_time
from typing import cast

from msgspec.structs import asdict

from vambrace.components.turns import Turn
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.play.amending import amendable
from vambrace.encounters.play.command_input import require_gm
from vambrace.encounters.views.catalog import GmCatalog, Settable, gm_catalog, settable_of
from vambrace.encounters.views.visibility import GM, Viewer, Wire
from vambrace.formats.wire import to_wire
from vambrace.server import messages
from vambrace.server.messages import Amended, Happened, Listed, Offered, Viewed
from vambrace.server.pictures import picture_in
from vambrace.server.table import LiveTable

MAX_AUTO_COMMANDS = 100
MAX_AUTO_SECONDS = 0.5
MAX_LISTED_STEPS = 1000


async def view(table: LiveTable, viewer: Viewer) -> Viewed:
    return await table.look(lambda fight: Viewed(dict(fight.view(viewer)), fight.revision(viewer)))


async def since(table: LiveTable, viewer: Viewer, cursor: int) -> Happened:
    return await table.look(lambda fight: Happened(*fight.wire_since(cursor, viewer)))


async def options(table: LiveTable, viewer: Viewer, asked: messages.Options) -> Offered:
    return await table.read(
        lambda fight: Offered(
            cast(list[Wire], fight.options(asked.combatant, by=viewer)), fight.revision(viewer)
        )
    )


async def preview(table: LiveTable, viewer: Viewer, asked: messages.Submit) -> messages.Previewed:
    return await table.read(
        lambda fight: messages.Previewed(
            dict(fight.preview(asked.command, by=viewer)), fight.revision(viewer)
        )
    )


async def submit(table: LiveTable, viewer: Viewer, asked: messages.Submit) -> Happened:
    def act(fight: Encounter) -> Happened:
        command, picture = picture_in(asked.command) if viewer is GM else (asked.command, None)
        step = fight.submit(command, by=viewer)
        table.keep(picture)
        number = step.number if viewer is GM else None
        return Happened(step.wire_for(viewer), fight.revision(viewer), number)

    return await table.write(act)


async def auto(table: LiveTable, viewer: Viewer, asked: messages.Auto) -> Happened:
    def act(fight: Encounter) -> Happened:
        fight.runner.history.require_revision(asked.revision, GM)
        before, turn = fight.revision(GM), _turn(fight)
        deadline = thread_time() + MAX_AUTO_SECONDS
        fight.auto()
        for _ in range(MAX_AUTO_COMMANDS - 1 if asked.turn else 0):
            if fight.over or fight.pending or _turn(fight) != turn or thread_time() > deadline:
                break
            fight.auto()
        return Happened(*fight.wire_since(before, GM), step=before)

    require_gm(viewer)
    return await table.write(act)


def _turn(fight: Encounter) -> tuple[int, str]:
    turn = fight.runner.fight.scene[Turn]
    return turn.round, turn.actor


async def amend(table: LiveTable, viewer: Viewer, asked: messages.Amend) -> Amended:
    def act(fight: Encounter) -> Amended:
        command, picture = picture_in(asked.command) if viewer is GM else (asked.command, None)
        done = fight.amend(asked.step, command, by=viewer, preview=asked.preview, drop=asked.drop)
        table.keep(None if asked.preview else picture)
        dropped = [asdict(each) for each in done.dropped]
        events = cast(list[Wire], done.events)
        return Amended(done.changes, events, dropped, fight.revision(GM))

    return await (table.read(act) if asked.preview else table.write(act))


async def catalog(table: LiveTable, viewer: Viewer) -> GmCatalog:
    require_gm(viewer)
    return await table.read(lambda fight: gm_catalog(fight.scenario, fight.runner.fight))


async def settable(table: LiveTable, viewer: Viewer, combatant: str) -> Settable:
    require_gm(viewer)
    return await table.read(lambda fight: settable_of(fight.runner.fight, combatant))


async def steps(table: LiveTable, viewer: Viewer, start: int, standing: bool) -> Listed:
    def act(fight: Encounter) -> Listed:
        if standing:
            latest = amendable(fight.runner.history)[-MAX_LISTED_STEPS:]
            chosen = [each for each in latest if each.number >= start]
        else:
            chosen = [
                *map(fight.runner.history.told, range(len(fight.steps))[start:][:MAX_LISTED_STEPS])
            ]
        listed = [
            {"step": s.number, "by": None if s.by is GM else s.by, "command": to_wire(s.command)}
            for s in chosen
        ]
        return Listed(listed, fight.revision(GM))

    require_gm(viewer)
    return await table.look(act)
