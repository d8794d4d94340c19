"""Snapshots and stored steps, for a host's own database."""
