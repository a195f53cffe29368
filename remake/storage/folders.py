"""Where the application keeps its own files."""

import os
from dataclasses import dataclass
from pathlib import Path

BACKUP_SUFFIX = ".eternity-backup"


@dataclass(frozen=True)
class Home:
    """Whoever writes to one of these makes its folder."""

    preferences: Path
    games: Path
    links: Path  # a folder, with the invitations to each game that friends play
    log: Path


def home() -> Home:
    if chosen := os.environ.get("ETERNITY_HOME"):
        settings = data = logs = Path(chosen).expanduser().absolute()
    else:
        from platformdirs import PlatformDirs

        usual = PlatformDirs("Eternity", appauthor=False)
        settings, data, logs = usual.user_config_path, usual.user_data_path, usual.user_log_path
    return Home(settings / "preferences.json", data / "games", data / "links", logs / "eternity.log")
