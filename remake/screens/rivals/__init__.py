"""The rivals at a table: their faces, and what they say."""
