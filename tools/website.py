"""Build the website, with nothing but Python installed: python3 tools/website.py [FOLDER] [--site URL]"""

import argparse
import sys
from pathlib import Path
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.environment import ROOT, say
from tools.publishing.build import build_website
from tools.publishing.packages import BuildError


def site_address(text: str) -> str:
    """Ending in a slash."""
    address = urlsplit(text.strip())
    if address.scheme not in ("http", "https") or not address.hostname or address.query or address.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as https://example.org/eternity/")
    return f"{address.scheme}://{address.netloc}{address.path.removesuffix('/index.html').rstrip('/')}/"


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the website: a folder that any file host can serve.")
    parser.add_argument(
        "folder", nargs="?", type=Path, default=ROOT / "build" / "website", help="where to put it (build/website)"
    )
    parser.add_argument("--site", type=site_address, metavar="URL", help="its address, for chats' previews of links")
    arguments = parser.parse_args()
    try:
        build_website(arguments.folder, arguments.site)
    except (BuildError, OSError) as error:
        say(f"The website was not built: {error}.")
        return 1
    except KeyboardInterrupt:
        return 130
    say("Built. To try it, run this, and open http://127.0.0.1:8000/")
    say(f'    python3 -m http.server --bind 127.0.0.1 --directory "{arguments.folder}"')
    print(arguments.folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
