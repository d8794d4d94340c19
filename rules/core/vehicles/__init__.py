"""Vehicles, starships and those aboard them."""
