"""A game as an animated film: its highlights or a range of turns, on the screen or in a file."""
