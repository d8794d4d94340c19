"""The WebSocket: it pushes one viewer's events and view, and takes their commands."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import perf_counter
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.json import encode
from msgspec.structs import asdict
from starlette.exceptions import HTTPException, WebSocketException
from starlette.websockets import WebSocket, WebSocketDisconnect

from vambrace.ecs.errors import Rejected
from vambrace.encounters.views.visibility import Viewer, Wire
from vambrace.server import messages
from vambrace.server.errors import Failure, failure_of
from vambrace.server.messages import Hello, parse, require_size, typed
from vambrace.server.table import LiveTable
from vambrace.server.tables import Tables
from vambrace.server.watcher import Watcher
from vambrace.server.web import actions
from vambrace.server.web.access import Authenticator, is_transient, viewer_of

_REQUESTS: dict[str, tuple[type, Callable[[LiveTable, Viewer, Any], Awaitable[Struct]]]] = {
    "command": (messages.Submit, actions.submit),
    "options": (messages.Options, actions.options),
    "preview": (messages.Submit, actions.preview),
    "auto": (messages.Auto, actions.auto),
    "amend": (messages.Amend, actions.amend),
}
_REFUSED, _TRY_AGAIN = 1008, 1013
_TRANSIENT = ("too-slow", "too-frequent", "too-many-sockets", "unavailable", "internal")
_CLOSE_SECONDS = 5


def _error(failure: Failure, ref: object = None) -> bytes:
    return encode({"type": "error", "ref": ref, **to_builtins(failure)})


class SocketSession:
    def __init__(
        self, socket: WebSocket, fight: str, tables: Tables, authenticator: Authenticator
    ) -> None:
        self._socket, self._fight = socket, fight
        self._tables, self._limits, self._authenticator = tables, tables.limits, authenticator

    async def hold(self) -> None:
        await self._socket.accept()
        try:
            hello = await self._hello()
            viewer = await self._viewer(hello)
            table = self._tables.table(self._fight)
            table.rate_limiters[viewer].spend()
            watcher = Watcher(
                viewer,
                hello.cursor,
                hello.views,
                self._limits.backlog_bytes,
                hello.lines,
                hello.ground,
                hello.changes,
                hello.events,
            )
            try:
                await table.watch(watcher)
                with self._tables.metrics.sockets.track_inprogress():
                    await self._converse(table, watcher, hello)
            finally:
                table.watchers.discard(watcher)
        except WebSocketDisconnect:
            pass
        except Exception as error:
            await self._close(error)

    async def _hello(self) -> Hello:
        try:
            async with asyncio.timeout(self._limits.hello_seconds):
                message = self._parsed(await self._receive())
        except TimeoutError:
            limit = f"{self._limits.hello_seconds:g} seconds"
            raise Rejected("too-slow", f"no hello came in {limit}; connect again") from None
        if message.pop("type", None) != "hello":
            raise Rejected("unauthorized", "the first message must be a hello")
        return typed(message, Hello)

    async def _viewer(self, hello: Hello) -> Viewer:
        try:
            caller = await self._authenticator.identify(self._socket, self._fight, hello.token)
        except HTTPException as refusal:
            code = "unavailable" if is_transient(refusal) else "unauthorized"
            raise Rejected(code, str(refusal.detail)) from None
        return viewer_of(caller, hello.player)

    async def _converse(self, table: LiveTable, watcher: Watcher, hello: Hello) -> None:
        async def until_it_fails(job: Callable[[], Awaitable[None]]) -> None:
            try:
                while True:
                    await job()
            except Exception as error:
                watcher.end(error)

        jobs = (lambda: self._push(watcher, hello), lambda: self._answer(table, watcher))
        tasks = [asyncio.create_task(until_it_fails(job)) for job in jobs]
        try:
            raise await watcher.ended
        finally:
            for task in tasks:
                task.cancel()

    async def _push(self, watcher: Watcher, hello: Hello) -> None:
        message = await watcher.next_message()
        if watcher.must_recheck_seat:
            watcher.must_recheck_seat = False
            if await self._viewer(hello) != watcher.viewer:
                raise Rejected("unauthorized", "your seat has changed")
        if message:
            try:
                await self._socket.send_text(message.decode())
            except RuntimeError:
                raise WebSocketDisconnect from None

    async def _answer(self, table: LiveTable, watcher: Watcher) -> None:
        data, ref = await self._receive(), None
        began, asked, status = perf_counter(), "unread", 200
        try:
            try:
                message = self._parsed(data)
                ref = message.pop("ref", None)
            finally:
                table.rate_limiters[watcher.viewer].spend()
            name = message.pop("type", None)
            if not isinstance(name, str) or name not in _REQUESTS:
                raise Rejected("bad-message", f"`type` is one of {', '.join(_REQUESTS)}")
            kind, action = _REQUESTS[name]
            asked = action.__name__
            result = await action(table, watcher.viewer, typed(message, kind))
            fields = {key: value for key, value in asdict(result).items() if value is not None}
            watcher.send(encode({"type": "result", "ref": ref, **fields}))
        except Exception as error:
            failure = failure_of(error, self._fight)
            status = failure.status
            watcher.send(_error(failure, ref))
            if failure.code == "too-frequent":
                # While nothing is read, a flood waits in its sender's buffers.
                await asyncio.sleep(min(1, 1 / self._limits.per_second))
        self._tables.metrics.answered("socket", asked, status, began)

    async def _receive(self) -> bytes:
        frame = await self._socket.receive()
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return frame.get("bytes") or (frame.get("text") or "").encode()

    def _parsed(self, data: bytes) -> Wire:
        require_size(len(data), self._limits.message_bytes)
        return parse(data, self._limits.nesting)

    async def _close(self, error: Exception) -> None:
        if isinstance(error, WebSocketException):
            # A host's `authenticate` has chosen the close code.
            code, name = error.code, "unavailable" if error.code == _TRY_AGAIN else "unauthorized"
            failure = Failure(name, error.reason or "the host refused")
        else:
            failure = failure_of(error, self._fight)
            code = _TRY_AGAIN if failure.code in _TRANSIENT else _REFUSED
        last_message = _error(failure)
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with asyncio.timeout(_CLOSE_SECONDS):
                await self._socket.send_text(last_message.decode())
                await self._socket.close(code, failure.code)
