"""Loading a scenario: its rules, map, gear and sheets."""
