"""What keeps harm from a creature, or undoes it: immunity, resistance and regeneration."""
