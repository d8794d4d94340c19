"""Playing a combatant without a player."""
