"""Watching games again: the viewer, the review, Past Games and the demonstration."""
