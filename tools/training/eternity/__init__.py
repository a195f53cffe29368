"""Teaches Eternity's network by self-play: `python -m tools.training.eternity`."""
