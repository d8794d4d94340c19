"""The table server: an app of its own, or a router for a host's. It needs the `server` extra."""

from vambrace.server.app import create_app, create_router
from vambrace.server.limits import Limits
from vambrace.server.tables import Tables
from vambrace.server.web.access import SERVICE, Authenticate, Caller, Tokens
from vambrace.server.web.openapi import add_schemas

__all__ = [
    "SERVICE",
    "Authenticate",
    "Caller",
    "Limits",
    "Tables",
    "Tokens",
    "add_schemas",
    "create_app",
    "create_router",
]
