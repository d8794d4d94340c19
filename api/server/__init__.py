"""The table server: an app of its own, or a router for a host's. It needs the `server` extra."""

from vambrace.server.app import create_app, create_router
from vambrace.server.limits import Limits
from vambrace.server.tables import Tables
from vambrace.server.web.access import SERVICE, Authenticate, Caller, Tokens

__all__ = [
    "SERVICE",
    "Authenticate",
    "Caller",
    "Limits",
    "Tables",
    "Tokens",
    "create_app",
    "create_router",
]
