"""The PO file that `translate` writes, and keeps in step."""

import shutil
import subprocess

import pytest
from typer.testing import CliRunner

from make_print import Options, check
from make_print.cli.app import app
from make_print.load.files.folder import Folder
from make_print.load.translation.catalogue import read_catalogue
from make_print.model.diagnostic import Report, UsageError
from make_print.run.translating.translate import translate
from support import book
from translating import entries_of, extract, fill, sources_in

RULE = "Draw two cards at the start of your turn."
needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")


@pytest.fixture
def path(desk):
    desk.write(book(f'# Rules\n\n{RULE}\n\nSay "go".'))
    fill(path := extract(desk.game).path, {RULE: "Roba dos cartas aquí.", "Rules": "Reglas"})
    path.write_text(
        path.read_text("utf-8").replace("#: book.md:3", "# Ask Ana.\n#: book.md:3"), "utf-8"
    )
    return path


def entry(path, source):
    return next(each for each in entries_of(path) if each.source == source)


def test_the_command_writes_in_reading_order_and_counts(desk):
    desk.write(book("# Rules\n\nFirst.\n\nSecond."))
    result = CliRunner().invoke(app, ["translate", str(desk.game), "EN_gb"])
    assert result.exit_code == 0 and "5 entries: 0 translated, 0 stale, 5 missing" in result.output
    path = desk.game / "translations" / "en-GB.po"
    assert sources_in(path)[2:] == ["Rules", "First.", "Second."]
    assert entry(path, "Rules").comments == ["#. a heading", "#: book.md:1"]


def test_wrapping_a_paragraph_anew_changes_no_entry(desk, path):
    before = path.read_bytes()
    assert not extract(desk.game).is_changed and path.read_bytes() == before
    desk.write({"book.md": (desk.game / "book.md").read_text().replace("cards ", "cards\n  ")})
    assert extract(desk.game).stale == 0 and entry(path, RULE).texts == ["Roba dos cartas aquí."]


def test_a_changed_phrase_goes_stale_and_comes_back(desk, path):
    before, chapter = path.read_bytes(), (desk.game / "book.md").read_text()
    desk.write({"book.md": chapter.replace("two", "three")})
    assert extract(desk.game).stale == 1
    changed = entry(path, RULE.replace("two", "three"))
    assert changed.texts == ["Roba dos cartas aquí."] and changed.is_stale
    assert {"# Ask Ana.", f'#| msgid "{RULE}"'} <= {*changed.comments}
    assert not extract(desk.game).is_changed
    desk.write({"book.md": chapter})
    extract(desk.game)
    assert path.read_bytes() == before


def test_a_vanished_phrase_is_kept_and_revived(desk, path):
    before, chapter = path.read_bytes(), (desk.game / "book.md").read_text()
    desk.write({"book.md": "# Rules"})
    assert extract(desk.game).obsolete == 1
    assert f'# Ask Ana.\n#~ msgid "{RULE}"' in path.read_text("utf-8")
    desk.write({"book.md": chapter})
    extract(desk.game)
    assert path.read_bytes() == before


def test_another_editions_entries_are_not_obsolete(desk, path):
    desk.write({"editions/short/book.md": "# Rules\n\nJust play."})
    assert extract(desk.game, edition="short").obsolete == 0
    fill(path, {"Just play.": "Juega."})
    assert extract(desk.game).obsolete == 0 and {RULE, "Just play."} <= {*sources_in(path)}


def test_lone_files_in_one_folder_keep_each_others_entries(desk):
    desk.write({"a.md": "# Alpha\n\nShared.\n\nOwn words.", "b b.md": "# Beta\n\nShared."})
    fill(path := extract(desk.game / "a.md").path, str.upper)
    assert extract(desk.game / "b b.md").obsolete == 0
    assert {"Alpha", "Beta", "Shared.", "Own words."} <= {*sources_in(path)}
    assert not extract(desk.game / "a.md").is_changed
    assert not extract(desk.game / "b b.md").is_changed


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_a_file_saved_another_way_reads_the_same(desk, path, encoding):
    text = path.read_text("utf-8").replace("UTF-8", encoding if "iso" in encoding else "UTF-8")
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding, "replace"))
    report = Report()
    assert read_catalogue(Folder(desk.game, report), "es").find(RULE) == "Roba dos cartas aquí."
    assert not report.diagnostics and extract(desk.game).translated == 2


@needs_gettext
def test_gettext_accepts_it_and_may_wrap_it(desk, path):
    desk.write({"book.md": f"# Rules\n\n{RULE} {RULE[:22]} of a long game."})
    assert extract(desk.game).stale == 1
    checked = subprocess.run(["msgfmt", "-c", "-o", "-", path], capture_output=True)
    assert (checked.returncode, checked.stderr) == (0, b"")
    subprocess.run(["msgcat", "--width=30", "-o", path, path], check=True)
    assert not extract(desk.game).is_changed


def test_a_file_that_cannot_be_read_is_left_alone(desk, path):
    path.write_text(broken := 'msgid "a"\nmsgstr "b\n')
    report = Report()
    assert translate(desk.game, Options(language="es"), report) is None
    assert report.diagnostics[0].place.line == 2 and path.read_text() == broken


def test_nothing_is_written_through_a_link(desk, path):
    path.rename(other := desk.game / "other.txt")
    try:
        path.symlink_to(other)
    except OSError:
        pytest.skip("this system makes no links")
    with pytest.raises(UsageError, match="is a link"):
        extract(desk.game)


def test_an_installed_game_is_not_changed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError, match="installed") as refusal:
        extract("ganakagok")
    assert "--from ganakagok" in refusal.value.hint


def test_an_entry_for_a_renamed_chapter_is_named_until_it_is_mended(desk, path):
    fill(path, lambda text: text)
    with path.open("a", encoding="utf-8") as file:
        file.write('\nmsgctxt "Book.md"\nmsgid "Rules"\nmsgstr "Normas"\n')

    def messages():
        return [each.message for each in check(desk.game, Options(language="es")).diagnostics]

    assert messages() == []
    (desk.game / "book.md").rename(desk.game / "rules.md")
    settings = desk.game / "game.yaml"
    settings.write_text(settings.read_text().replace("book.md", "rules.md"))
    assert extract(desk.game).obsolete == 0
    assert messages() == ["this entry is for `Book.md`, but no file has that name"]


def test_each_of_many_reworded_phrases_finds_its_own_translation(desk):
    rules = [f"Pay {a} gold to draw {b} cards" for a in range(15) for b in range(20, 35)]
    desk.write(book("\n\n".join(rules)))
    fill(path := extract(desk.game).path, str.upper)
    desk.write(book("\n\n".join(f"{rule} now" for rule in rules)))
    extract(desk.game)
    stale = [each.texts[0] for each in entries_of(path) if each.is_stale]
    assert stale == [rule.upper() for rule in rules]
