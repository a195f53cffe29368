"""The real computer: window, monitors, keyboard and sound. No other package imports pyglet."""
