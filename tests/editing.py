"""Uses the editor as its page does, with no browser."""

from http import HTTPStatus

from make_print.edit.actions import ACTIONS, perform
from make_print.edit.request import FileReply
from make_print.preview.proofs import Choice


def one_cell(file, row, column, text):
    """The values of a `table/set`."""
    return {"rows": [{"at": [file, [], row, ""], "cells": [[[column], text]]}]}


class Panel:
    """Remembers the versions that it has seen, as a `Channel` does."""

    def __init__(self, editor):
        self.editor, self.seen = editor, {}

    def answer(self, action, upload=b"", group="", **values):
        asked = {"values": values, "seen": self.seen, "label": action, "group": group}
        return perform(self.editor, ACTIONS[action], asked, upload)

    def read(self, action, **values):
        self.seen = {}
        return self.do(action, **values)

    def do(self, action, upload=b"", group="", **values):
        status, answer = self.answer(action, upload, group, **values)
        assert status == HTTPStatus.OK, answer
        if isinstance(answer, FileReply):
            return answer.data
        self.seen |= answer.get("seen", {})
        return answer["reply"]

    def refusal(self, action, upload=b"", **values):
        status, answer = self.answer(action, upload, **values)
        assert status == HTTPStatus.UNPROCESSABLE_ENTITY, answer
        return answer["refusal"]

    def view(self, name=""):
        return self.editor.bench.proofs.view(Choice(name))
