"""What actions and triggers do: their targets, attacks, saves and effects."""
