"""Trips, disarms, grapples and bull rushes."""
