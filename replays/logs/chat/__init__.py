"""Chat logs: the rolls that they hold, and the rows that those make."""
