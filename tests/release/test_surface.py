"""Every command, flag, exit status, output name and Python name of the release is still there."""

import dataclasses
import inspect
import json
import re
import shlex
from pathlib import Path

import pytest

import make_print

STORED = Path(__file__).parent / "format-1"
FLAGS, RUNS, PYTHON = (
    json.loads((STORED / f"{name}.json").read_bytes()) for name in ("flags", "runs", "python")
)


@pytest.mark.parametrize("name", FLAGS, ids=lambda name: name or "make-print")
def test_a_command_still_offers_its_flags(command, name):
    status, text, _ = command(*name.split(), "--help")
    assert status == 0
    assert set(FLAGS[name]) <= set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


@pytest.mark.parametrize("line", RUNS)
def test_a_command_line_ends_as_it_did_and_writes_files_of_the_same_names(games, command, line):
    before = set(games.rglob("*"))
    status, _, messages = command(*shlex.split(line))
    assert status == RUNS[line]["status"], messages
    made = [path for path in set(games.rglob("*")) - before if path.is_file()]
    assert sorted(path.relative_to(games).as_posix() for path in made) == RUNS[line]["files"]


def test_the_bundled_games_keep_their_names(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {line.split()[0] for line in command("list")[1].splitlines() if line}
    assert {path.name.partition(".")[0] for path in (STORED / "bundled").iterdir()} <= names


@pytest.mark.parametrize("name", PYTHON)
def test_a_python_name_is_called_as_it_was(name):
    assert name in make_print.__all__
    value, old = getattr(make_print, name), PYTHON[name]
    parameters = inspect.signature(value).parameters
    for position, (key, was) in enumerate(old["parameters"].items()):
        now = parameters[key]
        if was["positional"]:
            assert (list(parameters)[position], now.kind) == (key, now.POSITIONAL_OR_KEYWORD)
        if "default" in was:
            assert repr(now.default) == was["default"], key
    for key in parameters.keys() - old["parameters"].keys():
        assert parameters[key].default is not inspect.Parameter.empty, f"{key} must be optional"
    if "fields" in old:
        assert set(old["fields"]) <= {field.name for field in dataclasses.fields(value)}


def test_results_are_read_as_they_were(games):
    result = make_print.build("pair", make_print.Options(paper="a4", only=["cards"]))
    assert isinstance(result, make_print.Result)
    assert (result.ok, result.title, result.paper, result.remarks) == (True, "Pair", "A4", ())
    [file] = result.files
    assert isinstance(file, make_print.File)
    assert (file.path, file.pages, file.duplex) == (Path("build/pair/cards.pdf"), 1, "")

    [fault] = make_print.check("broken").diagnostics
    assert isinstance(fault, make_print.Diagnostic)
    assert (fault.severity, fault.count, len(fault.also)) == ("error", 2, 1)
    assert Path(fault.place.file).name == "cards.csv"
    assert (fault.place.line, fault.place.column, fault.place.worksheet) == (2, 7, "")
    assert str(fault) == f"{Path('broken/data/cards.csv')}:2:7: error: {fault.message}"

    with pytest.raises(ValueError, match="--ink") as wrong:
        make_print.build("pair", make_print.Options(ink="gray-ish"))
    assert isinstance(wrong.value, make_print.UsageError)
    assert wrong.value.message and wrong.value.hint
