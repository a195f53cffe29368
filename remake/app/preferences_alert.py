"""Telling the player that the preferences' file cannot be read."""

from remake.screens.services.documents import cause_of
from remake.storage.preferences import PreferenceFile
from remake.toolbox.desktop import Desktop
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.windows.window import Answer


def report_damaged_preferences(desktop: Desktop, preferences: PreferenceFile) -> None:
    def start_afresh() -> None:
        try:
            preferences.start_afresh()
        except OSError as error:
            alert(desktop, Icon.STOP, f"The damaged file could not be set aside. {cause_of(error)}")

    alert(
        desktop,
        Icon.CAUTION,
        f"Your preferences could not be read: {preferences.problem}.\n\n"
        f"No change is saved until you mend {preferences.path}",
        Answer("OK", balloon="To play on and leave the file as it is, click here.", cancel=True),
        Answer(
            "Start Afresh", start_afresh, "To keep the damaged file under another name and begin a new one, click here."
        ),
    )
