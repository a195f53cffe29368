"""The campaign's pictures: its map, a view of each land, and its badges."""
