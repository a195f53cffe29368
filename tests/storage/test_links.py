import stat
import sys

import pytest

from remake.records.setup import Setup
from remake.storage.links import WATCH, Links, LinkStore
from remake.toolbox.remote import new_key

SETUP = Setup.new("eternal", ["fire", "air"], 7)


@pytest.fixture
def store(tmp_path):
    return LinkStore(tmp_path / "links")


def kept(store, record):
    record.touch()
    links = Links({"air": new_key(), WATCH: new_key()}, 1999)
    links.serve(record, SETUP)
    store.save(links)
    return links


def test_links_are_found_again_even_after_the_record_is_renamed(store, tmp_path):
    record = tmp_path / "Zoë’s 100%.eternity"
    links = kept(store, record)
    assert links.games[0].path == record.resolve()
    assert store.find(record, SETUP) == links
    assert store.find(record.rename(tmp_path / "other.eternity"), SETUP) == links


def test_another_game_has_none_of_them_though_it_has_the_same_seed_or_file(store, tmp_path):
    kept(store, tmp_path / "one")
    assert store.find(tmp_path / "copy", SETUP) is None
    assert store.find(tmp_path / "one", Setup.new("eternal", ["fire", "air"], 8)) is None


def test_they_are_for_the_owner_s_eyes_only(store, tmp_path):
    store.folder.mkdir(0o755)
    kept(store, tmp_path / "one")
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (store.folder, *store.folder.iterdir())]
    assert modes == [0o700, 0o600] or sys.platform == "win32"  # there the user's own folder is private already


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"",
        lambda text: text[:-20],
        lambda text: b"\xff" + text,
        lambda text: text.replace(b'"air": "', b'"air": "", "x": "'),
        lambda text: text.replace(b'"name": "', b'"name": "../'),
        lambda text: text.replace(b'"port": 1999', b'"port": -1'),
    ],
)
def test_a_damaged_file_costs_only_its_own_links(store, tmp_path, damage):
    damaged, whole = kept(store, tmp_path / "one"), kept(store, tmp_path / "two")
    file = store.folder / f"{damaged.name}.json"
    file.write_bytes(damage(file.read_bytes()))
    assert store.find(tmp_path / "one", SETUP) is None
    assert store.find(tmp_path / "two", SETUP) == whole
