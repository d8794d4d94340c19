"""Makes a sheet of a stat block."""
