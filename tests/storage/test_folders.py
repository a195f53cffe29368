from dataclasses import asdict

from remake.storage.folders import home


def test_everything_is_under_eternity_home_when_that_is_set(tmp_path, monkeypatch):
    monkeypatch.setenv("ETERNITY_HOME", str(tmp_path))
    assert {place.parent for place in asdict(home()).values()} == {tmp_path}
    monkeypatch.delenv("ETERNITY_HOME")
    assert all("Eternity" in place.parts for place in asdict(home()).values())
