"""Hit points, conditions, dying and death."""
