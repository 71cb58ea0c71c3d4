import http.client
import json
import threading

import pytest

from editing import one_cell
from make_print import Options
from make_print.edit import server as edit_server
from make_print.preview.proofs import Proofs
from make_print.preview.server import PreviewServer
from make_print.preview.session import Session
from support import game

FILES = {**game("cards: {kind: deck, data: cards}"), "data/cards.csv": "name\nOgre\n"}
RENAME = {"values": one_cell("data/cards.csv", 0, "name", "Orc")}


def post(server, body=RENAME, action="table/set", **changed):
    host = f"127.0.0.1:{server.server_port}"
    headers = {"Host": host, "Origin": f"http://{host}", "X-Key": getattr(server, "secret", "")}
    headers |= {name.replace("_", "-"): value for name, value in changed.items()}
    connection = http.client.HTTPConnection(host)
    try:
        body = body if isinstance(body, bytes) else json.dumps(body)
        connection.request(
            "POST", f"/do/{action}", body, {k: v for k, v in headers.items() if v is not None}
        )
        return connection.getresponse().status
    finally:
        connection.close()


def cards(desk):
    return (desk.game / "data/cards.csv").read_text()


def test_it_listens_on_loopback_and_takes_a_change_from_its_own_page(desk, serve):
    server = serve(FILES)
    assert server.server_address[0] == "127.0.0.1"
    assert server.url.endswith(f"?key={server.secret}") and server.secret != serve().secret
    assert (post(server), cards(desk)) == (200, "name\nOrc\n")


@pytest.mark.parametrize(
    "headers",
    [
        {"X_Key": None},
        {"X_Key": "wrong"},
        {"X_Key": "é"},
        {"Origin": None},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "https://example.com"},
        {"Host": "example.com", "Origin": "http://example.com"},
    ],
)
def test_a_change_needs_the_secret_and_our_origin(desk, serve, headers):
    assert (post(serve(FILES), **headers), cards(desk)) == (403, "name\nOgre\n")


def test_no_page_gives_the_secret_away(serve):
    server = serve(FILES)
    assert not [path for path in server.pages if server.secret.encode() in server.page(path)]


def test_a_change_has_a_size_limit(desk, serve, monkeypatch):
    monkeypatch.setattr(edit_server, "LARGEST_TEXT", len(json.dumps(RENAME)) - 1)
    assert (post(serve(FILES)), cards(desk)) == (413, "name\nOgre\n")


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"\xff", 400),
        ([], 400),
        ({"values": []}, 400),
        ({**RENAME, "seen": {"data/cards.csv": 1}}, 400),
        ({**RENAME, "seen": {"data/cards.csv": "unknown"}}, 422),
        ({"values": one_cell("data/cards.csv", -1, "name", "Orc")}, 422),
        ({"values": one_cell("data/none.csv", 0, "name", "Orc")}, 422),
        ({"values": one_cell("data/cards.csv", 0, "name", 7)}, 422),
        ({**RENAME, "run": "of another game"}, 410),
    ],
)
def test_a_request_that_makes_no_sense_changes_nothing(desk, serve, body, status):
    assert (post(serve(FILES), body), cards(desk)) == (status, "name\nOgre\n")


def test_a_preview_takes_no_change(desk):
    with PreviewServer(Proofs(Session(desk.write(FILES), Options())), 0) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        assert (post(server), cards(desk)) == (501, "name\nOgre\n")
        assert b"edit.js" not in server.page("/")
        assert "/preview.js" in server.pages
        assert not [path for path in server.pages if path.startswith("/edit/")]
