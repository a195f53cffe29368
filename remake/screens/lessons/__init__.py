"""Short playable lessons. Each game keeps its own in its `lessons` module."""
