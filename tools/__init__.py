"""Programs that run and check the project, make its resources and measure it."""
