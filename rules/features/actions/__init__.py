"""Features that a combatant chooses to use: `activate`, its targets, and its upkeep."""
