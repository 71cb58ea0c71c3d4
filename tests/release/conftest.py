import gc
import json
import runpy
import shutil
import signal
import sys
from pathlib import Path

import pytest

STORED = Path(__file__).parent / "format-1"


@pytest.fixture
def stored():
    """The folder of what the release made. Tests only read it."""
    return STORED


@pytest.fixture
def recorded():
    """Reads one of the stored JSON files."""
    return lambda name: json.loads((STORED / f"{name}.json").read_bytes())


@pytest.fixture
def games(tmp_path, monkeypatch):
    """A copy of the stored games, which is also the current folder."""
    folder = shutil.copytree(STORED / "games", tmp_path / "games")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs `python -m make_print` in this process. Gives its status, output and messages."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["make-print", *arguments])
        monkeypatch.setattr(sys, "unraisablehook", sys.unraisablehook)
        handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
        try:
            with pytest.raises(SystemExit) as stop:
                runpy.run_module("make_print", run_name="__main__")
        finally:
            # The command expects to end with the process, so it does not put these back.
            gc.enable()
            for number, handler in handlers.items():
                if signal.getsignal(number) != handler:
                    signal.signal(number, handler)
        return stop.value.code or 0, *capsys.readouterr()

    return run
