"""Sound one-move players, against which the computers are measured."""
