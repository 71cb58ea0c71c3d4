"""The preview's server, which also takes changes from the page that it gave its secret to."""

import contextlib
import json
import secrets
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote, urlsplit

from make_print.edit.actions import ACTIONS, perform
from make_print.edit.file_actions import described
from make_print.edit.printing.serving import MADE, made_file
from make_print.edit.request import Editor, FileReply
from make_print.load.files.folder import LARGEST_TEXT
from make_print.model.diagnostic import ContentError
from make_print.preview.proofs import Proofs
from make_print.preview.server import PreviewHandler, PreviewServer, page_files
from make_print.resources import bundled

LARGEST_UPLOAD = 100 * 2**20
_EDITING = b"""<link rel="stylesheet" href="edit/edit.css">
<script type="module" src="edit/edit.js"></script>
"""


class EditServer(PreviewServer):
    def __init__(self, editor: Editor, port: int) -> None:
        self.editor, self.secret = editor, secrets.token_urlsafe(18)
        super().__init__(None, port, _EditHandler)
        self.pages |= page_files(bundled.EDIT.rglob("*"))

    @property
    def proofs(self) -> Proofs | None:
        return self.editor.bench.proofs if self.editor.bench else None

    @property
    def url(self) -> str:
        return f"{super().url}?key={self.secret}"

    def page(self, path: str) -> bytes:
        if path != "/":
            return super().page(path)
        if not self.editor.bench:
            return super().page("/edit/start/start.html")
        return super().page(path).replace(b"</head>", _EDITING + b"</head>")


class _RefusedError(Exception):
    def __init__(self, status: HTTPStatus, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.status, self.reason = status, ContentError(message, hint)


class _EditHandler(PreviewHandler):
    server: EditServer

    def _answer(self, proofs: Proofs, path: str, query: dict[str, str]) -> None:
        if not path.startswith(MADE):
            return super()._answer(proofs, path, query)
        return self.send(*made_file(self.server.editor, unquote(path)))

    def do_POST(self) -> None:
        with contextlib.suppress(ConnectionError):
            try:
                self._act()
            except _RefusedError as error:
                self._send_json({"refusal": described(error.reason)}, error.status)
            except Exception as error:
                reason = ContentError(f"make-print failed at this ({error!r})", "it is our fault")
                self._send_json({"refusal": described(reason)}, HTTPStatus.INTERNAL_SERVER_ERROR)
                raise

    def _act(self) -> None:
        self._check_sender()
        if not (action := ACTIONS.get(urlsplit(self.path).path.removeprefix("/do/"))):
            raise _RefusedError(HTTPStatus.NOT_FOUND, "there is no such action", "reload the page")
        if action.takes_upload:
            # The body is the file itself, so the rest comes in a header.
            upload = self._body(LARGEST_UPLOAD)
            asked = _parsed(unquote(self.headers.get("X-Asked", "{}")))
        else:
            upload, asked = b"", _parsed(self._body(LARGEST_TEXT))
        if asked.get("run", self.server.run) != self.server.run:
            message = "another game has been opened since this page was shown"
            raise _RefusedError(HTTPStatus.GONE, message, "reload the page")
        status, reply = perform(self.server.editor, action, asked, upload)
        if isinstance(reply, FileReply):
            self.send(reply.data, reply.kind)
        else:
            self._send_json(reply, status)

    def _check_sender(self) -> None:
        if not self.has_our_host or self.headers.get("Origin") != f"http://{self.headers['Host']}":
            raise _RefusedError(HTTPStatus.FORBIDDEN, "only make-print's own page may do this")
        given = self.headers.get("X-Key", "").encode("utf-8", "replace")
        if not secrets.compare_digest(given, self.server.secret.encode()):
            hint = "open the whole address that make-print printed"
            raise _RefusedError(HTTPStatus.FORBIDDEN, "this page may look, but not edit", hint)

    def _body(self, largest: int) -> bytes:
        length = self.headers.get("Content-Length", "")
        if not (length.isascii() and length.isdigit() and len(length) < 15):
            raise _RefusedError(HTTPStatus.LENGTH_REQUIRED, "the request has no length")
        if int(length) > largest:
            message = f"this is larger than the limit of {largest // 2**20} MB"
            raise _RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message, "use a smaller one")
        if len(body := self.rfile.read(int(length))) < int(length):
            raise _RefusedError(HTTPStatus.BAD_REQUEST, "only part of it arrived", "try again")
        return body

    def _send_json(self, reply: dict[str, Any], status: HTTPStatus) -> None:
        self.send(json.dumps(reply).encode(), "application/json", status=status)


def _parsed(text: str | bytes) -> dict[str, Any]:
    kinds = {"values": dict, "seen": dict} | dict.fromkeys(("label", "group", "run", "asUtf8"), str)
    with contextlib.suppress(ValueError, RecursionError):
        asked = json.loads(text)
        is_right = isinstance(asked, dict) and all(type(asked[k]) is kinds.get(k) for k in asked)
        if is_right and all(type(each) is str for each in asked.get("seen", {}).values()):
            return dict(asked)
    raise _RefusedError(HTTPStatus.BAD_REQUEST, "the request cannot be read", "reload the page")
