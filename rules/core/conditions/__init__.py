"""The conditions of the d20 games that spells and monsters bring."""
