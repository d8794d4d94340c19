"""Who is calling, and as whom they may look and act."""

from collections.abc import Awaitable, Callable
from enum import Enum
from hmac import compare_digest
from secrets import token_urlsafe
from typing import Final

from msgspec import Struct
from starlette.exceptions import HTTPException, WebSocketException
from starlette.requests import HTTPConnection

from vambrace.ecs.errors import BadInput, Rejected
from vambrace.encounters.play.command_input import require_gm
from vambrace.encounters.views.visibility import GM, Viewer
from vambrace.server.store.database import digest
from vambrace.server.tables import Tables
from vambrace.server.web.origins import Origin, is_foreign

MIN_KEY_LENGTH = 16


class Service(Enum):
    SERVICE = "service"


SERVICE: Final = Service.SERVICE
"""The host itself. It makes and deletes fights, and is a GM of each."""

Caller = Viewer | Service
Authenticate = Callable[[HTTPConnection, str | None, str | None], Awaitable[Caller | None]]
"""From the request or socket, the fight's id and the token, to the caller; None refuses."""


class Tokens:
    """The built-in authentication: the service key, and the tokens of seats."""

    def __init__(self, tables: Tables, service_key: str) -> None:
        if len(service_key) < MIN_KEY_LENGTH or not service_key.isascii():
            raise BadInput(f"expected at least {MIN_KEY_LENGTH} ASCII characters", "service key")
        self._tables, self._key_hash = tables, digest(service_key)

    async def __call__(
        self, connection: HTTPConnection, fight: str | None, token: str | None
    ) -> Caller | None:
        if token is None:
            return None
        if compare_digest(digest(token), self._key_hash):
            return SERVICE
        return None if fight is None else await self._tables.seated(fight, token)


class Authenticator(Struct, frozen=True):
    """A host's `authenticate`, and the other origins whose pages may use its cookies."""

    authenticate: Authenticate
    origins: frozenset[Origin]

    async def identify(
        self, connection: HTTPConnection, fight: str | None, token: str | None
    ) -> Caller:
        # A browser sends a host's cookies along with what any other site's page asks for.
        if is_foreign(connection, self.origins):
            # CORS guards a header, but any page can put a token in a socket's hello.
            on_socket = connection.scope["type"] == "websocket"
            if not token or (on_socket and await self._admits_any_token(connection, fight)):
                cause = "a page of another origin needs a token, or a place in the server's origins"
                raise Rejected("unauthorized", cause)
        caller = await self.authenticate(connection, fight, token or None)
        if caller is SERVICE or caller is GM or (isinstance(caller, str) and caller):
            return caller
        raise Rejected("unauthorized", "that needs the service key, or a token for this fight")

    async def _admits_any_token(self, connection: HTTPConnection, fight: str | None) -> bool:
        try:
            return bool(await self.authenticate(connection, fight, token_urlsafe()))
        except (Rejected, WebSocketException):
            return False
        except HTTPException as refusal:
            if is_transient(refusal):
                raise
            return False


def is_transient(refusal: HTTPException) -> bool:
    """Whether the same request may succeed later."""
    return refusal.status_code in (408, 429) or refusal.status_code >= 500


def viewer_of(caller: Caller, player: str | None) -> Viewer:
    """The service and the GM may stand in for any `player`."""
    own = GM if caller is SERVICE else caller
    if player is None or player == own:
        return own
    require_gm(own)
    return player
