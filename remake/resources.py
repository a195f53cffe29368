"""Where the pictures, fonts, sounds, help and trained weights are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries them inside the package; a checkout keeps them beside it.
RESOURCES = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "resources"
