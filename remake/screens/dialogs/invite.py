"""The Invite window: each friend's link and QR code, and the onlookers'."""

from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

import numpy as np
import segno

from remake.core.seats import HUMAN, LEVELS, at_level, describe_kind
from remake.session.session import Session
from remake.storage.links import WATCH
from remake.toolbox.appearance.current import SYSTEM_FONT, appearance
from remake.toolbox.controls.buttons import BUTTON_HEIGHT, Button, RadioGroup
from remake.toolbox.controls.control import Control, Label, NewsLabel, Separator
from remake.toolbox.controls.popup import PopUp
from remake.toolbox.controls.text_field import TextField
from remake.toolbox.dialogs.alerts import Icon, alert
from remake.toolbox.graphics.colours import BLACK, mac
from remake.toolbox.graphics.fonts import GENEVA_9
from remake.toolbox.graphics.geometry import Rect
from remake.toolbox.graphics.surface import Mask, Surface
from remake.toolbox.remote import TUNNEL_NOTICE, NotInstalled, Reach, Server
from remake.toolbox.windows.window import Answer, Kind, Window

_WIDTH = 560
_LEFT, _RIGHT = 12, 340  # of the column beside the code
_CODE = Rect.sized(_WIDTH - 12 - 196, 10, 196, 196)
_ROW = 19
_REACH = Rect(_LEFT, 317, _WIDTH - _LEFT, 353)
_WARNING, _HERE = mac(0x990000), mac(0x006600)
_TUNNEL_ON_OFFER = "A tunnel lets friends in from anywhere."
_TUNNEL_IN_USE = "The game passes through Cloudflare. The tunnel and its address end when you stop hosting."
_STAND_INS = [at_level("average", level) for level in LEVELS]


class Invitations(Protocol):
    """What the window needs of a hosted game. A holder of a link is a seat, or WATCH."""

    @property
    def session(self) -> Session: ...
    @property
    def server(self) -> Server: ...
    @property
    def holders(self) -> list[str]: ...
    @property
    def public_url(self) -> str | None: ...
    def bases(self) -> list[str]: ...
    def address_for(self, holder: str, base: str) -> str: ...
    def warnings(self) -> list[str]: ...
    def renew(self, holder: str) -> None: ...
    def set_public_url(self, url: str | None) -> None: ...


class LinkWell(Control):
    interactive = False
    text = ""

    def draw(self, surface: Surface) -> None:
        appearance().draw_well(surface, self.rect)
        inside = self.rect.inset(5, 2)
        font = SYSTEM_FONT if SYSTEM_FONT.width(self.text) <= inside.width else GENEVA_9
        height = min(inside.height, font.line_height * len(font.wrap(self.text, inside.width)))
        with surface.clipped(inside):
            font.draw_wrapped(surface, self.text, Rect.around(inside.centre, inside.width, height), BLACK, True)


class QrCode(Control):
    interactive = False
    text = ""

    def draw(self, surface: Surface) -> None:
        appearance().draw_well(surface, self.rect)
        modules = _modules(self.text, self.rect.width - 2)
        surface.stamp(modules, Rect.around(self.rect.centre, *modules.shape).origin, BLACK)


@lru_cache(maxsize=1)
def _modules(text: str, room: int) -> Mask:
    code = np.array(list(segno.make_qr(text).matrix_iter()), np.bool_)  # with the white border that cameras need
    scale = room // len(code)
    return code.repeat(scale, axis=0).repeat(scale, axis=1)


class InviteWindow(Window):
    """It shows one link at a time, so that a friend's camera cannot catch another's code."""

    def __init__(self, invitations: Invitations, stop_hosting: Callable[[], object]) -> None:
        self._invitations, self._holders = invitations, invitations.holders
        warnings = "\n".join(invitations.warnings())
        extra = GENEVA_9.line_height * len(GENEVA_9.wrap(warnings, _WIDTH - 2 * _LEFT)) + 4 if warnings else 0
        super().__init__(_WIDTH, _REACH.bottom + 36 + extra, "Invite Friends", Kind.MOVABLE)
        self._copied = ""
        self._bases: list[str] = []
        self._known: Reach | None = None
        self._add_holders()
        self._add_link()
        self._add_address()
        if warnings:
            self.add(Label(Rect.sized(_LEFT, _REACH.bottom, _WIDTH - 2 * _LEFT, extra), warnings, GENEVA_9, _WARNING))
        self.add_buttons(
            Answer("Done", None, "To go to the table, click here. The Game menu opens this window again.", cancel=True)
        )
        balloon = "To close the links until you next continue this game, click here."
        stop = Rect.sized(_LEFT, self.bounds.bottom - 10 - BUTTON_HEIGHT, 110, BUTTON_HEIGHT)
        self.add(Button(stop, "Stop Hosting", lambda: self.close_and(stop_hosting), balloon=balloon))
        self._bring_up_to_date()

    def _add_holders(self) -> None:
        self.add(Label(Rect(_LEFT, 8, _RIGHT, 24), "Send each friend their own link."))
        words = "Or let them point a phone at the code. A browser is all they need."
        self.add(Label(Rect(_LEFT, 26, _RIGHT, 40), words, GENEVA_9))
        rows = Rect.sized(_LEFT, 48, 200, _ROW * len(self._holders))
        names = [SYSTEM_FONT.fit(self._name_of(holder), rows.width - 22) for holder in self._holders]
        balloon = "Choose whose link to show. Onlookers can all share one, and see only what is public."
        self._chosen = self.add(RadioGroup(rows, names, 0, lambda _: self._bring_up_to_date(), balloon=balloon))
        self._states = [
            self.add(Label(Rect(rows.right + 4, top + 3, _RIGHT, top + _ROW), "", GENEVA_9))
            for top in range(rows.top, rows.bottom, _ROW)
        ]
        balloon = "Use this menu to give an absent friend’s seat to a computer, or to give it back."
        self._player = self.add(PopUp(Rect(_LEFT, 156, _RIGHT, 176), [""], 0, self._hand_over, "Played by:", 80))
        self._player.balloon = balloon

    def _add_link(self) -> None:
        self._code = self.add(QrCode(_CODE, balloon="A phone’s camera opens the link from this code."))
        balloon = "To put this link on the Clipboard, click here."
        self._copy_button = self.add(
            Button(Rect.sized(_LEFT + 80, 186, 100, BUTTON_HEIGHT), "Copy", self._copy, balloon=balloon)
        )
        balloon = "If this link has got into the wrong hands, click here. The old one stops working at once."
        self.add(Button(Rect(_LEFT + 193, 186, _RIGHT, 206), "New Link…", self._ask_to_renew, balloon=balloon))
        self._link = self.add(LinkWell(Rect(_LEFT, 215, _WIDTH - _LEFT, 243), balloon="This is the chosen link."))

    def _add_address(self) -> None:
        self.add(Separator(Rect(_LEFT, 252, _WIDTH - _LEFT, 254)))
        balloon = "Use this menu to choose which of this computer’s addresses the links use. They all work at once."
        self._base = self.add(
            PopUp(Rect(_LEFT, 262, _RIGHT, 282), [""], 0, lambda _: self._bring_up_to_date(), "Address:", 80)
        )
        self._base.balloon = balloon
        balloon = "If a proxy, a VPN or a tunnel of your own leads to this computer, click here to give its address."
        self._public_button = self.add(
            Button(Rect(_CODE.left, 262, _CODE.right, 282), "Public Address…", self._ask_for_address, balloon=balloon)
        )
        self._about_tunnel = self.add(Label(Rect(_LEFT, 287, _RIGHT, 313), "", GENEVA_9))
        balloon = "To let friends in from anywhere, or to stop that, click here. You need no account."
        self._tunnel_button = self.add(
            Button(Rect(_CODE.left, 290, _CODE.right, 310), "", self._toggle_tunnel, balloon=balloon)
        )
        self._reach = self.add(NewsLabel(_REACH, "", GENEVA_9))

    def tick(self) -> None:
        self._bring_up_to_date()

    @property
    def _holder(self) -> str:
        return self._holders[self._chosen.selected]

    @property
    def address(self) -> str:
        return self._invitations.address_for(self._holder, self._bases[self._base.selected])

    def _bring_up_to_date(self) -> None:
        self._show_reach(self._invitations.server.reach)
        match, address = self._invitations.session.match, self.address
        for holder, label in zip(self._holders, self._states, strict=True):
            label.text = self._state_of(holder)
            label.colour = _HERE if holder in self._invitations.session.connected else BLACK
        self._code.text = self._link.text = address
        self._copy_button.label = "Copied" if address == self._copied else "Copy"
        kind = match.players.get(self._holder, HUMAN)
        self._kinds = list(dict.fromkeys([HUMAN, *_STAND_INS, kind]))
        options = ["Your friend", *(f"Computer: {describe_kind(each)}" for each in self._kinds[1:])]
        if options != self._player.options:
            self._player.options = options
        self._player.selected = self._kinds.index(kind)
        self._player.visible = self._holder != WATCH
        self._player.enabled = not match.is_over

    def _show_reach(self, reach: Reach) -> None:
        if not self._known or reach.tunnel_url != self._known.tunnel_url:
            self._list_bases()
        self._known = reach
        self._public_button.enabled = not reach.has_tunnel
        self._tunnel_button.label = "Stop the Tunnel" if reach.has_tunnel else "Over the Internet"
        self._about_tunnel.text = _TUNNEL_IN_USE if reach.has_tunnel else f"{_TUNNEL_ON_OFFER} {TUNNEL_NOTICE}"
        self._reach.colour = _WARNING if reach.warnings else BLACK
        base = self._bases[self._base.selected]
        self._reach.text = reach.warnings[0] if reach.warnings else _reach_of(base, self._invitations.public_url, reach)

    def _list_bases(self) -> None:
        self._bases = self._invitations.bases()
        self._base.selected = 0
        self._base.options = [SYSTEM_FONT.fit(base.partition("//")[2].rstrip("/"), 400) for base in self._bases]

    def _name_of(self, holder: str) -> str:
        return "Onlookers" if holder == WATCH else self._invitations.session.match.name_of(holder)

    def _state_of(self, holder: str) -> str:
        session = self._invitations.session
        if holder == WATCH:
            return f"{session.onlookers or 'Nobody'} watching"
        if holder not in session.humans:
            return "Back, and watching" if holder in session.connected else "A computer plays"
        return "• Connected" if holder in session.connected else "Not connected"

    def _copy(self) -> None:
        self._copied = self.address
        self.desktop.machine.write_clipboard(self._copied)

    def _hand_over(self, index: int) -> None:
        if not self._invitations.session.match.is_over:  # it may have ended while the menu was open
            self._invitations.session.hand_over(self._holder, self._kinds[index])

    def _ask_to_renew(self) -> None:
        holder = self._holder
        whom = "the onlookers" if holder == WATCH else self._name_of(holder)
        text = f"Make a new link for {whom}? The old one will stop working, and whoever is using it will be put out."
        renew = Answer("New Link", lambda: self._invitations.renew(holder))
        alert(self.desktop, Icon.CAUTION, text, renew, Answer("Cancel"))

    def _toggle_tunnel(self) -> None:
        server = self._invitations.server
        if server.reach.has_tunnel:
            text = "Stop the tunnel? Whoever came through it will be put out, and its links will never work again."
            alert(self.desktop, Icon.CAUTION, text, Answer("Stop", server.stop_tunnel), Answer("Cancel"))
            return
        try:
            server.start_tunnel()
        except NotInstalled as missing:
            self.desktop.open(_InstallDialog(missing))
        except OSError as error:
            alert(self.desktop, Icon.STOP, f"The tunnel could not be started: {error.strerror or error}.")

    def _ask_for_address(self) -> None:
        self.desktop.open(_PublicAddressDialog(self._invitations, self._list_bases))


class _InstallDialog(Window):
    def __init__(self, missing: NotInstalled) -> None:
        super().__init__(460, 150, "Over the Internet", Kind.MOVABLE)
        self._command = missing.command
        words = (
            f"The tunnel needs Cloudflare’s free program {missing.program}. Install it with this command in a "
            "terminal, and then try again."
        )
        self.add(Label(Rect(12, 8, 448, 56), words))
        self.add(LinkWell(Rect(12, 60, 448, 108), balloon="This is the command.")).text = missing.command
        balloon = "To put the command on the Clipboard, click here."
        self.add_buttons(Answer("Copy Command", self._copy, balloon), Answer("Cancel"))

    def _copy(self) -> None:
        self.desktop.machine.write_clipboard(self._command)


class _PublicAddressDialog(Window):
    def __init__(self, invitations: Invitations, then: Callable[[], object]) -> None:
        super().__init__(420, 150, "Public Address", Kind.MOVABLE)
        self._invitations, self._then = invitations, then
        port = invitations.bases()[-1].rstrip("/").rpartition(":")[2]
        self.add(Label(Rect(12, 8, 408, 24), "Distant friends reach this computer at:"))
        balloon = "Type the address that your tunnel, VPN or proxy gave you, or nothing to have none."
        self._field = self.add(
            TextField(Rect(14, 30, 406, 52), invitations.public_url or "", max_length=200, balloon=balloon)
        )
        words = (
            f"Any tunnel, VPN or reverse proxy that carries WebSockets will do. Point it at port {port} of this "
            "computer, and type its address here, such as https://games.example.org/. Leave it empty for none."
        )
        self.add(Label(Rect(12, 62, 408, 112), words, GENEVA_9))
        ok, _ = self.add_buttons(Answer("OK"), Answer("Cancel"))
        ok.action = self._accept

    def _accept(self) -> None:
        try:
            self._invitations.set_public_url(self._field.text.strip() or None)
        except ValueError as error:
            alert(self.desktop, Icon.STOP, f"That will not do: {error}")
        else:
            self.close_and(self._then)


def _reach_of(base: str, public_url: str | None, reach: Reach) -> str:
    if reach.has_tunnel and not reach.tunnel_url:
        return "Asking Cloudflare for an address…"
    if base == reach.tunnel_url:
        if not reach.has_passed:
            return "Testing the new address… It needs some seconds before it works, so send the links after the test."
        return "Tested: these links work from anywhere, and are encrypted on the way to and from Cloudflare."
    if base == public_url:
        secrecy = "are encrypted as far as there" if base.startswith("https:") else "are not encrypted"
        test = "" if reach.has_tunnel else "Tested: it leads here." if reach.has_passed else "Testing it…"
        return f"These links work from anywhere that can reach your public address, and {secrecy}. {test}"
    if base.startswith(("http://127.", "http://[::1]")):
        return "These links work on this computer alone. For friends elsewhere, join a network or start a tunnel."
    return "These links work on your own network, and are not encrypted. If one will not open, check your firewall."
