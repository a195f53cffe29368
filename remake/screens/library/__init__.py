"""The windows that list recorded games."""
