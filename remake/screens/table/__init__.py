"""What the live tables of all games share."""
