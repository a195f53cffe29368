"""The coach: what a judge makes of a whole game, of one decision, and of the lines that follow it."""
