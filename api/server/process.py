"""Runs the app under uvicorn, in one process or in several that share a port."""

import gc
import os
import socket
import sys
from functools import partial
from tempfile import TemporaryDirectory

import structlog
import uvicorn
from fastapi import FastAPI
from msgspec import Struct
from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors import Multiprocess

from vambrace.ecs.errors import BadInput
from vambrace.ecs.log import log_to_standard_error
from vambrace.plugins import load_plugins
from vambrace.rules.loading.library import known_rules
from vambrace.server.app import create_app
from vambrace.server.limits import Limits
from vambrace.server.metrics import SHARED_FOLDER
from vambrace.server.store.engines import Location
from vambrace.server.tables import Tables

MAX_FRAME_BYTES = 2**20


class Settings(Struct, frozen=True):
    """What each worker makes its app from."""

    database: Location
    service_key: str
    plugins: list[str]
    origins: list[str]
    verbose: bool = False
    prompt_seconds: int | None = None


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        """A dead worker's sockets and fights must leave the metrics."""
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {process.pid for process in self.processes}:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise BadInput(f"cannot listen: {error.strerror}", f"--host {host} --port {port}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _worker_app(settings: Settings) -> FastAPI:
    log_to_standard_error(settings.verbose)
    structlog.configure(cache_logger_on_first_use=True)
    load_plugins(settings.plugins)
    known_rules()
    tables = Tables(settings.database, Limits(prompt_seconds=settings.prompt_seconds))
    app = create_app(tables, settings.service_key, origins=settings.origins)
    # How often a long command yields the GIL to other tables.
    sys.setswitchinterval(0.001)
    # Keeps garbage collection short: it skips the loaded code, and seldom scans every fight.
    gc.freeze()
    gc.set_threshold(500, 4, 2000)
    return app


def run(listener: socket.socket, settings: Settings, workers: int) -> None:
    config = uvicorn.Config(
        partial(_worker_app, settings),
        factory=True,
        workers=workers,
        log_level="warning",
        access_log=False,
        server_header=False,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=10,
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        with TemporaryDirectory(prefix="vambrace-metrics-") as folder:
            os.environ[SHARED_FOLDER] = folder
            _Supervisor(config, sockets=[listener]).run()
