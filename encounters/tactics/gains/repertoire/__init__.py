"""Which matches are sparred for a combatant, and how their results make its list of plays."""
