"""The GM's edits that take a scenario's readers: sheets, zones and whole maps."""
