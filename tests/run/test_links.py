"""Links and records that come with someone else's game, and runs that are stopped."""

import hashlib
import json
import os
import signal
import stat
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from make_print.cli.app import app
from make_print.run.links import is_link
from support import deck, write

posix = pytest.mark.skipif(os.name == "nt", reason="needs links and signals")
MINE = {"a.pdf": b"mine", "cards.pdf": b"mine too"}


def run(*args):
    return CliRunner().invoke(app, args, catch_exceptions=False)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def link(name, target):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).symlink_to(target)


def record(*names, digests=None):
    entry = {"component": "gone", "sha256": digests or [hashlib.sha256(b"mine").hexdigest()]}
    return json.dumps({"format": 1, "files": dict.fromkeys(names, entry)}).encode()


@pytest.fixture
def outside(desk, monkeypatch, tmp_path):
    """A folder of the user's, while the current folder is a game."""
    monkeypatch.chdir(desk.write(deck("[Axe]")))
    return write(tmp_path / "outside", MINE)


@posix
@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("build", "."),
        ("build/game", "."),
        ("build/game", ". --out build"),
        ("build/cards", "data/cards.yaml"),
        ("build/game/png", "export . --for png --dpi 10"),
        ("build/game/png/cards", "export . --for png --dpi 10"),
        ("build/calibration", "calibrate"),
    ],
)
def test_nothing_is_written_through_a_link_that_a_game_ships(outside, name, command):
    link(name, outside)
    result = run(*command.split())
    assert result.exit_code == 1 and result.stderr.startswith(f"{name}: error: ")
    assert contents(outside) == MINE


@posix
def test_a_link_beside_a_lone_file_is_not_followed(outside):
    Path("game.yaml").unlink()
    Path("lone.csv").write_text("name\nAxe")
    link("build", outside)
    assert run("lone.csv").exit_code == 1 and contents(outside) == MINE


@posix
@pytest.mark.parametrize(
    ("name", "command"), [("build", "game"), ("game/out", "game --out game/out")]
)
def test_the_users_own_link_is_followed(outside, name, command):
    os.chdir("..")
    link(name, outside)
    assert run(*command.split(), "--only", "cards").exit_code == 0
    assert (outside / "game" / "cards.pdf").is_file()


@posix
def test_a_record_cannot_delete_through_a_link(outside):
    link("build/game/sub", outside)
    names = ("sub/a.pdf", "../../../outside/a.pdf", str(outside / "a.pdf"))
    write(Path("build/game"), {".make-print.json": record(*names)})
    assert run(".", "--only", "cards").exit_code == 0 and contents(outside) == MINE


@posix
@pytest.mark.parametrize("kind", ["link", "link to a folder", "folder", "pipe"])
def test_a_record_that_is_no_plain_file_is_not_read_or_written_through(outside, kind):
    before = contents(write(outside, {"record": record("a.pdf")}))
    path = write(Path("build/game"), {"a.pdf": b"mine"}) / ".make-print.json"
    if kind.startswith("link"):
        link(path, outside / "record" if kind == "link" else outside)
    else:
        (os.mkdir if kind == "folder" else os.mkfifo)(path)
    assert run(".", "--only", "cards").exit_code == 0
    assert contents(outside) == before and Path("build/game/a.pdf").exists()


@pytest.mark.parametrize(
    "damaged",
    [
        b"[" * 100_000,
        record("absent.pdf", digests=[""]),
        record("a.pdf", digests=[[1]]),
        record("x" * 5000 + ".pdf", "\0.pdf", "\ud800.pdf", "a.pdf/b.pdf", ".make-print.json"),
    ],
    ids=["deep", "blank digest", "no digest", "impossible names"],
)
def test_a_damaged_record_is_ignored(outside, damaged):
    write(Path("build/game"), {".make-print.json": damaged, "a.pdf": b"mine"})
    result = run(".", "--only", "cards")
    assert (result.exit_code, result.stderr) == (0, "") and Path("build/game/a.pdf").exists()


@pytest.mark.parametrize(("tag", "expected"), [(0xA0000003, True), (0x9000001A, False)])
def test_a_junction_is_a_link_and_a_cloud_folder_is_not(monkeypatch, tag, expected):
    with monkeypatch.context() as patch:
        status = SimpleNamespace(st_mode=stat.S_IFDIR, st_reparse_tag=tag)
        patch.setattr(os, "lstat", lambda path: status)
        found = is_link(Path("build"))
    assert found is expected


@posix
def test_a_copy_of_a_game_takes_nothing_from_outside_it(outside):
    link("art", outside)
    link("build", "nowhere")
    result = run("new", "../copy", "--from", ".")
    assert result.exit_code == 0 and result.stderr.startswith("art: warning: ")
    assert not os.path.lexists("../copy/art")
    link("notes.md", outside / "a.pdf")
    assert run("new", "../second", "--from", ".").exit_code == 1
    assert not Path("../second").exists()


@posix
def test_a_print_record_is_not_written_through_a_link(outside):
    link("printed.json", outside / "a.pdf")
    assert run("printed", ".").exit_code == 1 and contents(outside) == MINE


# Runs the program, which sends itself a signal just after the first call of some function.
STOPPED = """
import os, sys, pkgutil
from make_print.cli.start import main
owner, name, number = pkgutil.resolve_name(sys.argv[1]), sys.argv[2], int(sys.argv[3])
real = getattr(owner, name)
def signalling(*args, **options):
    setattr(owner, name, real)
    result = real(*args, **options)
    os.kill(os.getpid(), number)
    return result
setattr(owner, name, signalling)
sys.argv[1:] = [".", "--only", "cards"]
main()
"""


def stopped(owner, name, signal_name):
    command = [sys.executable, "-c", STOPPED, owner, name, str(int(getattr(signal, signal_name)))]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert "Traceback" not in done.stderr
    return done.returncode


@pytest.mark.slow
@posix
@pytest.mark.parametrize(
    ("owner", "name", "signal_name", "status"),
    [
        ("builtins", "__build_class__", "SIGINT", 130),
        ("make_print.run.output.store:Store", "stage", "SIGKILL", -9),
        ("make_print.run.output.whole_files:Parts", "write", "SIGINT", 130),
        ("make_print.run.output.whole_files:Parts", "write", "SIGHUP", -1),
    ],
)
def test_a_stopped_run_leaves_nothing(outside, owner, name, signal_name, status):
    assert stopped(owner, name, signal_name) == status and not Path("build").exists()


@posix
def test_a_run_that_has_begun_to_replace_files_finishes_that(outside):
    assert stopped("os", "replace", "SIGTERM") == -15
    assert sorted(os.listdir("build/game")) == [".make-print.json", "cards.pdf"]


def test_the_parts_of_a_killed_run_are_swept_away(outside):
    part = write(Path("build/game"), {".0f.1.make-print-part": b"half"}) / ".0f.1.make-print-part"
    os.utime(part, (0, 0))
    assert run(".", "--only", "cards").exit_code == 0 and not part.exists()
