"""All that the player sees. A screen draws on a surface, and needs no window."""
