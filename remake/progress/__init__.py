"""What a library’s records add up to: the Hall of Fame, the days’ battles and each player’s accuracy."""
