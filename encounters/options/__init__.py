"""The commands that a combatant may send now."""
