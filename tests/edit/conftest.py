import pytest

from editing import Panel
from make_print import Options
from make_print.edit.request import Editor
from make_print.edit.server import EditServer
from serving import run_in_thread


@pytest.fixture
def editor(desk, monkeypatch):
    """Opens the desk's game, a file in it, or with `source=None` nothing."""
    monkeypatch.chdir(desk.game.parent)

    def start(files=(), source="", **options):
        desk.write(dict(files))
        return Editor(None if source is None else desk.game / source, Options(**options))

    return start


@pytest.fixture
def panel(editor):
    return lambda *arguments, **options: Panel(editor(*arguments, **options))


@pytest.fixture
def serve(editor):
    servers = []

    def start(*arguments, **options):
        servers.append(EditServer(editor(*arguments, **options), 0))
        return run_in_thread(servers[-1])

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def tab(serve, blank_tab):
    yield blank_tab
    assert not blank_tab.errors()
