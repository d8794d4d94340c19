"""Shooting, ammunition, and attacks on an area."""
