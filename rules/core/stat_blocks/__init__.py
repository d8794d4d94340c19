"""What a pasted stat block needs of the rules."""
