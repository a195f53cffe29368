"""The front page, which is the guests' page with another feed, and the manifest that lets it be installed."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterable
from string import Template

from tools.environment import ROOT

PREVIEW = "preview.png"

_DESCRIPTION = "A board game of four elements and a card game, as on a Macintosh of 1999. Play them in your browser."
# The worker has the same rights as the page only in some browsers, so this allows what both need.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; script-src 'self' blob: 'wasm-unsafe-eval' 'sha256-{launch}'; "
    "connect-src 'self' blob:; object-src 'none'"
)
_GUESTS_FEED = r'<script type="module" src="socket.js"></script>'


def front_page(version: str, modules: Iterable[str], site: str | None) -> str:
    """The rest of the page is in the folder named `version`. A chat needs `site` to find the preview's picture."""
    launch = _read("website/launch.js")
    body = Template(_read("website/body.html")).substitute(launch=launch)
    head = Template(_read("website/head.html")).substitute(
        version=version,
        policy=_POLICY.format(launch=base64.b64encode(hashlib.sha256(launch.encode()).digest()).decode()),
        description=_DESCRIPTION,
        preview=_preview(site) if site else "",
        preloads="\n".join(f'<link rel="modulepreload" href="{name}">' for name in modules),
    )
    base, rest = head.split("\n", 1)
    page = _replaced(_read("web/index.html"), "<title>", f"{base}\n<title>")
    page = _replaced(page, _GUESTS_FEED, rest)
    page = _replaced(page, '<section id="alert"', '<section hidden id="alert"')
    return _replaced(page, "</body>", f"{body}</body>")


def manifest(icon: str) -> str:
    return json.dumps(
        {
            "name": "Eternity",
            "description": _DESCRIPTION,
            "start_url": "./",
            "display": "standalone",
            "background_color": "#63639c",
            "theme_color": "#000000",
            "icons": [{"src": icon, "sizes": "256x256", "type": "image/png"}],
        },
        indent=2,
    )


def modules_under(name: str, scripts: dict[str, bytes]) -> set[str]:
    """A module, and all that it imports."""
    found, waiting = set(), [name]
    while waiting:
        if (module := waiting.pop()) not in found:
            found.add(module)
            waiting += re.findall(r'(?:from|import) "\./(.+?)"', scripts[module].decode())
    return found


def _preview(site: str) -> str:
    return "\n".join(
        [
            f'<meta property="og:image" content="{html.escape(site + PREVIEW)}">',
            '<meta property="og:image:width" content="640">',
            '<meta property="og:image:height" content="480">',
            '<meta property="og:image:alt" content="The game’s title, over its world">',
            '<meta name="twitter:card" content="summary_large_image">',
        ]
    )


def _read(name: str) -> str:
    return (ROOT / "resources" / name).read_text(encoding="utf-8")


def _replaced(page: str, old: str, new: str) -> str:
    assert page.count(old) == 1, f"the guests' page no longer has one {old}"
    return page.replace(old, new)
