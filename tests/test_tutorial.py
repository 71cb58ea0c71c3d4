"""Follows docs/tutorial.md to the letter, as a reader would."""

import re
import shlex
import subprocess
import sys

import pytest

from support import REPOSITORY, Pdf, write

pytestmark = pytest.mark.slow

TUTORIAL = (REPOSITORY / "docs/tutorial.md").read_text("utf-8")
# A block that is not commands is a file, named just before it.
BLOCK = re.compile(r"(?s)(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```")


@pytest.fixture(scope="module")
def steps(tmp_path_factory):
    """For each command, what it said and the PDFs that there then were."""
    folder, done = tmp_path_factory.mktemp("tutorial"), {}
    for name, language, text in BLOCK.findall(TUTORIAL):
        if language != "sh":
            write(folder, {name: text})
            continue
        for line in text.splitlines():
            program, *words = shlex.split(line)
            assert program == "make-print"
            command = [sys.executable, "-m", "make_print", *words]
            run = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
            assert run.returncode == 0, run.stderr
            files = {p.relative_to(folder).as_posix(): Pdf(p) for p in folder.rglob("*.pdf")}
            done[" ".join(words)] = (run.stderr, files)
    return done


def test_the_spreadsheet_is_the_example_file():
    assert (REPOSITORY / "docs/examples/potions.csv").read_text("utf-8") in TUTORIAL


def test_the_spreadsheet_alone_gives_two_pages_and_then_backs(steps):
    said, files = steps["potions.csv"]
    assert "`Points`" in said
    assert len(files["build/potions/potions.pdf"]) == 2
    assert (
        len(steps["potions.csv --theme gothic --back card-back"][1]["build/potions/potions.pdf"])
        == 4
    )


def test_check_warns_only_of_six_missing_pictures(steps):
    said = steps["check night-market"][0]
    assert said.count("warning:") == 1
    assert "unfilled" in said and "5 more" in said and "Moon Moss" not in said


def test_the_folder_gives_eighteen_cards_with_backs(steps):
    said, files = steps["night-market"]
    cards = files["build/night-market/cards.pdf"]
    assert not said and "build/night-market/how-to-print.pdf" in files
    fronts = (cards.text(0) + cards.text(2)).lower()
    assert [fronts.count(name) for name in ("ingredient", "to brew", "customer")] == [10, 4, 4]
    assert all(cards.text(page).lower().count("night market") >= 9 for page in (1, 3))
    assert cards.area((0xF3, 0xE3, 0xAC), dots_per_mm=3), "the moon is not on its card"


def test_folding_puts_fronts_and_backs_on_one_side(steps):
    page = steps["night-market --backs fold"][1]["build/night-market/cards.pdf"].text(0)
    assert "Moon Moss" in page and page.lower().count("night market") >= 4
