"""Initiative, surprise, and the actions of a turn."""
