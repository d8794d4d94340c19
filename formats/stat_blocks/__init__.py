"""Reads d20 3.5 and d20 Modern stat blocks, as people paste them."""
