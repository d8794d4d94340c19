"""Playing a recording or an export back, with no rule running."""
