"""The combat feats that data cannot say well."""
