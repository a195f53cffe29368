import subprocess
import sys

import pytest
from filelock import FileLock

from tools.environment import ROOT

SITE = "https://example.org/games/eternity"


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The website's folder. It is built once, by a Python that sees no packages, however many processes run tests."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if own.name.startswith("popen-") else own) / "website"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            subprocess.run([sys.executable, "-S", ROOT / "tools" / "website.py", folder, "--site", SITE], check=True)
    return folder
