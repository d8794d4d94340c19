"""Class abilities, and feats with a choice, that data cannot say well."""
