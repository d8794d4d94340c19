"""Plays the rows of a log, and says where the table left the rules."""
