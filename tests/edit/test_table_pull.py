import gc
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from editing import Panel
from make_print import Options
from make_print.edit.request import Editor
from make_print.model.diagnostic import Report
from make_print.network.client import Client
from make_print.run.pulling.fetching import typed_link
from support import game

FIRST, SECOND = b"name,cost\nAxe,1\nBow,2\n", b"name,cost\nAxe,5\nCap,3\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.meanwhile()
        self.send_response(200)
        self.send_header("Content-Length", len(self.server.table))
        self.end_headers()
        self.wfile.write(self.server.table)

    def log_message(self, *_):
        pass


@pytest.fixture
def sheet():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.table, server.meanwhile = FIRST, lambda: None
        server.link = f"http://127.0.0.1:{server.server_port}/cards.csv"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def linked(sheet):
    return game("cards: {kind: deck, data: cards}", sources=f"{{cards.csv: '{sheet.link}'}}")


def keys(panel):
    return [item["key"] for item in panel.view()["items"]]


def test_a_pull_says_what_changed_lets_the_proofs_go_on_and_is_undone(panel, sheet, desk):
    table = panel(linked(sheet), allow_local=True)
    assert table.read("table/read")["canPull"]
    assert table.do("table/pull")["tables"][0]["outcome"] == "new"
    assert "pulled from a link" in table.read("table/read")["why"]["message"]
    seen = []
    sheet.table, sheet.meanwhile = SECOND, lambda: seen.append(keys(table))
    changes = table.do("table/pull")["tables"][0]["changes"]
    kinds = [(change["kind"], change["name"]) for change in changes]
    assert kinds == [("changed", "Axe"), ("added", "Cap"), ("removed", "Bow")]
    assert seen == [["Axe", "Bow"]] and keys(table) == ["Axe", "Cap"]
    table.do("undo")
    assert (desk.game / "data/cards.csv").read_bytes() == FIRST
    # What was undone is not taken for someone's own work.
    assert table.do("table/pull")["tables"][0]["outcome"] == "refreshed"


def test_a_local_address_needs_the_option(panel, sheet, desk):
    [fault] = panel(linked(sheet)).do("table/pull")["faults"]
    assert "was not pulled" in fault["message"] and not (desk.game / "data").exists()


def test_a_file_that_was_not_pulled_is_kept_and_named(panel, sheet, desk):
    table = panel(linked(sheet) | {"data/cards.csv": SECOND}, allow_local=True)
    assert table.do("table/pull")["faults"][0]["message"].startswith("`cards.csv` was not pulled")
    assert (desk.game / "data/cards.csv").read_bytes() == SECOND


def test_a_link_that_is_the_source_is_fetched_again(sheet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = Options(allow_local=True)
    with typed_link(sheet.link, options, Client(True, lambda *_: None), Report()) as source:
        table = Panel(Editor(source, options))
        shown = table.read("table/read")
        assert shown["canPull"] and shown["why"]["canCopy"] and len(shown["rows"]) == 2
        sheet.table = SECOND
        assert len(table.do("table/pull")["tables"][0]["changes"]) == 3
        assert keys(table) == ["Axe", "Cap"]


def test_a_links_pictures_outlast_a_printing_choice(sheet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = Options(allow_local=True)
    with typed_link(sheet.link, options, Client(True, lambda *_: None), Report()) as source:
        table = Panel(Editor(source, options))
        table.do("table/pull")
        table.do("printing/choose", name="bleed", value="2mm")
        gc.collect()
        assert table.editor.bench.session.source.pictures.is_dir()
        assert keys(table) == ["Axe", "Bow"]
