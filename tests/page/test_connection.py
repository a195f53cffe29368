"""What the page says and does when it cannot reach its host."""

import contextlib

import pytest

from remake.hosts.browser.connection import Farewell
from remake.hosts.browser.door import Door
from remake.toolbox.events import MouseDown
from remake.toolbox.graphics.geometry import Point
from remake.toolbox.remote import Audience
from tests.app.friends.visitor import open_page
from tests.hosts.browser.proxies import as_plain_nginx_does, proxy_to
from tests.hosts.browser.rig import Rig
from tools.browsers.chromium import canvas_of


@pytest.fixture
def rig():
    with Rig(one=Audience.PLAYER, owner=Audience.OWNER) as rig:
        yield rig


@pytest.fixture
def visit(browser):
    with contextlib.closing(browser.new_context()) as context:
        yield lambda link: open_page(context, link)


def alert_of(page):
    return page.evaluate("document.querySelector('#alert:not([hidden])')?.textContent ?? ''")


def test_a_link_that_a_chat_has_mangled_opens_its_seat(rig, visit):
    page = visit(rig.address("one").upper().replace("#", "%23") + ").?fbclid=x")
    rig.until(lambda: rig.pads and not alert_of(page))


def test_a_wrong_address_gets_a_page_that_says_what_to_do(rig, visit):
    page = visit(rig.server.bases()[0] + "nowhere")
    assert page.get_by_role("heading").text_content() == "There is nothing at this address."
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(0, 0, 0)"


def test_a_proxy_s_two_faults_are_named_in_turn_and_the_page_goes_on_once_they_are_mended(rig, visit):
    def change(request):
        return faults[-1](request).replace(b"Host: " + front.split("/")[2].encode(), b"Host: 127.0.0.1")

    faults = [as_plain_nginx_does]
    front = rig.enter_context(proxy_to(rig.server.port, change))
    page = visit(f"{front}#{rig.links['one'].key}")
    rig.until(lambda: f"give {front} as the public address" in alert_of(page))
    rig.server.set_public_url(front)
    rig.until(lambda: "does not carry WebSockets" in alert_of(page))
    faults.append(bytes)
    rig.until(lambda: not alert_of(page))


def test_the_owner_s_old_tab_says_what_to_do(rig, visit):
    page = visit(rig.address("owner"))
    rig.until(lambda: not alert_of(page))
    rig.server.close()
    rig.until(lambda: "run “eternity --browser” again" in alert_of(page))


def test_a_waiting_page_opens_no_socket_until_the_host_answers(rig, visit, monkeypatch):
    """Firefox would hold its sockets back, longer after each that fails."""
    page, asked = visit(rig.address("one")), []
    rig.until(lambda: not alert_of(page))
    with monkeypatch.context() as outage:
        outage.setattr(Door, "answer", lambda door, request, at: asked.append(request.path) or 1 / 0)
        rig.server.visits[0].connection.end(Farewell.DROPPED)
        rig.until(lambda: "Waiting for the host" in alert_of(page) and len(asked) > 1)
    assert all(path.startswith("/ping") for path in asked)
    rig.until(lambda: not alert_of(page))
    assert len(rig.pads) == 1


def test_a_hidden_page_takes_no_frames_and_says_why(rig, visit):
    page = visit(rig.address("one"))
    rig.until(lambda: not alert_of(page))
    (pad,), connection = rig.pads, rig.server.visits[0].connection
    rig.until(lambda: connection.wants_frame)
    page.evaluate("void Object.defineProperty(document, 'hidden', { value: true })")
    pad.handle(MouseDown(Point(5, 5)))
    rig.until(lambda: canvas_of(page)[5, 5].min() == 255 and connection.frame_sent_at is None)
    assert not connection.wants_frame
