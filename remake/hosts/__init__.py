"""Where an application is shown. A host knows only the toolbox."""
