"""Bodies, replies and their OpenAPI descriptions, for routes whose types are msgspec's."""

from collections.abc import Callable, Coroutine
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

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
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


def _content(kind: Any) -> dict[str, Any]:
    (schema,), named = msgspec.json.schema_components([kind], ref_template="{name}")
    if "items" in schema:
        schema["items"] = named[schema["items"]["$ref"]]
    return {"content": {JSON: {"schema": named.get(schema.get("$ref", ""), schema)}}}


def described(gives: Any = None, takes: Any = None, status: int = 200) -> dict[str, Any]:
    """The arguments that put a route's types into the OpenAPI document."""
    responses = {"4XX": {"description": "Refused", **_content(Failure)}}
    return {
        "status_code": status,
        "response_class": Response,
        "responses": {**responses, status: _content(gives) if gives else {}},
        "openapi_extra": {"requestBody": _content(takes)} if takes else None,
    }


def require_one(**given: object) -> None:
    if sum(value not in (None, False) for value in given.values()) != 1:
        raise Rejected("bad-message", f"give either {' or '.join(given)}")
