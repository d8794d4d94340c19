"""Attack and damage rolls, and how many a turn allows."""
