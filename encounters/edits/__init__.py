"""The GM's edits that take a scenario's readers: newcomers, sheets, rules, zones and maps."""
