"""Logs that tables keep: read as rows, and audited against the rules."""
