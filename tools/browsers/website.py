"""The website in Chromium."""

from typing import Any

from playwright.sync_api import Page

PATIENCE = 90_000  # milliseconds; a busy computer starts Python slowly
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def await_application(page: Page) -> None:
    """Until its first frame has arrived, or an alert says why it will not."""
    page.wait_for_selector("#startup", state="hidden", timeout=PATIENCE)


def in_worker(page: Page, code: str) -> Any:
    """Run Python beside the application, which is `app` there, and `host` its host. Returns the last expression."""
    preamble = "import js; host = js.host; app = getattr(host.application, 'app', host.application)\n"
    return page.workers[-1].evaluate("code => python.runPython(code)", preamble + code)


def set_hidden(page: Page, hidden: bool) -> None:
    """A browser with no window never hides a page, so this tells the page as a browser would."""
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            dispatchEvent(new Event(hidden ? "blur" : "focus"));
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
