"""The parts of spells and magic gear that data cannot say. Their features bring them into play."""
