"""Trips, disarms, grapples, bull rushes and the other special attacks."""
