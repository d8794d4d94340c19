"""What a feature does to those whom it reaches: one effect to a file, and their resolution."""
