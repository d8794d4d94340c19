"""Checking many recordings, and what they cover."""
