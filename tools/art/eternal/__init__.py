"""The pictures of the card game, whose numbers go round like the phases of the moon."""
