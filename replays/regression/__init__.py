"""Running recordings again, and finding what has changed."""
