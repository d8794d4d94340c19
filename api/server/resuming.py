"""Finds the fight that `vambrace serve` started from a scenario before, and seats it again."""

import secrets
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct, json

from vambrace.ecs.errors import BadInput
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.scenario.ignored import Ignored
from vambrace.encounters.scenario.loading import Scenario, examples
from vambrace.encounters.scenario.sources import locate
from vambrace.encounters.views.visibility import GM, roster_of
from vambrace.formats.wire import to_json_ready
from vambrace.server.messages import Seat
from vambrace.server.store.database import Served, digest
from vambrace.server.tables import Tables


class Opened(Struct, frozen=True):
    """A fight, with a token for the GM and for each player."""

    fight: str
    gm: str
    players: dict[str, str]
    resumed: bool = False
    over: bool = False
    ignored: list[Ignored] = []


async def open_fight(tables: Tables, source: str, scenario: Scenario, *, new: bool) -> Opened:
    """Go on with the last fight of this scenario, or else start one."""
    key, contents = _key_of(source), _contents_of(scenario)
    earlier = [] if new else tables.database.served(key)
    if same := next((each for each in earlier if each.contents == contents), None):
        return await _reopen(tables, same)
    steps = await tables.table(earlier[0].fight).look(_count_steps) if earlier else 0
    if steps > 1:
        raise BadInput(
            "it or its rules have changed since its last fight began; "
            "give --resume to go on with that fight as it is, or --new to start another",
            file=source,
        )
    made = await tables.create(scenario)
    seats = [seat.seat for seat in await tables.seats(made.fight)]
    tables.database.note_served(Served(made.fight, key, contents, seats))
    return Opened(made.fight, made.gm, made.players, ignored=made.ignored)


async def resume_fight(tables: Tables, source: str) -> Opened:
    """Go on with the last fight of this scenario, whatever its file holds now."""
    earlier = tables.database.served(_key_of(source))
    if not earlier:
        raise BadInput("the database has no fight of it to resume", file=source)
    return await _reopen(tables, earlier[0])


def _key_of(source: str) -> bytes:
    """A file is known by its whole path. An example's changes with each installation."""
    path = locate(source, examples(), "example")
    name = path.stem if path in examples().values() else Path(source).resolve().as_uri()
    return digest(name)


def _contents_of(scenario: Scenario) -> bytes:
    stated = to_json_ready([scenario.declared, scenario.changes])
    return digest(json.encode(stated, order="sorted").decode())


def _count_steps(fight: Encounter) -> int:
    """The first is the start of the fight."""
    return len(fight.steps)


def _state_of(fight: Encounter) -> tuple[Iterable[str], bool]:
    controls = roster_of(fight.runner.fight).players.values()
    return sorted({player for each in controls for player in each}), fight.over


async def _reopen(tables: Tables, served: Served) -> Opened:
    """Only hashes are stored, so each seat gets one more token. Revoking the seat ends them all."""
    database, fight = tables.database, served.fight
    players, over = await tables.table(fight).look(_state_of)
    printed = {
        each.player: each.seat for each in database.seats(fight) if each.seat in served.seats
    }
    tokens = {}
    for player in (None, *players):
        if player in printed:
            seat = Seat(printed[player], player, secrets.token_urlsafe(32))
            database.add_seat(fight, seat)
        else:
            seat = await tables.add_seat(fight, GM if player is None else player)
        printed[player], tokens[player] = seat.seat, str(seat.token)
    database.note_served(Served(fight, served.source, served.contents, [*printed.values()]))
    links = {player: tokens[player] for player in players}
    return Opened(fight, tokens[None], links, resumed=True, over=over)
