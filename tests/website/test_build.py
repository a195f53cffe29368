import ast
import gzip
import json
import re
import zipfile
from argparse import ArgumentTypeError
from io import BytesIO
from sys import stdlib_module_names

import pytest
from PIL import Image

from tests.website.conftest import SITE
from tools.environment import ROOT
from tools.publishing import cache
from tools.publishing.build import build_website
from tools.publishing.packages import HERE, BuildError
from tools.publishing.program import UNUSED_IN_NUMPY
from tools.website import site_address


def files_in_pack(path):
    contents = path.read_bytes()
    stream = BytesIO(contents if path.name.startswith("late") else gzip.decompress(contents))
    return {name: stream.read(size) for name, size in json.loads(stream.readline())}


def test_what_the_main_menu_waits_for_is_under_twelve_megabytes_even_from_a_host_that_compresses_nothing(built):
    later = re.compile(r"late-.*|.*\.(mp3|wav|txt)")
    first = [path for path in built.rglob("*") if path.is_file() and not later.fullmatch(path.name)]
    assert 5e6 < sum(path.stat().st_size for path in first) < 12e6


def test_every_picture_and_weight_is_in_one_pack_and_only_the_main_menus_come_first(built):
    first = files_in_pack(*built.glob("data/game-*"))
    late = [name for path in built.glob("data/late-*") for name in files_in_pack(path)]
    paths = [*ROOT.glob("resources/pictures/**/*.*"), *ROOT.glob("resources/weights/*")]
    ours = [path.relative_to(ROOT).as_posix() for path in paths]
    assert sorted(name for name in [*first, *late] if name.endswith((".png", ".npz"))) == sorted(ours)
    assert "resources/pictures/title.png" in first
    assert not [name for name in late if "/plates/" in name]
    assert "resources/pictures/eternity/table.png" in late


def test_the_music_is_a_fifth_of_its_size(built):
    for piece in ROOT.glob("resources/music/*.wav"):
        (compressed,) = built.glob(f"data/{piece.stem}-*.mp3")
        assert 0.1 < compressed.stat().st_size / piece.stat().st_size < 0.2


def test_the_game_asks_for_no_part_of_python_or_numpy_that_the_site_leaves_out(built):
    standard = zipfile.ZipFile(BytesIO(files_in_pack(*built.glob("data/runtime-*"))["python_stdlib.zip"]))
    with zipfile.ZipFile(*cache.CACHE.glob("npm-*/node_modules/pyodide/python_stdlib.zip")) as whole:
        left_out = {re.split("[/.]", name)[0] for name in whole.namelist()} & stdlib_module_names
    left_out -= {re.split("[/.]", name)[0] for name in standard.namelist()}
    assert "email" in left_out
    elsewhere = {*ROOT.glob("remake/cli/*.py"), *ROOT.glob("remake/hosts/**/*.py")}  # the build starts what it needs
    for path in set(ROOT.glob("remake/**/*.py")) - elsewhere:
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                modules = [node.module] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
                assert not {module.partition(".")[0] for module in modules} & left_out, path
        assert not re.search(rf"\b(np|numpy)\.({'|'.join(UNUSED_IN_NUMPY)})\b", source), path


def test_a_chat_finds_the_title_and_a_picture(built):
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="(.*?)">', (built / "index.html").read_text("utf-8")))
    assert (tags["title"], tags["image"]) == ("Eternity", f"{SITE}/preview.png")
    with Image.open(built / "preview.png") as preview:
        assert preview.size == (640, 480)


def test_each_package_that_the_site_carries_has_its_licence(built):
    notices = (built / "licences.txt").read_text("utf-8-sig")
    for name in ["Pyodide", "@jsquash/png", *re.findall(r"^(\w+)==", (HERE / "libraries.txt").read_text(), re.M)]:
        assert re.search(rf"^{name}\b.*\n====", notices, re.M)


def test_every_package_is_pinned_by_a_hash_and_by_no_address():
    lock = json.loads((HERE / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in package and "resolved" not in package for name, package in lock.items() if name)
    for pins in HERE.glob("*.txt"):
        for line in pins.read_text().replace("\\\n", "").splitlines():
            assert re.fullmatch(r"#.*|[\w-]+==[\d.]+( +--hash=sha256:\w{64})+", line)


def test_a_folder_of_other_things_is_refused_and_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="holds other things"):
        build_website(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("text", ["https://a.example/b", "https://a.example/b/", " https://a.example/b/index.html"])
def test_the_sites_address_is_taken_as_people_copy_it(text):
    assert site_address(text) == "https://a.example/b/"


@pytest.mark.parametrize("text", ["a.example/b", "ftp://a.example", "https://", "https://a.example/#b"])
def test_what_is_no_sites_address_is_refused(text):
    with pytest.raises(ArgumentTypeError):
        site_address(text)


def test_the_cache_makes_a_thing_again_only_if_its_sources_have_changed_or_it_was_not_finished(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")
    source, made = tmp_path / "source", []
    source.write_text("one")
    with pytest.raises(ZeroDivisionError):
        cache.cached("thing", [source], lambda folder: 1 / 0)
    for text in ("one", "one", "two"):
        source.write_text(text)
        folder = cache.cached("thing", [source], lambda folder: made.append(source.read_text()))
    assert (made, list(cache.CACHE.iterdir())) == (["one", "two"], [folder])
