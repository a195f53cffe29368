"""The application: which screen is up, the menus and the crash handler."""
