"""The owner's application: it has the library and the preferences' file, and can host friends."""

from remake.app.application import App
from remake.app.display import LaunchOptions
from remake.app.friends import Friends
from remake.app.no_hosting import NoHosting
from remake.screens.services.services import EVERYTHING, Grant, Services
from remake.storage.folders import Home
from remake.storage.library import Library
from remake.storage.preferences import PreferenceFile
from remake.toolbox.machine import Machine
from remake.toolbox.remote import OpenServer, no_network


def owners_app(
    machine: Machine,
    home: Home,
    options: LaunchOptions,
    open_server: OpenServer = no_network,
    *,
    library: Library | None = None,
    grants: Grant = EVERYTHING,
    site: str = "",
) -> App:
    """It shows nothing until it is launched."""
    services = Services(machine, PreferenceFile(home.preferences), library or Library(home.games), grants, site=site)
    company = Friends(services, home, open_server) if Grant.HOSTING in grants else NoHosting(services.desktop)
    return App(services, company, options)
