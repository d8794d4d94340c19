"""A plugin that gives each of a server's fights the same dice, so that a test runs one course."""

from types import SimpleNamespace

from vambrace.encounters import encounter

encounter.secrets = SimpleNamespace(token_bytes=bytes)
