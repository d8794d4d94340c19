"""Fights, their steps and their seats in SQLite or PostgreSQL. Every call blocks."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from time import time
from typing import Any

import sqlalchemy as sql
from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, String, Text, bindparam
from sqlalchemy.exc import DBAPIError, IntegrityError

from vambrace.ecs.errors import BadInput
from vambrace.replays.storage.snapshots import StepBytes
from vambrace.server.errors import unknown_fight
from vambrace.server.messages import Seat, StoredFight
from vambrace.server.store.engines import Location, engine_for
from vambrace.server.store.locks import Locked

_IDS_PER_QUERY = 1000
_schema = sql.MetaData()


def _of_a_fight() -> Column[str]:
    owner = ForeignKey("vambrace_fights.id", ondelete="CASCADE")
    return Column("fight", String(32), owner, primary_key=True)


_fights = sql.Table(
    "vambrace_fights",
    _schema,
    Column("id", String(32), primary_key=True),
    Column("revocations", Integer, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
)
# The primary key is what keeps two workers from forking a fight.
_steps = sql.Table(
    "vambrace_steps",
    _schema,
    _of_a_fight(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("key_hash", LargeBinary),
    Column("data", LargeBinary, nullable=False),
    sql.UniqueConstraint("fight", "key_hash"),
)
_seats = sql.Table(
    "vambrace_seats",
    _schema,
    _of_a_fight(),
    Column("token_hash", LargeBinary, primary_key=True),
    Column("id", String(32), nullable=False),
    Column("player_json", Text, nullable=False),
)
# Filled only while prompts have a time limit. A row may outlast its prompt.
_prompts = sql.Table(
    "vambrace_prompts",
    _schema,
    _of_a_fight(),
    Column("id", Text, primary_key=True),
    Column("opened", sql.Double, nullable=False, index=True),
)
# The fights that `vambrace serve` started, by which it finds them again.
_served = sql.Table(
    "vambrace_served",
    _schema,
    _of_a_fight(),
    Column("source_hash", LargeBinary, nullable=False, index=True),
    Column("contents_hash", LargeBinary, nullable=False),
    Column("seats", Text, nullable=False),
    Column("opened", sql.Double, nullable=False),
)
_pictures = sql.Table(
    "vambrace_pictures",
    _schema,
    _of_a_fight(),
    Column("name", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

_its_steps = _steps.c.fight == bindparam("fight")
_its_seats = _seats.c.fight == bindparam("fight")
_listed = _fights.c.id.in_(bindparam("fights", expanding=True))
_EXISTING = sql.select(_fights.c.id).where(_listed)
_LOCK = _EXISTING.with_for_update(skip_locked=True)
_ADD_STEPS = _steps.insert()
_SNAPSHOT = sql.select(_fights.c.snapshot).where(_fights.c.id == bindparam("fight"))
_STEPS_BETWEEN = sql.select(_steps.c.number, _steps.c.data).where(
    _its_steps, _steps.c.number.between(bindparam("first"), bindparam("last"))
)
_FIND = sql.select(_steps.c.number).where(_its_steps, _steps.c.key_hash == bindparam("hash"))
_STEPS_FROM = (
    sql.select(_steps.c.data)
    .where(_its_steps, _steps.c.number >= bindparam("number"))
    .order_by(_steps.c.number)
)
# A seat has a row for each of its tokens.
_SEATS = (
    sql.select(_seats.c.id, _seats.c.player_json).where(_its_seats).distinct().order_by(_seats.c.id)
)
_SEAT = _SEATS.where(_seats.c.token_hash == bindparam("hash"))
_length = sql.select(sql.func.max(_steps.c.number) + 1).where(_steps.c.fight == _fights.c.id)
_PAGE = (
    sql.select(_fights.c.id, _length.scalar_subquery())
    .where(_fights.c.id > bindparam("after"))
    .order_by(_fights.c.id)
    .limit(bindparam("limit"))
)
_head = (
    _fights.c.id
    + " "
    + sql.cast(_length.scalar_subquery(), Text)
    + " "
    + sql.cast(_fights.c.revocations, Text)
)
# One row for all: SQLite's driver gives up the GIL for each row, and waits to get it back.
_HEADS = sql.select(sql.func.aggregate_strings(_head, ",")).where(_listed)


class Entry(Struct, frozen=True):
    """New steps of one fight, and now and then the snapshot that follows them."""

    fight: str
    steps: list[StepBytes]
    snapshot: bytes | None
    timed: bool = False
    """Prompts have a time limit, and these steps open, keep or close one."""
    prompt: str | None = None
    """The id of the prompt that is open after them."""


class Served(Struct, frozen=True):
    """A fight that `vambrace serve` started, with hashes of its scenario's path and contents."""

    fight: str
    source: bytes
    contents: bytes
    seats: list[str]
    """Those whose links it prints."""


class StoredPicture(Struct, frozen=True):
    name: str
    data: bytes


def digest(text: str) -> bytes:
    return sha256(text.encode()).digest()


class Database:
    """A write raises `Locked`, and does not wait, if another transaction holds its fight."""

    def __init__(self, location: Location) -> None:
        try:
            self._engine = engine_for(location)
            self._reader = self._engine.execution_options(isolation_level="AUTOCOMMIT")
            self._create_tables()
        except (OSError, ImportError, DBAPIError) as error:
            cause = " ".join(str(getattr(error, "orig", error)).split())
            raise BadInput(f"cannot be opened: {cause}", "database") from None

    def _create_tables(self) -> None:
        # Workers that start together race to make each table, and only one of them wins.
        for table in _schema.sorted_tables:
            try:
                table.create(self._engine, checkfirst=True)
            except DBAPIError:
                table.create(self._engine, checkfirst=True)

    def close(self) -> None:
        self._engine.dispose()

    def create(
        self, entry: Entry, seats: Sequence[Seat], picture: StoredPicture | None = None
    ) -> None:
        with self._engine.begin() as connection:
            row = {"id": entry.fight, "revocations": 0, "snapshot": entry.snapshot}
            connection.execute(_fights.insert(), row)
            connection.execute(_ADD_STEPS, _step_rows([entry]))
            connection.execute(_seats.insert(), [_seat_row(entry.fight, each) for each in seats])
            if picture:
                connection.execute(_pictures.insert(), {"fight": entry.fight, **asdict(picture)})

    @contextmanager
    def _writing(self, *fights: str) -> Iterator[sql.Connection]:
        with self._engine.begin() as connection:
            # SQLite has one lock for the whole file, so no other fight could go on in any case.
            if self._engine.name != "sqlite":
                missed = set(fights).difference(connection.scalars(_LOCK, {"fights": fights}))
                if missed and (locked := set(connection.scalars(_EXISTING, {"fights": [*missed]}))):
                    raise Locked(locked)
            yield connection

    def delete(self, fight: str) -> None:
        with self._writing(fight) as connection:
            if not connection.execute(_fights.delete().where(_fights.c.id == fight)).rowcount:
                raise unknown_fight()

    def append(self, entries: Sequence[Entry]) -> bool:
        """All or none. False if a step's number or id is taken, or its fight is deleted."""
        try:
            with self._writing(*(entry.fight for entry in entries)) as connection:
                connection.execute(_ADD_STEPS, _step_rows(entries))
                for entry in entries:
                    if entry.timed:
                        others = _prompts.c.fight == entry.fight, _prompts.c.id != entry.prompt
                        connection.execute(_prompts.delete().where(*others))
                        if entry.prompt is not None:
                            _start_clock(connection, entry.fight, entry.prompt)
                    if entry.snapshot is not None:
                        its_row = _fights.update().where(_fights.c.id == entry.fight)
                        connection.execute(its_row.values(snapshot=entry.snapshot))
        except IntegrityError:
            return False
        return True

    def add_picture(self, fight: str, picture: StoredPicture) -> None:
        """Unless it is there already, or its fight is deleted."""
        with suppress(IntegrityError), self._engine.begin() as connection:
            connection.execute(_pictures.insert(), {"fight": fight, **asdict(picture)})

    def picture(self, fight: str, name: str) -> bytes | None:
        its_row = _pictures.c.fight == fight, _pictures.c.name == name
        rows = self._rows(sql.select(_pictures.c.data).where(*its_row))
        return bytes(rows[0][0]) if rows else None

    def start_clock(self, fight: str, prompt: str) -> None:
        """Note that a prompt is open as of now, unless that is noted or its fight is deleted."""
        with suppress(IntegrityError), self._engine.begin() as connection:
            _start_clock(connection, fight, prompt)

    def stop_clock(self, fight: str, prompt: str) -> None:
        with self._writing(fight) as connection:
            its_row = _prompts.c.fight == fight, _prompts.c.id == prompt
            connection.execute(_prompts.delete().where(*its_row))

    def overdue(self, seconds: float, limit: int) -> list[tuple[str, str]]:
        """The fights and ids of the prompts that were opened more than `seconds` ago."""
        query = sql.select(_prompts.c.fight, _prompts.c.id).order_by(_prompts.c.opened)
        rows = self._rows(query.where(_prompts.c.opened <= time() - seconds).limit(limit))
        return [(fight, prompt) for fight, prompt in rows]

    def snapshot(self, fight: str) -> bytes:
        if rows := self._rows(_SNAPSHOT, fight=fight):
            return bytes(rows[0][0])
        raise unknown_fight()

    def steps_between(self, fight: str, first: int, last: int) -> dict[int, bytes]:
        rows = self._rows(_STEPS_BETWEEN, fight=fight, first=first, last=last)
        return {number: bytes(data) for number, data in rows}

    def steps(self, fight: str) -> list[bytes]:
        if rows := self._rows(_STEPS_FROM, fight=fight, number=0):
            return [data for (data,) in rows]
        raise unknown_fight()

    def steps_from(self, fight: str, number: int) -> list[bytes]:
        # The step before comes too, as proof that the fight has not been deleted.
        if rows := self._rows(_STEPS_FROM, fight=fight, number=number - 1):
            return [data for (data,) in rows[1:]]
        raise unknown_fight()

    def find(self, fight: str, key: str) -> int | None:
        return next(
            (number for (number,) in self._rows(_FIND, fight=fight, hash=digest(key))), None
        )

    def fights(self, after: str, limit: int) -> list[StoredFight]:
        return [StoredFight(*row) for row in self._rows(_PAGE, after=after, limit=limit)]

    def heads(self, fights: Sequence[str]) -> dict[str, tuple[int, int]]:
        """For each fight that exists: how many steps it has, and how many seats were revoked."""
        heads = {}
        for start in range(0, len(fights), _IDS_PER_QUERY):
            [(listed,)] = self._rows(_HEADS, fights=fights[start : start + _IDS_PER_QUERY])
            for head in listed.split(",") if listed else ():
                fight, length, revocations = head.split()
                heads[fight] = int(length), int(revocations)
        return heads

    def add_seat(self, fight: str, seat: Seat) -> None:
        try:
            with self._writing(fight) as connection:
                connection.execute(_seats.insert(), _seat_row(fight, seat))
        except IntegrityError:
            raise unknown_fight() from None

    def seats(self, fight: str) -> list[Seat]:
        return [Seat(id, json.loads(player)) for id, player in self._rows(_SEATS, fight=fight)]

    def seat(self, fight: str, token_hash: bytes) -> Seat | None:
        rows = self._rows(_SEAT, fight=fight, hash=token_hash)
        return next((Seat(id, json.loads(player)) for id, player in rows), None)

    def revoke(self, fight: str, seat: str) -> None:
        with self._writing(fight) as connection:
            its_row = _fights.update().where(_fights.c.id == fight)
            connection.execute(its_row.values(revocations=_fights.c.revocations + 1))
            connection.execute(_seats.delete().where(_seats.c.fight == fight, _seats.c.id == seat))

    def note_served(self, served: Served) -> None:
        row = served.fight, served.source, served.contents, " ".join(served.seats), time()
        with self._engine.begin() as connection:
            connection.execute(_served.delete().where(_served.c.fight == served.fight))
            connection.execute(_served.insert().values(row))

    def served(self, source: bytes) -> list[Served]:
        """The one that was last served comes first."""
        query = sql.select(_served.c.fight, _served.c.contents_hash, _served.c.seats)
        query = query.where(_served.c.source_hash == source).order_by(_served.c.opened.desc())
        return [
            Served(fight, source, bytes(contents), seats.split())
            for fight, contents, seats in self._rows(query)
        ]

    def _rows(self, query: sql.Executable, **values: object) -> Sequence[Any]:
        with self._reader.connect() as connection:
            return connection.execute(query, values).all()


def _start_clock(connection: sql.Connection, fight: str, prompt: str) -> None:
    its_row = sql.select(_prompts.c.id).where(_prompts.c.fight == fight, _prompts.c.id == prompt)
    if connection.scalar(its_row) is None:
        connection.execute(_prompts.insert(), {"fight": fight, "id": prompt, "opened": time()})


def _step_rows(entries: Sequence[Entry]) -> list[dict[str, object]]:
    # A key is hashed because it may be longer than PostgreSQL can index.
    return [
        {
            "fight": entry.fight,
            "number": step.number,
            "key_hash": None if step.key is None else digest(step.key),
            "data": step.data,
        }
        for entry in entries
        for step in entry.steps
    ]


def _seat_row(fight: str, seat: Seat) -> dict[str, object]:
    assert seat.token is not None
    player = json.dumps(seat.player)
    return {
        "fight": fight,
        "token_hash": digest(seat.token),
        "id": seat.seat,
        "player_json": player,
    }
