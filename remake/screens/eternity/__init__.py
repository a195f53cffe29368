"""Eternity's table."""
