"""The abilities of monsters that data cannot say. The library declares their parameters."""
