"""Dice: how they are written, and how they are rolled."""
