"""Handling and carrying gear."""
