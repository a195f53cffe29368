"""Rendered landscapes: the title and the four victories."""
