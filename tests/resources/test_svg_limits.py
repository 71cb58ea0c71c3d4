"""The rasteriser runs in one helper process, which can be stopped."""

import os
import select
import subprocess
import sys

import pytest

from make_print.resources.helper import helper_process
from make_print.resources.svg import raster as svg_raster
from support import deck, page

SHOW = page('<image src="a.svg" width="30mm" height="30mm"/>')
ENDLESS = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" viewBox="0 0 9 9"><filter id="f"><feMorphology radius="5"/></filter><rect width="9" height="9" filter="url(#f)"/></svg>'
GREEDY = '<svg viewBox="0 0 9 9"><pattern id="p" width="20" height="20"><rect width="180" height="180"/></pattern><rect width="9" height="9" fill="url(#p)"/></svg>'
PATTERNED = '<svg viewBox="0 0 9 9"><pattern id="p"/><path fill="url(#p)"/><rect width="{}" height="9" fill="red"/></svg>'


@pytest.fixture
def fresh_helper():
    svg_raster._helper.stop()
    yield
    svg_raster._helper.stop()


def test_an_endless_picture_is_stopped_and_the_next_is_drawn(desk, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(svg_raster, "MOST_SECONDS", 0.2)
        fault = desk.fault(SHOW | {"art/a.svg": ENDLESS})
    assert "0.2 seconds" in fault.message and fault.place.file.endswith("a.svg")
    assert desk.pdf("sheet", {"art/a.svg": PATTERNED.format(9)}).colour_at(20, 20) == (255, 0, 0)


def test_a_picture_that_wants_too_much_memory_is_stopped(desk, monkeypatch, fresh_helper):
    monkeypatch.setattr(helper_process, "MOST_MEMORY", 300 * 2**20)
    assert "memory" in desk.fault(SHOW | {"art/a.svg": GREEDY}).message


@pytest.mark.skipif(not os.path.exists("/bin/ps"), reason="memory is watched with ps")
def test_memory_can_be_watched_from_outside(desk, monkeypatch, fresh_helper):
    desk.pdf("sheet", SHOW | {"art/a.svg": PATTERNED.format(9)})
    monkeypatch.setattr(helper_process, "_WATCHES_MEMORY", True)
    monkeypatch.setattr(helper_process, "MOST_MEMORY", 2**20)
    assert "memory" in desk.fault({"art/a.svg": ENDLESS}).message


def test_many_pictures_share_one_process(desk, monkeypatch, fresh_helper):
    started, real = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: started.append(a) or real(*a, **k))
    front = '<card><svg viewBox="0 0 9 9" width="5mm"><pattern id="p"/><path fill="url(#p)"/><circle r="{{ card.name }}"/></svg></card>'
    desk.pdf("cards", deck("[1, 2, 3, 4]", front))
    assert len([command for (command,) in started if command[0] != "/bin/ps"]) == 1


def test_no_module_is_imported_from_the_game(desk, monkeypatch, fresh_helper):
    desk.write(dict.fromkeys(("json.py", "resvg_py.py"), "raise SystemExit"))
    monkeypatch.chdir(desk.game)
    assert desk.pdf("sheet", SHOW | {"art/a.svg": PATTERNED.format(9)}).area((255, 0, 0))


@pytest.mark.skipif(os.name == "nt", reason="it waits on a pipe that the helper inherits")
def test_a_busy_helper_dies_with_its_parent():
    script = f"""
import os, subprocess, sys
from make_print.resources.svg import raster as svg_raster
real = subprocess.Popen
subprocess.Popen = lambda *a, **k: real(*a, **k | {{"stderr": sys.stdout}})
svg_raster.rasterise({ENDLESS!r}, (1, 1), ())
svg_raster._helper._read = lambda count: os._exit(0)
svg_raster.rasterise({ENDLESS!r}, (900, 900), (), seconds=60)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.wait() == 0
        assert select.select([parent.stdout], [], [], 30)[0] and parent.stdout.read() == b""


def test_a_long_path_that_is_used_over_and_over_is_not_written_out(desk, monkeypatch):
    monkeypatch.setattr("make_print.resources.svg.cascade._MOST_WORK", 100_000)
    path = f'<path id="p" d="M0 0{" " * 2000}h9v9z"/>'
    files = {"art/a.svg": f'<svg viewBox="0 0 9 9">{path}' + '<use href="#p"/>' * 70 + "</svg>"}
    assert b"/Subtype /Image" in desk.pdf("sheet", SHOW | files).path.read_bytes()


@pytest.mark.parametrize(
    "doctype",
    [f'<!ATTLIST g id CDATA "{"x" * 50_000}">', '<!ENTITY e "x">'],
    ids=["default", "entity"],
)
def test_a_doctype_cannot_multiply_a_file(desk, doctype):
    svg = (
        f'<!DOCTYPE svg [{doctype}]><svg viewBox="0 0 9 9">{"<g/>" * 3000}{"&amp;" * 600_000}</svg>'
    )
    assert "too large" in desk.fault(SHOW | {"art/a.svg": svg.encode()}).message
