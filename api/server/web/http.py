"""Bodies, replies and errors, for routes whose types are msgspec's."""

from collections.abc import Callable, Coroutine
from time import perf_counter
from typing import Any

import msgspec
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from vambrace.ecs.errors import Rejected
from vambrace.server.errors import Failure, failure_of
from vambrace.server.messages import require_size
from vambrace.server.metrics import Metrics

Handler = Callable[[Request], Coroutine[Any, Any, Response]]

JSON = "application/json"
PRIVATE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}


def reply(value: object, status: int = 200) -> Response:
    headers = {**PRIVATE, **_ADVICE.get(status, {})}
    return Response(msgspec.json.encode(value), status, headers, JSON)


async def body_of(request: Request, limit: int) -> bytearray:
    require_size(int(request.headers.get("content-length", 0)), limit)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        require_size(len(body), limit)
    return body


class TypedErrors(APIRoute):
    """The routes answer for their own errors, so a host's app needs no handler for them."""

    def get_route_handler(self) -> Handler:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                return await handle(request)
            except HTTPException:
                raise
            except ClientDisconnect:
                failure = Failure("bad-message", "the body ends early")
            except RequestValidationError as invalid:
                first = invalid.errors()[0]
                failure = Failure("bad-message", f"{first['loc'][-1]}: {first['msg']}")
            except Exception as error:
                failure = failure_of(error, request.path_params.get("fight"))
            return reply(failure, failure.status)

        return guarded


def measured(metrics: Metrics) -> type[APIRoute]:
    """Routes that are also counted and timed."""

    class Measured(TypedErrors):
        def get_route_handler(self) -> Handler:
            handle = super().get_route_handler()

            async def timed(request: Request) -> Response:
                began = perf_counter()
                try:
                    response = await handle(request)
                except HTTPException as refusal:
                    metrics.answered("http", self.name, refusal.status_code, began)
                    raise
                metrics.answered("http", self.name, response.status_code, began)
                return response

            return timed

    return Measured


def require_one(**given: object) -> None:
    if sum(value not in (None, False) for value in given.values()) != 1:
        raise Rejected("bad-message", f"give either {' or '.join(given)}")
