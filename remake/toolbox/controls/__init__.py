"""Buttons, fields, lists and the other things that a window holds."""
