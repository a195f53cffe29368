"""What every game is built on: random numbers and the Game protocol."""
