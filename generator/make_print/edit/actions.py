"""All that the page can ask for. Each is answered, and what it changed is saved as one step."""

import contextlib
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from make_print.edit import file_actions, notices
from make_print.edit.art import actions as art
from make_print.edit.conflicts import both_versions
from make_print.edit.elements import actions as elements
from make_print.edit.file_actions import described
from make_print.edit.look import actions as look
from make_print.edit.origins import actions as origins
from make_print.edit.printing import actions as printing
from make_print.edit.request import Editor, FileReply, PageAction, PageRequest, Reply
from make_print.edit.saving import ConflictError
from make_print.edit.starting import actions as starting
from make_print.edit.table import actions as table
from make_print.model.diagnostic import ContentError, UsageError

ACTIONS: dict[str, PageAction] = {
    name: action
    for part in (file_actions, notices, origins, elements, table, art, look, printing, starting)
    for name, action in part.ACTIONS.items()
}


def perform(
    editor: Editor, action: PageAction, asked: Mapping[str, Any], upload: bytes = b""
) -> tuple[HTTPStatus, Reply]:
    """`asked` has the `values`, the versions `seen`, and a `label` and `group` for undoing.
    `asUtf8` names a file that is first to be given that encoding."""
    request = PageRequest(editor, asked.get("values", {}), asked.get("seen", {}), upload)
    bench = None if action.runs_alongside else editor.bench
    with bench.proofs.lock if bench else contextlib.nullcontext():
        try:
            if bench:
                bench.session.look_again(is_whole=True)
            if file := asked.get("asUtf8"):
                request.draft.write(file, request.draft.text(file).as_utf8())
            if isinstance(reply := action.answer(request), FileReply):
                return HTTPStatus.OK, reply
            if not bench:
                return HTTPStatus.OK, {"reply": reply}
            if rewrites := request.draft.rewrites():
                bench.history.do(asked.get("label") or "Edit", rewrites, asked.get("group", ""))
                bench.session.look_again(is_whole=True)
        except ConflictError as conflict:
            versions = both_versions(conflict, request.bench.files)
            # Further typing then builds on this, and joins the same choice.
            return HTTPStatus.CONFLICT, {"conflict": versions, "seen": request.draft.versions()}
        except ContentError as error:
            return HTTPStatus.UNPROCESSABLE_ENTITY, {"refusal": described(error)}
        except UsageError as error:
            refusal = described(ContentError(error.message, error.hint))
            return HTTPStatus.UNPROCESSABLE_ENTITY, {"refusal": refusal}
        seen = request.draft.versions()
        return HTTPStatus.OK, {"reply": reply, "seen": seen, "history": bench.history.labels}
