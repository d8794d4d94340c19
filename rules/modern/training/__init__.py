"""Ranks in weapons and armor, and what they buy."""
