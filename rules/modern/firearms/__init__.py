"""Shooting, sighting, and keeping a gun working."""
