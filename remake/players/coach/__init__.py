"""The coach: what a judge makes of a whole game, of one decision, and of the variations that follow it."""
