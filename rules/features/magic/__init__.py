"""The parts of library entries that need both a feature's parameters and Python."""
