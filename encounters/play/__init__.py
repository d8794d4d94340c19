"""Taking commands, and the steps that come of them."""
