"""Telling the player when the preferences' file cannot be read or written."""

from remake.core.words import listed
from remake.screens.services.errors import cause_of
from remake.storage.preferences import PreferenceFile, PreferenceStore
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.windows.window import Answer


class PreferenceAlerts:
    """A guest's preferences have no file, and so nothing to report."""

    def __init__(self, desktop: Desktop, preferences: PreferenceStore) -> None:
        self._desktop = desktop
        self._file = preferences if isinstance(preferences, PreferenceFile) else None
        self._has_reported_unsaved = False

    def report_file(self) -> None:
        """At the launch."""
        file = self._file
        if file and file.problem:
            afresh = "To keep the damaged file under another name and begin a new one, click here."
            alert(
                self._desktop,
                Icon.CAUTION,
                f"Your preferences could not be read: {file.problem}.\n\nNo change is saved until you mend {file.path}",
                Answer("OK", balloon="To play on and leave the file as it is, click here.", cancel=True),
                Answer("Start Afresh", lambda: self._start_afresh(file), afresh),
            )
        elif file and file.not_understood:
            names = listed([f"“{name}”" for name in file.not_understood])
            alert(self._desktop, Icon.NOTE, f"The default is used for {names}, which makes no sense in {file.path}")

    def report_unsaved(self) -> None:
        """Once for each launch."""
        if self._file and self._file.failure and not self._has_reported_unsaved:
            self._has_reported_unsaved = True
            text = f"Your preferences could not be saved in {self._file.path}\n\n{cause_of(self._file.failure)}"
            alert(self._desktop, Icon.CAUTION, f"{text} Any change lasts only until you quit.")

    def _start_afresh(self, file: PreferenceFile) -> None:
        try:
            file.start_afresh()
        except OSError as error:
            alert(self._desktop, Icon.STOP, f"The damaged file could not be set aside. {cause_of(error)}")
