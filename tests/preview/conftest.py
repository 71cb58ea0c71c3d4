import pytest

from make_print import Options
from make_print.preview.proofs import Proofs
from make_print.preview.server import PreviewServer
from make_print.preview.session import Session
from serving import run_in_thread


@pytest.fixture
def serve(desk):
    servers = []

    def start(files, source="", port=0, **options):
        desk.write(files)
        servers.append(PreviewServer(Proofs(Session(desk.game / source, Options(**options))), port))
        return run_in_thread(servers[-1])

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def tab(serve, blank_tab):
    return blank_tab
