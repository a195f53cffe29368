import re
import shlex
from pathlib import Path

import remake
from remake.cli.parser import COMMANDS, parse

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_python_examples_run_in_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in re.findall(r"(?s)```python\n(.*?)```", PAGE):
        exec(example, names)
    assert set(remake.__all__) <= set(names)


def test_there_is_a_valid_example_of_every_command():
    lines = "".join(re.findall(r"(?s)```sh\n(.*?)```", PAGE)).splitlines()
    assert {parse(shlex.split(line, comments=True)[1:]).command for line in lines} == {None, *COMMANDS}
