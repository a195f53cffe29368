"""Pixels: colours, geometry, surfaces, pictures and fonts."""
