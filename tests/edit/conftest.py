import threading

import pytest

from editing import Panel
from make_print import Options
from make_print.edit.request import Editor
from make_print.edit.server import EditServer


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
        threading.Thread(target=servers[-1].serve_forever, args=[0.02], daemon=True).start()
        return servers[-1]

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def tab(serve, blank_tab):
    yield blank_tab
    assert not blank_tab.errors()
