"""Putting events into words."""
