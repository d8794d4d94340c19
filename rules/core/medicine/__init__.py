"""Rest, treatment, drugs and surgery."""
