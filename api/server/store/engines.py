"""From a database's URL or path to an SQLAlchemy engine."""

import os
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import sqlalchemy as sql
from sqlalchemy.exc import ArgumentError
from sqlalchemy.util import asbool

from vambrace.ecs.errors import BadInput
from vambrace.server.store.locks import LOCK_SECONDS

Location = str | PathLike[str]
"""A URL, or the path of a SQLite file."""

_OPTIONS = {"hide_parameters": True, "pool_size": 8, "max_overflow": 8}
_LIBPQ_DEFAULTS = {
    # From a database in SQL_ASCII, psycopg would give text as bytes.
    "client_encoding": "utf8",
    # Without these, libpq waits for many minutes on a server or a firewall that has gone silent.
    "connect_timeout": "10",
    "keepalives_idle": "60",
    "tcp_user_timeout": "30000",
}


def engine_for(location: Location) -> sql.Engine:
    if not isinstance(location, str):
        return _sqlite(sql.URL.create("sqlite", database=os.fspath(location)))
    try:
        url = sql.make_url(location)
        if url.drivername in ("postgres", "postgresql"):
            url = url.set(drivername="postgresql+psycopg")
        if url.get_dialect().is_async:
            raise BadInput(f"{url.drivername} is an async driver; leave its name out", "database")
        if url.get_backend_name() == "postgresql":
            return _postgresql(url)
        if url.get_backend_name() != "sqlite":
            raise ValueError(url.drivername)
        if "?" in location and not url.query:
            raise BadInput("a ? starts the URL's options, so a file's name has none", "database")
        return _sqlite(url)
    except (ArgumentError, ValueError):
        raise BadInput("expected sqlite:///FILE or postgresql://...", "database") from None


def _postgresql(url: sql.URL) -> sql.Engine:
    arguments: dict[str, object] = {}
    if url.get_driver_name() == "psycopg":
        url = url.set(query={**_LIBPQ_DEFAULTS, **url.query})
        # A pooler may give each transaction another session, which lacks what was prepared.
        arguments["prepare_threshold"] = None
    return sql.create_engine(
        url,
        connect_args=arguments,
        # Under a stricter default, two workers' race would be an error of the whole batch.
        isolation_level="READ COMMITTED",
        # Servers and proxies drop connections that have been idle.
        pool_pre_ping=True,
        **_OPTIONS,
    )


def _sqlite(url: sql.URL) -> sql.Engine:
    name, as_uri = url.database or "", asbool(url.query.get("uri", False))
    if as_uri and name.startswith("file:"):
        uri = urlsplit(name)
        if uri.netloc not in ("", "localhost"):
            raise ValueError("a file of another host")
        name = url2pathname(uri.path)
    mode = url.query.get("mode") if as_uri else None
    if name in ("", ":memory:") or mode == "memory" or url.query.get("vfs") == "memdb":
        raise ValueError("not a file")
    try:
        file = Path(name).expanduser().absolute()
    except RuntimeError:
        raise BadInput(f"{Path(name).parts[0]} is nobody's home folder", "database") from None
    query = {"timeout": str(LOCK_SECONDS), **url.query}
    url = url.set(database=file.as_uri() if as_uri else str(file), query=query)
    engine = sql.create_engine(url, **_OPTIONS)
    sql.event.listen(engine, "connect", _set_up_sqlite)
    if mode not in ("ro", "rw"):
        _create_privately(file)
    return engine


def _create_privately(file: Path) -> None:
    """Create the file for its owner only, as it holds seeds. SQLite's journals follow suit."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Closing a database that this process has open elsewhere would drop SQLite's locks on it.
    if not file.exists():
        os.close(os.open(file, os.O_CREAT | os.O_WRONLY, 0o600))


def _set_up_sqlite(connection: Any, _record: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
