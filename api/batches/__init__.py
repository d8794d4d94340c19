"""Running many jobs, here or on a cluster."""
