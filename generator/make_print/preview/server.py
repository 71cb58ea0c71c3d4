"""Serves one game's proofs to this machine alone."""

import contextlib
import json
import time
from collections.abc import Iterable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import parse_qsl, quote, urlsplit

from make_print.impose.ink import INKS
from make_print.model.diagnostic import ContentError, UsageError
from make_print.preview.proofs import Choice, NoDownloadError, Proofs
from make_print.resources import bundled

_HOST = "127.0.0.1"
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# In seconds: how often a waiting page has the files looked at, and how long it is kept waiting.
_POLL, _PATIENCE = 0.01, 20.0


def page_files(files: Iterable[Path]) -> dict[str, Path]:
    """Each one's address is its path in the page's folder."""
    served = (file for file in files if file.suffix in _KINDS)
    return {f"/{file.relative_to(bundled.PREVIEW).as_posix()}": file for file in served}


class PreviewServer(ThreadingHTTPServer):
    # A browser asks for all of the page's modules at once.
    request_queue_size = 128

    def __init__(
        self, proofs: Proofs | None, port: int, handler: "type[PreviewHandler] | None" = None
    ) -> None:
        self._proofs = proofs
        # The folder within is the editor's.
        self.pages = {"/": bundled.PREVIEW / "index.html", **page_files(bundled.PREVIEW.iterdir())}
        try:
            super().__init__((_HOST, port), handler or PreviewHandler)
        except (OSError, OverflowError) as error:
            raise UsageError(
                f"cannot listen on port {port}: {error}", "choose another --port"
            ) from None

    def server_bind(self) -> None:
        # HTTPServer's own looks this machine's name up, which can wait on the network.
        TCPServer.server_bind(self)
        self.server_port = self.server_address[1]

    @property
    def proofs(self) -> Proofs | None:
        return self._proofs

    @property
    def run(self) -> str:
        return self.proofs.run if self.proofs else ""

    def page(self, path: str) -> bytes:
        return self.pages[path].read_bytes()

    @property
    def url(self) -> str:
        return f"http://{_HOST}:{self.server_port}/"


class PreviewHandler(BaseHTTPRequestHandler):
    server: PreviewServer

    def log_message(self, format: str, *args: Any) -> None:
        """A request for every picture is no news."""

    @property
    def has_our_host(self) -> bool:
        hosts = [f"{name}:{self.server.server_port}" for name in (_HOST, "localhost")]
        return self.headers.get("Host", "").lower() in hosts

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        is_foreign = self.headers.get("Sec-Fetch-Site") == "cross-site" and url.path != "/"
        # The browser may give up on a picture at any moment.
        with contextlib.suppress(ConnectionError):
            if not self.has_our_host or is_foreign:
                self.send_error(HTTPStatus.FORBIDDEN)
                return
            try:
                if file := self.server.pages.get(url.path):
                    self.send(self.server.page(url.path), f"{_KINDS[file.suffix]}; charset=utf-8")
                elif proofs := self.server.proofs:
                    self._answer(proofs, url.path, dict(parse_qsl(url.query)))
                else:
                    self.send_error(HTTPStatus.NOT_FOUND)
            except NoDownloadError as error:
                self.send(str(error).encode(), "text/plain; charset=utf-8", status=error.status)
            except (ContentError, ValueError, OSError):
                # A file was caught half written. Its next save brings the page back here.
                self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
            except Exception:
                # With no answer, the page would say that the server had stopped.
                self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR)
                raise

    def _answer(self, proofs: Proofs, path: str, query: dict[str, str]) -> None:
        ink = query.get("ink")
        ink = ink if ink in INKS else proofs.session.options.ink
        choice = Choice(query.get("name", ""), "printed" in query, query.get("paper"), ink)
        if path == "/view":
            self.send(
                json.dumps(proofs.view(choice) | {"run": proofs.run}).encode(),
                "application/json",
            )
        elif path == "/wait":
            deadline = time.monotonic() + _PATIENCE
            while (
                time.monotonic() < deadline
                and f"{self.server.run}-{proofs.version()}" == query.get("after")
            ):
                time.sleep(_POLL)
            self.send(f"{self.server.run}-{proofs.version()}".encode(), "text/plain")
        elif path == "/proof.png":
            width = int(query.get("width", "400"))
            self.send(
                proofs.picture(query.get("id", ""), width, ink, "bleed" in query), "image/png"
            )
        elif path == "/ahead.png":
            index, side, width = (int(query.get(each, "0")) for each in ("index", "side", "width"))
            self.send(proofs.card_ahead(choice, index, side, width, "bleed" in query), "image/png")
        elif path == "/files":
            self.send(json.dumps(proofs.files(choice)).encode(), "application/json")
        elif path == "/download":
            file, pdf = proofs.download(choice, query.get("file", choice.name))
            disposition = f"attachment; filename*=UTF-8''{quote(file, safe='')}.pdf"
            self.send(pdf, "application/pdf", {"Content-Disposition": disposition})
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def send(
        self,
        body: bytes | None,
        kind: str,
        more: dict[str, str] | None = None,
        status: HTTPStatus = HTTPStatus.OK,
    ) -> None:
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(status)
        headers = {
            **_HEADERS,
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            **(more or {}),
        }
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
