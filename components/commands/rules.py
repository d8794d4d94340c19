"""The command with which the GM changes the house rules."""

from typing import Annotated, Any

from msgspec import Meta

from vambrace.ecs.commands import Command, host_data
from vambrace.ecs.holds import holds


class SetRules(Command, frozen=True, tag="set-rules"):
    """Lay a table like a scenario's `[rules]` over the rules in play."""

    rules: Annotated[dict[str, Any], Meta(extra={"read": host_data}), holds("rules")]
