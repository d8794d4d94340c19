"""What each declared action against a foe is expected to gain, found by sparring."""
