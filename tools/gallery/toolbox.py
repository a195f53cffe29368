"""What the Macintosh itself draws, and no other tour comes across."""

from remake.storage.folders import home
from remake.toolbox.dialogs.alerts import progress
from remake.toolbox.dialogs.standard_file import open_file
from remake.toolbox.events import Key, KeyDown
from remake.toolbox.windows.zoom import ZOOM_TICKS
from tools.gallery.tour import Tour
from tools.user import User

_NAMES = ("Партия", "Победа", "Štěpán", "Αλέξανδρος", "Nguyễn Phương", "さくら", "김민준", "Łucja", "Zoë")


def toolbox() -> Tour:
    user = User(tips=False)
    user.send(KeyDown(",", command=True))
    user.run(ZOOM_TICKS - 3)
    yield "zoom", user
    user.press(Key.TAB)
    yield "focus-ring", user
    user.click("Music:")
    yield "pop-up-menu", user
    user.press(Key.ESCAPE)
    user.click("Cancel")

    window = progress(user.desktop, "Making the film…", (step / 10 for step in range(10)))
    user.run(7)
    yield "progress", user
    window.close()

    folder = home().games / "Friends"
    folder.mkdir(parents=True)
    for name in _NAMES:
        (folder / f"{name}.eternity").touch()
    open_file(user.desktop, folder, [".eternity"], lambda _: None)
    yield "names-in-many-scripts", user


TOURS = [toolbox]
