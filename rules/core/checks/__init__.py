"""Ability modifiers, skill checks and saves."""
