"""What floats over a game with friends, and the windows for starting and joining one."""
