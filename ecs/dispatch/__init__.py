"""Which handlers and systems run, and in what order."""
