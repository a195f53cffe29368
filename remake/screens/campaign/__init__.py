"""The campaign's screens: the map, the pages of the story, and the result of a battle."""
