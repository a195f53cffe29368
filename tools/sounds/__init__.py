"""Synthesises everything in resources/sounds and resources/music. Run `python -m tools.sounds`."""
