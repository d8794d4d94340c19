"""Feats, abilities, spells, conditions and house rules that are written as data."""
