"""The parts of tools/strength.py."""
