"""A picture of every screen and dialog. Each module here that has TOURS walks through one part of the application."""
