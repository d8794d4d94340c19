"""What makes a creature hard to hit."""
