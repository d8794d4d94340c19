"""Writes a recording as the rows that a table would have logged."""
