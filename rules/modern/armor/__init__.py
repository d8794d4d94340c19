"""Armor's DR, its layers, its gaps and its wear."""
