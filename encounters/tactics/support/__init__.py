"""Actions on oneself, allies and squares, and every feature, chosen by what they gain."""
