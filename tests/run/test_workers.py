"""Workers start on every system, change nothing, and leave nothing behind."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from make_print.run.parallel import workers
from support import deck, image_bytes, where

FRONT = """<card fill="linear(white, silver)" padding="4mm"><column>
  <text height="14mm" case="small-caps">{{ card.name }} :coin: office ({{ index }})</text>
  <art slot="a" height="20mm" opacity="0.5"/><image src="a.png" height="9mm"/>
  <field name="hp"/></column></card>"""
ROWS = "\n".join(f"- name: Card {'é()'[n % 3]}{n}" for n in range(40))
FILES = deck(ROWS, FRONT, "back: front") | {
    "art/a.png": image_bytes(Image.new("RGB", (900, 900), "red"))
}
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


@pytest.mark.parametrize("options", [{}, {"bleed": "3mm", "ink": "low", "changed": True}])
def test_the_bytes_do_not_depend_on_who_drew_the_cards(desk, options, start_workers):
    alone = desk.pdf("cards", FILES, **options)
    data = alone.path.read_bytes()
    assert "Card é39" in alone.text() and len(alone.reader.get_fields()) == 80
    for way in ("fork", "spawn"):
        replies = start_workers(way)
        assert desk.pdf("cards", **options).path.read_bytes() == data
        assert replies


@pytest.mark.parametrize("way", ["fork", "spawn"])
def test_a_fault_in_a_worker_keeps_its_place(desk, way, start_workers):
    start_workers(way)
    rows = f"{ROWS}\n- name: {'long ' * 99}"
    fault = desk.fault(FILES | {"data/cards.yaml": rows}, only=["cards"])
    assert where(fault) == "cards.yaml:41:9"


@pytest.mark.slow
@pytest.mark.parametrize("way", ["fork", "spawn"])
def test_a_worker_refuses_a_deck_that_shows_itself_late_on(desk, way, start_workers):
    start_workers(way)
    front = '<card>{% if index == 39 %}<embed component="cards"/>{% endif %}</card>'
    assert "cannot show itself" in desk.fault(deck(ROWS, front), only=["cards"]).message


@pytest.mark.slow
def test_a_script_with_no_main_guard_runs_once(desk):
    desk.write(deck("\n".join(f"- name: C{n}" for n in range(600))))
    script = desk.game.parent / "script.py"
    script.write_text(
        "import make_print\nfrom make_print.run.parallel import workers\n"
        "workers.can_fork, workers.cores = lambda: False, lambda: 2\n"
        "spawn = workers.spawn\nworkers.spawn = lambda: print('worker') or spawn()\n"
        "print('start')\nprint(make_print.build('.').ok)\n"
    )
    # A game that is built from its own folder must not be able to supply a module.
    (desk.game / "pickle.py").write_text("open('ran', 'w')")
    run = subprocess.run([sys.executable, script], cwd=desk.game, capture_output=True)
    assert run.stdout.split() == [b"start", b"worker", b"True"] and not run.stderr
    assert not (desk.game / "ran").exists()


def test_a_worker_that_cannot_start_is_done_without(desk, monkeypatch):
    monkeypatch.setattr(workers, "can_fork", lambda: False)
    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(workers, "_FEWEST_TO_SPAWN", 1)
    monkeypatch.setattr(sys, "executable", str(desk.game / "no-python"))
    assert "Card é39" in desk.pdf("cards", FILES).text()


def children_of(pid):
    return [int(n) for n in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def state_of(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["Z"]


def until(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.01)
    raise AssertionError("it never happened")


@pytest.fixture(params=[True, False], ids=["fork", "spawn"])
def running(desk, request):
    """A long build, and its worker."""
    desk.write(deck("\n".join(f"- name: C{n}" for n in range(6000)), "{% extends 'card' %}"))
    start = (
        "from make_print.run.parallel import workers; from make_print.cli.start import main; "
        f"workers.can_fork, workers.cores = lambda: {request.param}, lambda: 2; main()"
    )
    command = [sys.executable, "-c", start, desk.game, "--out", desk.out]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        yield process, until(lambda: children_of(process.pid))[0]
        process.kill()


@pytest.mark.slow
@on_linux
def test_ctrl_c_as_workers_start_exits_130(desk, running):
    process, worker = running
    os.killpg(process.pid, signal.SIGINT)
    assert b"Traceback" not in process.communicate()[1] and process.returncode == 130
    assert state_of(worker)[0] == "Z" and not desk.out.exists()


@pytest.mark.slow
@on_linux
def test_a_killed_worker_is_a_plain_error(desk, running):
    process, worker = running
    # Once it has sent back some cards.
    until(lambda: int(Path(f"/proc/{worker}/io").read_text().split()[3]) > 50_000)
    os.kill(worker, signal.SIGKILL)
    said = process.communicate()[1]
    assert b"worker process was stopped" in said and b"Traceback" not in said
    assert process.returncode == 1 and not desk.out.exists()


@pytest.mark.slow
@on_linux
def test_a_killed_parent_takes_its_workers_with_it(desk, running):
    process, worker = running
    process.kill()
    assert until(lambda: state_of(worker)[0] == "Z") and not desk.out.exists()
