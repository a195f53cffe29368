"""Playing with friends, each in a browser of their own."""
