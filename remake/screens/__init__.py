"""The application: a function of events and ticks that draws on a surface and needs no window."""
