"""Synthesises every sound in resources/sounds. Run `python -m tools.sounds`."""
