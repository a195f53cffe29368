"""nginx on the loopback address, set up with the very lines that docs/friends.md gives."""

import contextlib
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from string import Template

from tools.browsers.others.webdriver import running
from tools.environment import ROOT

_SETTINGS = Template("""
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server { listen 127.0.0.1:$port; $location }
}
""")


@contextlib.contextmanager
def nginx(port: int, to_port: int, *, carries_websockets: bool = True) -> Iterator[None]:
    """It serves the game in the folder /eternity/."""
    (location,) = re.findall(r"(?s)```nginx\n(.*?)```", (ROOT / "docs" / "friends.md").read_text(encoding="utf-8"))
    if not carries_websockets:
        location = re.sub(r"proxy_(http_version|set_header).*", "", location)
    with tempfile.TemporaryDirectory() as folder:
        settings = _SETTINGS.substitute(port=port, location=location.replace(":1999", f":{to_port}"))
        (Path(folder) / "nginx.conf").write_text(settings, encoding="utf-8")
        with running(port, "nginx", "-p", folder, "-c", "nginx.conf", "-e", "errors.log"):
            yield
