"""What the server takes from its clients, and how much it keeps in memory."""

from time import monotonic

from msgspec import Struct

from vambrace.ecs.errors import BadInput, Rejected
from vambrace.formats.files import MAX_FILE_BYTES


class Limits(Struct, frozen=True, kw_only=True):
    message_bytes: int = 128 * 2**10
    scenario_bytes: int = MAX_FILE_BYTES
    stat_blocks: int = 100
    """In a new fight. Each takes some milliseconds to read."""
    nesting: int = 32
    per_second: float = 50
    burst: int = 200
    """Requests and messages, for each viewer of each fight on each worker."""
    sockets: int = 32
    """For each viewer of each fight on each worker."""
    backlog_bytes: int = 4 * 2**20
    """How far behind a socket's reader may fall."""
    hello_seconds: float = 10
    idle_seconds: float = 300
    fights_in_memory: int = 5000
    poll_seconds: float = 0.2
    """How often a worker looks for what the others have committed."""
    steps_per_snapshot: int = 100
    prompt_seconds: float | None = None
    """How long a prompt stays open before it takes its default. With None it waits for ever."""

    def __post_init__(self) -> None:
        if self.prompt_seconds is not None and not self.prompt_seconds > 0:
            raise BadInput("expected a number of seconds above 0", "prompt_seconds")


class RateLimiter:
    """A token bucket."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._left, self._at = limits, float(limits.burst), monotonic()

    def spend(self) -> None:
        limits, now = self._limits, monotonic()
        self._left = min(limits.burst, self._left + (now - self._at) * limits.per_second)
        self._at = now
        if self._left < 1:
            limit = f"{limits.per_second:g} a second, after a burst of {limits.burst}"
            raise Rejected("too-frequent", f"the limit is {limit}")
        self._left -= 1
