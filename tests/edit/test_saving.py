import math
import os
import sys
from http import HTTPStatus

import pytest

from editing import Panel, one_cell
from make_print import Options
from make_print.edit.actions import perform
from make_print.edit.request import Editor, PageAction
from support import game

CARDS = b"\xef\xbb\xbfname;text\r\nOgre;Hits hard.\r\nImp;Flies.\r\n"
FILES = {**game("cards: {kind: deck, data: cards}"), "data/cards.csv": CARDS}
TABLE = "data/cards.csv"


def choice_in(answered):
    assert answered[0] == HTTPStatus.CONFLICT
    return answered[1]["conflict"][0]["choice"]


def retype(panel, text, row=0, **more):
    return panel.answer("table/set", **one_cell(TABLE, row, "text", text), **more)


def typed(panel, text, row=0, **more):
    panel.do("table/set", **one_cell(TABLE, row, "text", text), **more)


def write(panel, files):
    def answer(request):
        for name, data in files.items():
            request.draft.write(name, data)
        return {}

    return perform(panel.editor, PageAction(answer), {"label": "Write"})


def everything(folder):
    return {
        p.relative_to(folder).as_posix(): p.is_dir() or p.read_bytes() for p in folder.rglob("*")
    }


def test_a_change_is_on_disk_and_in_the_next_proof(desk, panel):
    typed(page := panel(FILES), "Hits; harder.")
    assert (desk.game / TABLE).read_bytes() == CARDS.replace(b"Hits hard.", b'"Hits; harder."')
    assert "harder" in page.view()["items"][0]["text"]


def test_keys_typed_in_one_field_are_one_step_to_undo_and_redo(desk, panel, monkeypatch):
    # However long this machine takes between two keys.
    monkeypatch.setattr("make_print.edit.history._REST", math.inf)
    page, file = panel(FILES), desk.game / TABLE
    for text in ("H", "Ho", "Howls"):
        typed(page, text, group="ogre")
    howls = file.read_bytes()
    typed(page, "Bites", 1, group="imp")
    seen = []
    for action in ("undo", "undo", "undo", "redo"):
        page.do(action)
        seen.append(file.read_bytes())
    assert seen == [howls, CARDS, CARDS, howls]
    assert b"Howls" in howls


def test_undoing_typing_keeps_what_another_program_wrote_in_between(desk, panel):
    page, file = panel(FILES), desk.game / TABLE
    typed(page, "H", group="ogre")
    file.write_bytes(theirs := file.read_bytes().replace(b"Flies", b"Soars"))
    page.seen = {}
    typed(page, "Ho", group="ogre")
    page.do("undo")
    assert file.read_bytes() == theirs


def test_one_step_may_make_change_and_remove_files_and_is_undone_whole(desk, panel):
    page = panel({**FILES, "notes.md": "Old"})
    before = everything(desk.game)
    changes = {"art/cards/ogre.svg": b"<svg/>", "notes.md": None, TABLE: b"name\nOrc\n"}
    assert write(page, changes)[0] == HTTPStatus.OK
    after = everything(desk.game)
    assert {name: after.get(name) for name in changes} == changes
    page.do("undo")
    assert everything(desk.game) == before
    page.do("redo")
    assert everything(desk.game) == after


def test_a_file_that_changed_on_disk_is_kept_and_both_versions_are_given(desk, panel):
    page, file = panel(FILES), desk.game / TABLE
    typed(page, "Mine")
    # A new first row, so the page's row 0 is another card there.
    file.write_bytes(theirs := CARDS.replace(b"Ogre", b"Troll;Sleeps.\r\nOgre"))
    status, answer = retype(page, "Mine again")
    assert (status, file.read_bytes()) == (HTTPStatus.CONFLICT, theirs)
    rows = [row for row in answer["conflict"][0]["rows"] if row["differs"]]
    assert [row["theirs"][1] for row in rows] == ["Troll;Sleeps.", "Ogre;Hits hard."]
    assert [row["mine"][1] for row in rows if row["mine"]] == ["Ogre;Mine again"]

    page.seen |= answer["seen"]
    mine = choice_in(retype(page, "And this", 1))
    # Another tab has a choice to make too.
    other = Panel(page.editor)
    other.seen = {**page.seen}
    choice_in(retype(other, "The other tab's"))
    page.do("keep-mine", choice=mine)
    assert file.read_bytes().endswith(b"text\r\nOgre;Mine again\r\nImp;And this\r\n")
    page.do("undo")
    assert file.read_bytes() == theirs


def test_choosing_mine_does_not_overwrite_a_version_that_was_never_shown(desk, panel):
    page, file = panel(FILES), desk.game / TABLE
    typed(page, "Mine")
    file.write_bytes(b"name;text\nA;b\n")
    mine = choice_in(retype(page, "Mine again"))
    file.write_bytes(b"name;text\nA;later\n")
    assert page.answer("keep-mine", choice=mine)[0] == HTTPStatus.CONFLICT
    assert file.read_bytes() == b"name;text\nA;later\n"


@pytest.mark.parametrize("theirs", [b"name\nTheirs\n", None])
def test_undo_does_not_overwrite_a_later_save(desk, panel, theirs):
    page, file = panel(FILES), desk.game / TABLE
    typed(page, "Mine")
    file.write_bytes(theirs) if theirs else file.unlink()
    assert page.answer("undo")[0] == HTTPStatus.CONFLICT
    assert everything(desk.game).get(TABLE) == theirs


@pytest.mark.parametrize("failing", [1, 2, 3])
def test_a_step_that_cannot_be_written_whole_leaves_every_file_as_it_was(
    desk, panel, monkeypatch, failing
):
    page, replace, calls = panel(FILES), os.replace, []
    before = everything(desk.game)

    def sometimes(*paths):
        calls.append(paths)
        if len(calls) == failing:
            raise PermissionError(13, "Permission denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", sometimes)
    status, answer = write(page, {TABLE: b"name\nOrc\n", "art/a.svg": b"<svg/>", "game.yaml": b""})
    assert (status, everything(desk.game)) == (HTTPStatus.UNPROCESSABLE_ENTITY, before)
    assert "cannot be written: Permission denied" in answer["refusal"]["message"]
    assert page.editor.bench.history.labels["undo"] == ""


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are POSIX's")
def test_a_link_within_the_game_and_a_files_mode_are_kept(desk, panel):
    desk.write({**FILES, "shared/cards.csv": CARDS})
    (link := desk.game / TABLE).unlink()
    link.symlink_to(real := desk.game / "shared/cards.csv")
    real.chmod(0o640)
    typed(panel(), "New")
    assert link.is_symlink() and b"New" in real.read_bytes()
    assert real.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    "name",
    [
        "../beside.csv",
        "data/../../beside.csv",
        "{outside}",
        "run.py",
        ".git/x.yaml",
        "art/con.png",
        "a\0.csv",
        "data",
        "link/beside.csv",
    ],
)
def test_nothing_is_written_but_a_games_own_files(desk, panel, name):
    page, outside = panel(FILES), desk.game.parent / "beside.csv"
    outside.write_bytes(b"kept")
    if name.startswith("link"):
        if sys.platform == "win32":
            pytest.skip("links need a privilege")
        (desk.game / "link").symlink_to(desk.game.parent)
    before = sorted(os.walk(desk.game.parent))
    assert write(page, {name.format(outside=outside): b"new"})[0] == HTTPStatus.UNPROCESSABLE_ENTITY
    assert (sorted(os.walk(desk.game.parent)), outside.read_bytes()) == (before, b"kept")


def test_what_is_read_only_says_why_and_whether_a_copy_would_help(desk, panel):
    sources = {"sources": "{data/cards.csv: 'https://example.com/c.csv'}"}
    pulled = panel({**FILES, **game("cards: {kind: deck, data: cards}", **sources)})
    installed = Panel(Editor("house-of-masks", Options()))
    refusals = [
        retype(pulled, "x")[1]["refusal"],
        write(pulled, {"data/more.xlsx": b"x"})[1]["refusal"],
        installed.read("status")["readOnly"],
    ]
    for refusal, why in zip(refusals, ("pulled", "formulas", "installed"), strict=True):
        assert why in refusal["message"] and refusal["canCopy"]
    assert installed.editor.bench.files.why_read_only(
        installed.editor.bench.files.base / "game.yaml"
    )
    assert (desk.game / TABLE).read_bytes() == CARDS


def test_a_file_marked_read_only_is_left_alone(desk, panel):
    page, file = panel(FILES), desk.game / TABLE
    file.chmod(0o444)
    assert "marked read-only" in retype(page, "x")[1]["refusal"]["message"]
    file.chmod(0o644)
    assert file.read_bytes() == CARDS
