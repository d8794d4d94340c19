"""Playing a scenario many times, to find its odds."""
