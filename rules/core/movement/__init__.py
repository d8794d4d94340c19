"""Gaits, charges, climbs and falls."""
