"""Keeping the screen awake, against a real X server and a stand-in for the desktop on a bus of the test's own."""

import contextlib
import subprocess
import sys

from tests.rig.desktops import wait_for
from tests.rig.probe import Probe

IDLE_TIME = """
import ctypes
x11, saver, info = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1"), (ctypes.c_ulong * 8)()
x11.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))
saver.XScreenSaverQueryInfo(display, x11.XDefaultRootWindow(display), info)
print(info[3])
"""


def test_the_x_servers_idle_time_starts_again_while_the_game_keeps_it_awake(virtual_screen):
    def idle_time():
        return int(virtual_screen.run(sys.executable, "-c", IDLE_TIME))

    probe = Probe(virtual_screen, scale=1)
    for _ in range(2):
        wait_for(lambda: idle_time() > 1000, "the server to be left alone")
        probe.ask("host.keep_awake(True)")
        wait_for(lambda: idle_time() < 1000, "the server to be woken")
        probe.ask("host.keep_awake(False)")


def test_the_desktop_is_asked_to_hold_its_screen_saver_and_then_let_off(virtual_screen):
    from jeepney import HeaderFields, message_bus
    from jeepney.io.blocking import open_dbus_connection

    address = virtual_screen.environment["DBUS_SESSION_BUS_ADDRESS"]
    daemon = ("dbus-daemon", "--session", f"--address={address}", "--print-address")
    virtual_screen.start(*daemon, stdout=subprocess.PIPE).stdout.readline()
    with contextlib.closing(open_dbus_connection(address)) as desktop:
        desktop.send_and_get_reply(message_bus.RequestName("org.freedesktop.ScreenSaver"))
        probe = Probe(virtual_screen, scale=1)
        probe.ask("host.keep_awake(True)")
        while (request := desktop.receive(timeout=60)).header.fields[HeaderFields.member] != "Inhibit":
            pass
        assert request.body[0] == "Eternity"

        def is_connected():
            game = request.header.fields[HeaderFields.sender]
            return desktop.send_and_get_reply(message_bus.NameHasOwner(game)).body[0]

        assert is_connected()
        probe.ask("host.keep_awake(False)")
        wait_for(lambda: not is_connected(), "the request to end")
