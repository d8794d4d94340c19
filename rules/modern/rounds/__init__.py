"""Declarations, held actions and action points."""
