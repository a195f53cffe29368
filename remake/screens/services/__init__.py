"""What every screen can use: sound, preferences, pausing, navigation and the user’s files."""
