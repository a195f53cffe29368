"""The emulated Macintosh: pixels, fonts, events, menus, windows and controls. It knows no game."""
