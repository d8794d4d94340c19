"""From a choice of rules to the rules that are on, and their reference."""
