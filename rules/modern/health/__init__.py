"""Health, hit points, and how both come back."""
