"""A file manager's side of a drag and drop on X11. Its arguments are a window, and what is dragged, by type."""

import ast
import ctypes
import sys

from pyglet.libs.x11 import xlib

from remake.hosts.desktop.systems.x11_properties import atom, read_property, send_message, write_property


def drag(target, offers):
    connection = xlib.XOpenDisplay(None)
    source = xlib.XCreateSimpleWindow(connection, xlib.XDefaultRootWindow(connection), 0, 0, 1, 1, 0, 0, 0)
    types = {atom(connection, name): name for name in offers}

    def send(kind, *numbers):
        send_message(connection, target, target, kind, [source, *numbers])

    assert read_property(connection, target, "XdndAware")[1], "The window takes no drops"
    xlib.XSetSelectionOwner(connection, atom(connection, "XdndSelection"), source, xlib.CurrentTime)
    write_property(connection, source, atom(connection, "XdndTypeList"), "ATOM", list(types))
    send("XdndEnter", 5 << 24 | (len(types) > 3), *list(types)[:3])
    send("XdndPosition", 0, 0, 0, atom(connection, "XdndActionCopy"))
    event = xlib.XEvent()
    while True:
        xlib.XNextEvent(connection, ctypes.byref(event))
        if event.type == xlib.SelectionRequest:
            request, reply = event.xselectionrequest, xlib.XEvent()
            kind = types[request.target]
            write_property(connection, request.requestor, request.property, kind, offers[kind])
            notice = reply.xselection
            notice.type, notice.requestor = xlib.SelectionNotify, request.requestor
            notice.selection, notice.target, notice.property = request.selection, request.target, request.property
            xlib.XSendEvent(connection, request.requestor, False, 0, ctypes.byref(reply))
        elif not event.xclient.data.l[1] & 1:
            return False
        elif event.xclient.message_type == atom(connection, "XdndStatus"):
            send("XdndDrop", 0, xlib.CurrentTime)
        else:
            return True


if __name__ == "__main__":
    print("taken" if drag(int(sys.argv[1]), ast.literal_eval(sys.argv[2])) else "refused")
