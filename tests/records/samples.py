"""Games to test with."""

from pathlib import Path

from remake import Match

CORPUS = Path(__file__).parents[1] / "corpus"


def path_of(name):
    return CORPUS / f"{name}.eternity"


def text_of(name):
    return path_of(name).read_text(encoding="utf-8")


def rewritten(name):
    """In the format that is written today."""
    return sample(name).to_text()


def sample(name):
    return Match.load(path_of(name))
