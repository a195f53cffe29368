"""Eternal on the screen."""
