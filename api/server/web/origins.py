"""Which web pages may call with a host's cookies."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from vambrace.ecs.errors import BadInput

_DEFAULT_PORTS = {"http": 80, "https": 443}


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int | None
    """None is the scheme's default."""

    def __str__(self) -> str:
        """As a browser writes it."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{self.scheme}://{host}" + ("" if self.port is None else f":{self.port}")


def _parse(text: str) -> Origin | None:
    try:
        url = urlsplit(text.strip())
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        return None
    more = url.path.removesuffix("/") or url.query or url.fragment or url.username is not None
    if more or not url.scheme or not host or "*" in host:
        return None
    return Origin(url.scheme, host, None if port == _DEFAULT_PORTS.get(url.scheme) else port)


def read_origins(texts: Iterable[str]) -> frozenset[Origin]:
    origins = set()
    for text in [texts] if isinstance(texts, str) else texts:
        if (origin := _parse(text)) is None:
            cause = "expected a scheme, a host and perhaps a port, as in https://vtt.example"
            raise BadInput(cause, f"origin {text!r}")
        origins.add(origin)
    return frozenset(origins)


def is_foreign(connection: HTTPConnection, trusted: frozenset[Origin]) -> bool:
    """Whether it comes from a page whose origin is neither the server's own nor a trusted one."""
    if not (stated := connection.headers.get("origin")):
        return False
    # A proxy may have ended TLS, so a plain request may come from an https page.
    secure = connection.scope.get("scheme") in ("https", "wss")
    schemes = ("https",) if secure else ("http", "https")
    own = [_parse(f"{scheme}://{connection.headers.get('host', '')}") for scheme in schemes]
    origin = _parse(stated)
    return origin is None or (origin not in own and origin not in trusted)
