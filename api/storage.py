"""Snapshots and appendable steps as bytes, for a host that keeps fights in its own database."""

from vambrace.replays.storage.snapshots import (
    Archive,
    StepBytes,
    advance,
    restore,
    snapshot,
    steps_from,
)

__all__ = ["Archive", "StepBytes", "advance", "restore", "snapshot", "steps_from"]
